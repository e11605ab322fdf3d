"""Runs ringproof and the benchmark's tools, and reads what they say."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path

from .measure import Command, Stopwatch, Timing

State = tuple[int, ...]

PASSED_OR_FAILED = (0, 1)


@dataclass(frozen=True)
class Puzzle:
    path: Path
    has_pixels: bool
    rides: bool
    has_free_ring: bool
    has_maps: bool
    has_gates_or_moves: bool
    pixels: int
    positions: list[int]

    @property
    def states(self) -> int:
        return math.prod(self.positions)


@dataclass(frozen=True)
class Answer:
    """What a JSON report says."""

    count: int
    borderline_count: int
    solved: frozenset[State]  # those listed
    borderline: frozenset[State]

    @staticmethod
    def read(report: str) -> "Answer":
        puzzle = json.loads(report)["puzzles"][0]
        listed = puzzle["solutions"]
        return Answer(int(puzzle["solved"]), int(puzzle["borderline"]),
                      frozenset(tuple(each["state"]) for each in listed),
                      frozenset(tuple(each["state"]) for each in listed if each["borderline"]))


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path
    folder: Path  # for the puzzles that are made
    stopwatch: Stopwatch
    sample: int  # states for OpenCV
    timeout: float  # seconds for clingo
    patience: float  # seconds for a run in the table of cliffs

    def program(self, name: str) -> Path:
        return self.build / "bench" / name

    def write(self, name: str, **keys: object) -> Path:
        path = self.folder / f"{name}.yaml"
        path.write_text(json.dumps({"ringproof": 1, **keys}, indent=1))  # JSON is YAML
        return path

    def draw(self, name: str, rings: object, side: int, inner: float, outer: float) -> str:
        """Draws rings of maps as one flat picture, and returns its file's name."""
        image = self.folder / f"{name}.png"
        self.stopwatch.output([self.program("draw_maps"), self.design(rings),
                               str(side), str(inner), str(outer), image])
        return image.name

    def design(self, rings: object) -> Path:
        """A puzzle that is only a step towards another."""
        return replace(self, folder=self.scratch).write("design", rings=rings)

    def describe(self, path: Path) -> Puzzle:
        return Puzzle(path, **json.loads(self.stopwatch.output([self.program("describe"), path])))

    def verify(self, path: Path, options: str) -> Timing:
        return self.stopwatch.measure(self._verify(path, options), PASSED_OR_FAILED)

    def list_all(self, path: Path, options: str = "") -> Answer:
        command = self._verify(path, f"{options} --limit all")
        return Answer.read(self.stopwatch.output(command, PASSED_OR_FAILED))

    def _verify(self, path: Path, options: str) -> Command:
        return [self.build / "ringproof", "verify", path.absolute(), "--format", "json",
                "--threads", str(self.stopwatch.threads), *options.split()]
