"""Seeded random mazes, as the rings of a puzzle of maps."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

CELLS = 64  # round a ring, so that doors line up exactly or miss by a whole wall
COLUMNS = 2 * CELLS

Ring = dict[str, object]
Cell = tuple[int, int]  # row and column


@dataclass(frozen=True)
class Style:
    lanes: int
    rooms: int  # in each ring
    doors: int  # in each of a ring's edges
    entrances: int = 1  # in the rim


def _map(rng: random.Random, style: Style) -> str:
    """Opens walls between cells in a random order, until so many rooms are left."""
    rows = 2 * style.lanes + 1
    cells = [(row, column) for row in range(1, rows, 2) for column in range(0, COLUMNS, 2)]
    walls = [((row, column), (row, column + 1), (row, (column + 2) % COLUMNS))
             for row, column in cells]
    walls += [((row, column), (row + 1, column), (row + 2, column))
              for row, column in cells if row + 2 < rows]
    rng.shuffle(walls)

    floor: set[Cell] = set(cells)
    room_of = {cell: cell for cell in cells}
    for one, wall, other in walls:
        kept, lost = room_of[one], room_of[other]
        if kept != lost and len(set(room_of.values())) > style.rooms:
            room_of = {cell: kept if room == lost else room for cell, room in room_of.items()}
            floor.add(wall)
    floor |= {(row, 2 * cell) for row in (0, rows - 1)
              for cell in rng.sample(range(CELLS), style.doors)}
    return "\n".join("".join(".#"[(row, column) not in floor] for column in range(COLUMNS))
                     for row in range(rows))


def rings(seed: int, positions: Sequence[int], style: Style) -> list[Ring]:
    rng = random.Random(seed)
    return [{"positions": count, "map": _map(rng, style)} for count in positions]


def rim(style: Style) -> Ring:
    """It does not turn."""
    return {"positions": 1, "map": ".".ljust(COLUMNS // style.entrances, "#") * style.entrances}
