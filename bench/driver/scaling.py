"""What ten times the pixels, or ten times the rings, costs on generated puzzles."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from .mazes import Ring
from .measure import Failure
from .programs import Answer, Bench
from .table import cost, figure, ratio
from .verifying import DEFAULT, EXHAUSTIVE, GRAPH

HEADINGS = ("Ten times the", "Work", "Time", "Memory", "Time, larger", "Memory, larger",
            "Time grows", "Memory grows")

SEED = 1
SIDES = (1024, 3238)
PICTURE_POSITIONS = (4, 8, 8, 16)
RING_COUNTS = (20, 200)
MAP_POSITIONS = 64
ROOMS = 8


def _ring_map(rng: random.Random, columns: int) -> str:
    """A corridor parted into rooms, each with one or two doors in either rim."""
    width = columns // ROOMS

    def rim() -> str:
        cells = ["#"] * columns
        for room in range(ROOMS):
            for door in rng.sample(range(1, width), rng.randint(1, 2)):
                cells[room * width + door] = "."
        return "".join(cells)

    return "\n".join([rim(), ("#" + "." * (width - 1)) * ROOMS, rim()])


def _rings(positions: Sequence[int], columns: int) -> list[Ring]:
    """Rings repeat, so that a deeper puzzle is more of the same and no harder."""
    rng = random.Random(SEED)
    maps = [_ring_map(rng, columns) for _ in range(min(RING_COUNTS))]
    return [{"positions": count, "map": maps[ring % len(maps)]}
            for ring, count in enumerate(positions)]


def _picture(bench: Bench, side: int) -> Path:
    """The same maze at any size."""
    name = f"side-{side}"
    radii = [side * (0.12 + 0.09 * seam) for seam in range(len(PICTURE_POSITIONS) + 1)]
    image = bench.draw(name, _rings(PICTURE_POSITIONS, 64), side, radii[0], radii[-1])
    return bench.write(name, image=image, cuts="split", clearance=side / 128,
                       rings=[{"positions": count, "radii": radii[ring:ring + 2]}
                              for ring, count in enumerate(PICTURE_POSITIONS)])


def _row(bench: Bench, what: str, work: str, options: str, paths: Sequence[Path]) -> list[str]:
    small, large = (bench.verify(path, options) for path in paths)
    if not all(Answer.read(timing.output).count for timing in (small, large)):
        raise Failure(f"a puzzle generated for {what} has no solution, so it is too easy")
    return [what, work, *cost(small), *cost(large), ratio(large, small),
            f"{figure(large.peak_bytes / small.peak_bytes)}×"]


def rows(bench: Bench) -> Iterator[list[str]]:
    pictures = [_picture(bench, side) for side in SIDES]
    pixels = "pixels: {:,} to {:,} a side".format(*SIDES)
    yield _row(bench, pixels, "default", DEFAULT, pictures)
    yield _row(bench, pixels, "exhaustive", EXHAUSTIVE, pictures)

    maps = [bench.write(f"rings-{count}", rings=_rings([MAP_POSITIONS] * count, 128))
            for count in RING_COUNTS]
    yield _row(bench, "rings: {} to {}".format(*RING_COUNTS), "graph", GRAPH, maps)
