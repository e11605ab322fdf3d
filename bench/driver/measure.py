"""Times whole processes. Knows nothing of puzzles."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

Command = Sequence[str | Path]


class Failure(Exception):
    """Something could not be measured."""


class Disagreement(Exception):
    """Two programs gave different answers, so their times mean nothing."""


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_bytes: int
    output: str
    timed_out: bool = False


@dataclass(frozen=True)
class Stopwatch:
    """Gives the best of `runs` runs, or of as many as begin within `budget` seconds."""

    threads: int
    runs: int
    budget: float

    def output(self, command: Command, statuses: Container[int] = (0,)) -> str:
        """Runs a command once, for what it prints."""
        done = self._run(command)[1]
        _check(command, done, statuses)
        return done.stdout

    def measure(self, command: Command, statuses: Container[int] = (0,),
                timeout: float = 0) -> Timing:
        """`statuses` are the exit statuses of a finished run. A `timeout` of 0 is none."""
        print("timing", shlex.join(map(str, command)), file=sys.stderr)
        best = self._first_run(command, statuses, timeout)
        spent = best.seconds
        for _ in range(self.runs - 1):
            if best.timed_out or spent >= self.budget:
                break
            seconds, done = self._run(command)
            _check(command, done, statuses)
            spent += seconds
            if seconds < best.seconds:
                best = replace(best, seconds=seconds, output=done.stdout)
        return best

    def _first_run(self, command: Command, statuses: Container[int], timeout: float) -> Timing:
        # A child of ours would inherit Python's peak memory, so GNU time starts it. The wrappers
        # cost a millisecond or two, which is why later runs go without them.
        with tempfile.NamedTemporaryFile("r") as peak:
            seconds, done = self._run([
                "time", "--quiet", "--format=%M", "--output", peak.name,
                "timeout", "--foreground", "--signal=KILL", str(timeout), *command])
            timed_out = 0 < timeout <= seconds and done.returncode not in statuses
            if not timed_out:
                _check(command, done, statuses)
            return Timing(timeout if timed_out else seconds, int(peak.read()) * 1024,
                          done.stdout, timed_out)

    def _run(self, command: Command) -> tuple[float, subprocess.CompletedProcess[str]]:
        environment = {**os.environ, "OMP_NUM_THREADS": str(self.threads)}
        began = time.perf_counter()
        done = subprocess.run(command, env=environment, capture_output=True, text=True,
                              errors="replace", stdin=subprocess.DEVNULL, check=False)
        return time.perf_counter() - began, done


def _check(command: Command, done: subprocess.CompletedProcess[str],
           statuses: Container[int]) -> None:
    if done.returncode not in statuses:
        raise Failure(f"{Path(command[0]).name} ended with status {done.returncode}: "
                      f"{done.stderr.strip()}")
