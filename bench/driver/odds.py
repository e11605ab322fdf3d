"""How long the odds of a world take, to a standard error of 0.005 if they must be sampled."""

import json
from collections.abc import Iterator
from pathlib import Path

from .measure import Failure
from .programs import Bench
from .table import cost, plain

HEADINGS = ("World", "Odds", "Time", "Memory", "Winnable, %", "Largest standard error", "R-hat")
STANDARD_ERROR = 0.005


def rows(bench: Bench, world: Path) -> Iterator[list[str]]:
    timing = bench.stopwatch.measure([
        bench.build / "ringproof", "odds", world.absolute(), "--goal", "Goal", "--format", "json",
        "--standard-error", str(STANDARD_ERROR)])
    report = json.loads(timing.output)
    row = [plain(world.stem), "exact" if report["exact"] else "sampled", *cost(timing),
           f"{100 * report['winnable']:.4g}"]
    if report["exact"]:
        yield [*row, "", ""]
        return
    sampling = report["sampling"]
    if sampling["largest_error"] > STANDARD_ERROR:
        raise Failure(f"odds stopped at a standard error of {sampling['largest_error']}")
    yield [*row, f"{sampling['largest_error']:.4f}", f"{sampling['r_hat']:.2f}"]
