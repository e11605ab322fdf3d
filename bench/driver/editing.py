"""What a level editor waits for after a stroke: one picture replaced, and the puzzle verified."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from .programs import Bench
from .table import duration, plain

HEADINGS = ("Puzzle", "Listed states", "Best", "Median", "Of that, replacing", "Solved before",
            "Solved after")
LIMITS = (0, 20)


def rows(bench: Bench, path: Path) -> Iterator[list[str]]:
    for limit in LIMITS if bench.describe(path).has_pixels else ():
        edit = json.loads(bench.stopwatch.output(
            [bench.program("repaint"), path, str(limit), str(bench.stopwatch.runs)]))
        wholes = [replacing + verifying for replacing, verifying in edit["seconds"]]
        middle = wholes.index(statistics.median_high(wholes))
        yield [plain(path.stem), str(limit), duration(min(wholes)), duration(wholes[middle]),
               duration(edit["seconds"][middle][0]), f"{edit['before']:,}", f"{edit['after']:,}"]
