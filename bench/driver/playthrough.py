"""Plays through generated worlds of 10,000 locations, in which thousands of items are needed."""

import json
import random
from collections.abc import Iterator

from .measure import Failure
from .programs import Bench
from .table import cost

HEADINGS = ("World", "Locations", "Items needed", "Spheres", "Time", "Memory")

SEED = 1
LOCATIONS = 10_000
FEWEST_NEEDED = 2_000


def _chain() -> str:
    """Each room holds the key to the next, and its door opens both ways."""
    lines = ["~ Room 0", f"~ End: Key {LOCATIONS - 1}"]
    for room in range(LOCATIONS):
        lines += [f"Key {room} @ Room {room}", f"~ Room {room + 1}: Room {room}, Key {room}",
                  f"~ Room {room}: Room {room + 1}"]
    return "\n".join(lines)


def _hoard() -> str:
    """Gems lie in the open, and half of them win."""
    return "\n".join([f"~ End: {LOCATIONS // 2}x Gem",
                      *(f"Gem @ Chest {chest}" for chest in range(LOCATIONS))])


def _tangle() -> str:
    """Each room has two ways in, behind earlier rooms and keys. Every third key is asked for."""
    rng = random.Random(SEED)
    lines = ["~ Room 0", "~ End: " + ", ".join(f"Key {key}" for key in range(0, LOCATIONS, 3))]
    for room in range(1, LOCATIONS):
        lines += [f"~ Room {room}: Room {rng.randrange(room)}, Key {rng.randrange(room)}"
                  for _ in range(2)]
    return "\n".join([*lines, *(f"Key {room} @ Room {room}" for room in range(LOCATIONS))])


def rows(bench: Bench) -> Iterator[list[str]]:
    for name, generate in (("chain", _chain), ("hoard", _hoard), ("tangle", _tangle)):
        path = bench.scratch / f"{name}.witsaff"
        path.write_text(generate())
        timing = bench.stopwatch.measure([bench.build / "ringproof", "playthrough", path,
                                          "--goal", "End", "--format", "json"])
        spheres = json.loads(timing.output)["spheres"]
        needed = sum(map(len, spheres))
        if needed < FEWEST_NEEDED:
            raise Failure(f"the generated {name} needs only {needed} items, so it is too easy")
        yield [name, f"{LOCATIONS:,}", f"{needed:,}", f"{len(spheres):,}", *cost(timing)]
