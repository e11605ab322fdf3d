"""The peers that draw and fill: each is timed on a sample of states, and scaled up."""

import itertools
import math
import random
from collections.abc import Sequence
from dataclasses import replace

from .measure import Command, Disagreement
from .programs import Answer, Bench, Puzzle, State
from .table import Rival

SEED = 1
LEAST_GROUP = 32  # states, so that uniting the outer rings weighs as little as in a full run
PLAIN_SHARE = 16  # the plain method gets a sample this many times smaller


def opencv(bench: Bench, puzzle: Puzzle, answer: Answer) -> Rival:
    inner = 1
    while inner < len(puzzle.positions) - 1 and math.prod(puzzle.positions[:inner]) < LEAST_GROUP:
        inner += 1
    groups = _sample(puzzle, inner, bench.sample, bench.stopwatch.threads)
    return _race(bench, puzzle, answer, "OpenCV", "peer_opencv", groups)


def plain(bench: Bench, puzzle: Puzzle, answer: Answer) -> Rival:
    groups = _sample(puzzle, 0, bench.sample // PLAIN_SHARE, bench.stopwatch.threads)
    return _race(bench, puzzle, answer, "plain method", "peer_plain", groups)


def _states(positions: Sequence[int]) -> list[State]:
    """All states, with the innermost ring turning fastest."""
    return [state[::-1] for state in itertools.product(*map(range, reversed(positions)))]


def _sample(puzzle: Puzzle, inner: int, size: int, threads: int) -> list[list[State]]:
    """Random settings of the outer rings, each with all settings of the `inner` innermost."""
    insides = _states(puzzle.positions[:inner])
    outer = puzzle.positions[inner:]
    settings = math.prod(outer)
    wanted = threads * max(1, math.ceil(size / len(insides) / threads))  # no thread left idle
    groups = []
    for number in sorted(random.Random(SEED).sample(range(settings), min(wanted, settings))):
        outside = tuple(number // math.prod(outer[:ring]) % positions
                        for ring, positions in enumerate(outer))
        groups.append([inside + outside for inside in insides])
    return groups


def _command(bench: Bench, puzzle: Puzzle, program: str, groups: list[list[State]]) -> Command:
    lines = [(len(groups), len(groups[0])), *itertools.chain(*groups)]
    file = bench.scratch / "states.txt"
    file.write_text("".join(" ".join(map(str, line)) + "\n" for line in lines))
    return [bench.program(program), puzzle.path, file]


def _compare(name: str, groups: list[list[State]], output: str, answer: Answer) -> set[State]:
    """Returns the states compared. A borderline state has no one answer to compare with."""
    verdicts = dict(zip(itertools.chain(*groups), output.split()[1], strict=True))
    compared = verdicts.keys() - answer.borderline
    wrong = sorted(state for state in compared
                   if (verdicts[state] == "1") != (state in answer.solved))
    if wrong:
        raise Disagreement(f"{name} and ringproof differ on {len(wrong):,} of "
                           f"{len(compared):,} states, first on {list(wrong[0])}")
    return compared


def _race(bench: Bench, puzzle: Puzzle, answer: Answer, name: str, program: str,
          groups: list[list[State]]) -> Rival:
    timing = bench.stopwatch.measure(_command(bench, puzzle, program, groups))
    compared = _compare(name, groups, timing.output, answer)
    sampled = sum(map(len, groups))

    # A random sample may hold no solved state, and a peer that never finds one would agree.
    rest = sorted(answer.solved - compared)
    if rest:
        extra = [[state] for state in random.Random(SEED).sample(rest, min(len(rest), 100))]
        output = bench.stopwatch.output(_command(bench, puzzle, program, extra))
        compared |= _compare(name, extra, output, answer)

    unsampled = float(timing.output.split()[0]) * (puzzle.states / sampled - 1)
    return Rival(name if sampled == puzzle.states else f"{name}, from {sampled:,} states",
                 replace(timing, seconds=timing.seconds + unsampled),
                 f"{len(compared):,} states, {len(compared & answer.solved):,} solved")
