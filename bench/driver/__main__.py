"""The command line. Exits with 1 if answers differ, and 2 if something could not be measured."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from . import scaling, verifying
from .measure import Disagreement, Failure, Stopwatch
from .programs import Bench
from .table import COMPARISON_HEADINGS, markdown

SAMPLES = Path(__file__).parent.parent.parent / "samples"
SECONDS_OF_REPEATS = 2


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run", description="Times ringproof beside its peers.")
    parser.add_argument("puzzles", metavar="PUZZLE", nargs="*", type=Path,
                        help="default: the samples")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    for name, default, meaning in [
        ("--threads", len(os.sched_getaffinity(0)), "threads for every program"),
        ("--runs", 9, "most runs of each command"),
        ("--sample", 8192, "states on which OpenCV is timed"),
        ("--timeout", 5, "seconds that clingo may take"),
    ]:
        parser.add_argument(name, metavar="N", type=positive, default=default,
                            help=f"{meaning} (default: {default})")
    parser.add_argument("--only", choices=["peers", "scaling"], help="print just this table")
    return parser.parse_intermixed_args()


def collect(subject: object, source: Iterable[list[str]], rows: list[list[str]]) -> int:
    """Adds rows and returns an exit status, so that one bad puzzle does not stop the others."""
    try:
        rows.extend(list(source))
    except (Disagreement, Failure) as error:
        print(f"{subject}: {error}", file=sys.stderr)
        return 1 if isinstance(error, Disagreement) else 2
    return 0


def print_tables(bench: Bench, puzzles: list[Path], only: str | None) -> int:
    status = 0
    tables = []
    if only != "scaling":
        rows: list[list[str]] = []
        status = max(collect(path, verifying.rows(bench, path), rows) for path in puzzles)
        tables.append(markdown(COMPARISON_HEADINGS, rows))
    if only != "peers":
        rows = []
        status = max(status, collect("scaling", scaling.rows(bench), rows))
        tables.append(markdown(scaling.HEADINGS, rows))
    watch = bench.stopwatch
    print(f"Threads: {watch.threads}. Whole process, best of up to {watch.runs} runs, none begun "
          f"after {watch.budget} s. Peak resident memory.", *tables, sep="\n\n")
    return status


def main() -> int:
    arguments = parse_arguments()
    stopwatch = Stopwatch(arguments.threads, arguments.runs, SECONDS_OF_REPEATS)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.absolute(), Path(scratch), stopwatch, arguments.sample,
                      arguments.timeout)
        return print_tables(bench, arguments.puzzles or sorted(SAMPLES.rglob("*.yaml")),
                            arguments.only)


if __name__ == "__main__":
    sys.exit(main())
