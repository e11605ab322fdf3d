"""ringproof-mpi on two ranks of one thread, against one rank."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from .measure import Disagreement, Failure
from .programs import PASSED_OR_FAILED, Bench
from .table import duration, plain, ratio
from .verifying import EXHAUSTIVE

HEADINGS = ("Puzzle", "Work", "1 rank", "2 ranks", "Speed-up", "Agreement")
LAUNCHER = Path(__file__).parent.parent / "mpirun.sh"


def rows(bench: Bench, path: Path) -> Iterator[list[str]]:
    program = bench.build / "ringproof-mpi"
    if not program.exists():
        raise Failure("ringproof-mpi was not built, since CMake found no MPI")
    watch = replace(bench.stopwatch, threads=1)
    one, two = (watch.measure(["sh", LAUNCHER, "-n", ranks, program, "verify", path.absolute(),
                               "--format", "json", "--threads", "1", *EXHAUSTIVE.split(),
                               "--limit", "1000"], PASSED_OR_FAILED) for ranks in "12")
    if not one.output:
        raise Failure("mpirun gave no report")
    if one.output != two.output:
        raise Disagreement("the report of 2 ranks differs from that of 1")
    yield [plain(path.stem), "exhaustive", duration(one.seconds), duration(two.seconds),
           ratio(one, two), "same report"]
