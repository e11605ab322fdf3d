"""Small files that ask for much work, each in its own way."""

import json
import math
import random
from collections.abc import Iterator
from pathlib import Path

from . import sprites
from .measure import Timing
from .programs import PASSED_OR_FAILED, Answer, Bench
from .sprites import HALF_WALL, Circle, Spoke
from .table import cost, plain

HEADINGS = ("Puzzle", "Command", "Time", "Memory", "Engines", "Solved")

SEED = 1
SIDE = 340
BANDS = ((40, 90), (90, 140))
KEYS, GATES = 1000, 250
HUGE_PIXELS = 4096 * 4096  # from here on, the commands that write pictures are timed too


def _walled_band(bench: Bench, inner: int, outer: int) -> str:
    """Two spokes part it into halves, each with a door in either edge."""
    return sprites.draw(bench.folder / f"band-{inner}.png", SIDE,
                        [Circle(inner + HALF_WALL, (0, 180), 30),
                         Circle(outer - HALF_WALL, (0, 180), 30),
                         Spoke(70, inner, outer), Spoke(250, inner, outer)], (inner, outer))


def _overlapping(bench: Bench, rng: random.Random, ring: int) -> str:
    """Its spoke reaches over the circles of two neighbours on either side."""
    radius = 50 + 20 * ring
    first = rng.uniform(0, 120)
    return sprites.draw(bench.folder / f"overlapping-{ring + 1}.png", SIDE,
                        [Circle(radius, [first + 120 * door for door in range(3)], 25),
                         Spoke(first + 60, max(radius - 45, 25), min(radius + 45, 140))])


def _point(radius: float, turns: float) -> list[float]:
    return [round(radius * math.sin(math.tau * turns), 1),
            round(-radius * math.cos(math.tau * turns), 1)]


def _locks(rng: random.Random, scale: int) -> dict[str, object]:
    """Keys lie about the outer ring's entrance, and gates overlap along the inner ring."""
    (inner, seam), (_, outer) = BANDS
    return {"items": [{"name": f"key {key}", "at": _point(
                          scale * rng.uniform(seam + 10, outer - 10), rng.uniform(-0.1, 0.1))}
                      for key in range(KEYS)],
            "gates": [{"at": _point(scale * (inner + seam) / 2, 0.05 + 0.9 * gate / GATES),
                       "radius": scale * (seam - inner) // 2 + 5, "needs": f"key {gate}"}
                      for gate in range(GATES)]}


def puzzles(bench: Bench) -> list[Path]:
    rng = random.Random(SEED)
    bands = [_walled_band(bench, *band) for band in BANDS]
    layers = [_overlapping(bench, rng, ring) for ring in range(5)]

    def of_bands(name: str, positions: int, scale: int, **keys: object) -> Path:
        return bench.write(name, solutions=[[0, 0]], **keys, rings=[
            {"positions": positions, "image": image, "scale": scale} for image in bands])

    return [of_bands("fine-positions", 3600, 3, clearance=0),
            *(bench.write(f"overlapping-{count}", wall="opaque",
                          rings=[{"positions": count, "image": image} for image in layers])
              for count in (16, 64)),
            of_bands("many-keys", 64, 3, **_locks(rng, 3)),
            of_bands("huge-art", 8, 24, clearance=0)]


def _time(bench: Bench, *arguments: str | Path) -> Timing:
    return bench.stopwatch.measure([bench.build / "ringproof", *arguments], PASSED_OR_FAILED,
                                   bench.patience)


def rows(bench: Bench, path: Path) -> Iterator[list[str]]:
    name = plain(path.stem)
    state: list[str] = []
    timing = _time(bench, "verify", path.absolute(), "--format", "json", "--limit", "20")
    if timing.timed_out:
        yield [name, "verify", *cost(timing), "", ""]
    else:
        answer = Answer.read(timing.output)
        engines = json.loads(timing.output)["puzzles"][0]["engines"]
        yield [name, "verify", *cost(timing), " and ".join(engines), f"{answer.count:,}"]
        if answer.solved:
            state = ["--state", ",".join(map(str, min(answer.solved)))]

    if bench.describe(path).pixels >= HUGE_PIXELS:
        fixing = _time(bench, "fix", path.absolute(), "-o", bench.scratch / f"fixed-{path.stem}")
        yield [name, "fix", *cost(fixing), "", ""]
        drawing = _time(bench, "render", path.absolute(), *state, "-o", bench.scratch / "fill.gif")
        yield [name, "render, animated", *cost(drawing), "", ""]
