"""Makes the puzzles on which the README's figures are measured."""

from pathlib import Path

from . import mazes
from .mazes import Ring, Style
from .measure import Failure
from .programs import Bench, State

SEED = 1
MOST_SEEDS = 100
POSITIONS = (8, 16, 32, 64)
SPARSE = Style(lanes=2, rooms=4, doors=3)
DENSE = Style(lanes=2, rooms=12, doors=16, entrances=32)
DEEP = Style(lanes=3, rooms=12, doors=24)

SIDE = 1024
INNER_RADIUS = 110
ROW_PIXELS = 18
BOARD_ROWS = 16  # enough to fill the corners


def _maze(bench: Bench, style: Style) -> tuple[list[Ring], State]:
    """That of the first seed that gives a solution, and its first solution."""
    for seed in range(SEED, SEED + MOST_SEEDS):
        rings = [*mazes.rings(seed, POSITIONS, style), mazes.rim(style)]
        if solved := bench.list_all(bench.design(rings), "--engine graph").solved:
            return rings, min(solved)
    raise Failure("no generated maze has a solution")


def _picture(bench: Bench, name: str, style: Style) -> Path:
    """The board is wall, so that no fill is slowed by a wide floor outside the maze. The walker
    starts in the rim's first entrance, and a lane leads round to any others."""
    rings, solution = _maze(bench, style)
    width = (2 * style.lanes + 1) * ROW_PIXELS
    radii = [INNER_RADIUS + seam * width for seam in range(len(POSITIONS) + 1)]
    board = ["#" * mazes.COLUMNS] * BOARD_ROWS + ["." * mazes.COLUMNS] * (style.entrances > 1)
    board.append(str(rings[-1]["map"]))
    image = bench.draw(name, [*rings[:-1], {"positions": 1, "map": board}], SIDE,
                       radii[0], radii[-1] + len(board) * ROW_PIXELS)
    start = [(SIDE + ROW_PIXELS) // 2, (SIDE - ROW_PIXELS) // 2 - radii[-1]]
    return bench.write(name, image=image, start=start, solutions=[solution[:-1]],
                       rings=[{"positions": count, "radii": radii[ring:ring + 2]}
                              for ring, count in enumerate(POSITIONS)])


def dense_picture(bench: Bench) -> Path:
    return _picture(bench, "dense", DENSE)


def pictures(bench: Bench) -> list[Path]:
    return [_picture(bench, "sparse", SPARSE), dense_picture(bench)]


def puzzles(bench: Bench) -> list[Path]:
    rings, solution = _maze(bench, SPARSE)
    opposite = [(at + count // 2) % count for at, count in zip(solution, [*POSITIONS, 1])]
    stopped_rim: Ring = {**rings[-1], "travel": "0..0"}

    def game(name: str, **keys: object) -> Path:
        return bench.write(name, walker="rides", initial=opposite, solutions=[solution], **keys)

    return [
        *pictures(bench),
        bench.write("sparse-maps", rings=rings, solutions=[solution]),
        *(bench.write(f"deep-{count}", rings=mazes.rings(SEED, [64] * count, DEEP))
          for count in (24, 100)),
        game("ride", rings=rings),
        # One-way moves and a stop could make a trap, so every situation has to be settled.
        game("ride-one-way", reversible=False, rings=[*rings[:-1], stopped_rim]),
    ]
