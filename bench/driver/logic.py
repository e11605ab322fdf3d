"""How fast each fill is, and whether it fails as often as its authors found."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from .measure import Disagreement
from .programs import Bench
from .table import figure, plain

HEADINGS = ("World", "Fill", "Attempts a second, one core", "Failures, %", "Published, %",
            "Allowed gap", "Agreement")
TRIALS = 100_000
SEED = 1
GOAL = "Goal"

# Johnson, Trahan, Lu and Peng, IEEE Access 2021: percent of 100,000 trials, in worlds 1 to 5.
PUBLISHED_TRIALS = 100_000
PUBLISHED = {
    "random": (85.943, 97.619, 99.488, 99.945, 99.885),
    "forward": (0, 0, 0, 0, 0.725),
    "assumed": (0, 0, 0, 0, 0.002),
}


def _allowed_gap(ours: float, theirs: float) -> float:
    """Four combined standard errors, or 0.01, in percentage points."""
    variance = ours * (100 - ours) / TRIALS + theirs * (100 - theirs) / PUBLISHED_TRIALS
    return max(4 * math.sqrt(variance), 0.01)


def _against_published(world: Path, fill: str, ours: float) -> list[str]:
    numbered = re.fullmatch(r"world-([1-5])", world.stem)
    if not numbered:
        return ["", "", ""]
    theirs = PUBLISHED[fill][int(numbered[1]) - 1]
    gap = _allowed_gap(ours, theirs)
    if abs(ours - theirs) > gap:
        raise Disagreement(f"{fill} fill fails in {ours:.3f}% of trials, which is more than "
                           f"{gap:.3f} from the published {theirs:.3f}%")
    return [f"{theirs:.3f}", f"{gap:.3f}", "within"]


def rows(bench: Bench, world: Path) -> Iterator[list[str]]:
    stopwatch = replace(bench.stopwatch, threads=1)
    for fill in PUBLISHED:
        timing = stopwatch.measure([
            bench.build / "ringproof", "shuffle", world.absolute(), "--goal", GOAL, "--fill", fill,
            "--seed", str(SEED), "--trials", str(TRIALS), "--format", "json"])
        ours = 100 * json.loads(timing.output)["failures"] / TRIALS
        yield [plain(world.stem), fill, figure(TRIALS / timing.seconds), f"{ours:.3f}",
               *_against_published(world, fill, ours)]
