"""Generates many mazes at each level, checks and rates each, and times the generator."""

import json
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass

from .measure import Disagreement
from .programs import Bench
from .table import figure

HEADINGS = ("Rings", "Level", "Seeds", "Median time", "Longest", "Difficulty", "Effort")
LEVELS = range(1, 6)


@dataclass(frozen=True)
class Rings:
    name: str
    positions: str
    seeds: int


RING_SETS = (Rings("8 × 16 × 32 × 64", "8,16,32,64", 100),
             Rings("8 rings of 64", ",".join(["64"] * 8), 5))


@dataclass(frozen=True)
class Made:
    seconds: float
    difficulty: float
    effort: float


def make(bench: Bench, rings: Rings, level: int, seed: int) -> Made:
    program = bench.build / "ringproof"
    maze = bench.scratch / "generated.yaml"
    began = time.perf_counter()
    bench.stopwatch.output([program, "generate", "--positions", rings.positions,
                            "--difficulty", str(level), "--seed", str(seed), "-o", maze])
    seconds = time.perf_counter() - began

    verdict = json.loads(bench.stopwatch.output(
        [program, "verify", maze, "--format", "json"], statuses=(0, 1)))["puzzles"][0]
    rating = json.loads(bench.stopwatch.output([program, "rate", maze, "--format", "json"]))
    if not verdict["ok"] or verdict["solved"] != "1" or len(verdict["engines"]) != 2:
        raise Disagreement(f"level {level}, seed {seed} does not pass with both engines")
    if abs(rating["difficulty"] - level) > 0.5:
        raise Disagreement(f"level {level}, seed {seed} rates {rating['difficulty']}")
    return Made(seconds, rating["difficulty"], rating["effort"])


def rows(bench: Bench, rings: Rings) -> Iterator[list[str]]:
    hardest_below = 0.0
    for level in LEVELS:
        mazes = [make(bench, rings, level, seed) for seed in range(rings.seeds)]
        times = [maze.seconds * 1000 for maze in mazes]
        efforts = [maze.effort for maze in mazes]
        difficulties = [maze.difficulty for maze in mazes]
        if min(efforts) <= hardest_below:
            raise Disagreement(f"level {level} overlaps the level below on effort")
        hardest_below = max(efforts)
        yield [rings.name, str(level), str(rings.seeds), f"{figure(statistics.median(times))} ms",
               f"{figure(max(times))} ms", f"{min(difficulties):.2f} to {max(difficulties):.2f}",
               f"{min(efforts):,.0f} to {max(efforts):,.0f}"]
