"""The rows for one puzzle: `ringproof verify` against whichever peers can take it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import clingo, fillers, spin
from .measure import Disagreement, Timing
from .programs import Answer, Bench, Puzzle
from .table import Rival, comparison

DEFAULT = "--limit 0"
EXHAUSTIVE = "--engine raster --exhaustive --limit 0"
GRAPH = "--engine graph --limit 0"

MOST_FILLED_STATES = 1 << 24  # above this the default no longer fills every state either
MOST_TURNED_BYTES = 4 << 30  # for OpenCV's turned rings

Result = tuple[str, Timing, Rival | None]


def rows(bench: Bench, path: Path) -> Iterator[list[str]]:
    puzzle = bench.describe(path)
    is_ours = path.parent == bench.folder
    name = path.stem if is_ours else f"{path.absolute().parent.name}/{path.stem}"
    for work, ours, rival in _results(bench, puzzle):
        yield comparison(name, work, ours, rival)


def _results(bench: Bench, puzzle: Puzzle) -> Iterator[Result]:
    if puzzle.rides and not puzzle.has_free_ring and puzzle.states <= spin.MOST_STATES:
        ours = bench.verify(puzzle.path, DEFAULT)
        work, rival = spin.race(bench, puzzle, ours)
        yield work, ours, rival
    elif puzzle.rides or puzzle.has_free_ring or puzzle.has_gates_or_moves:  # no peer for these
        yield "default", bench.verify(puzzle.path, DEFAULT), None
    elif puzzle.has_maps:
        yield from _maps(bench, puzzle)
    else:
        yield from _pictures(bench, puzzle)


def _check_count(work: str, timing: Timing, answer: Answer) -> None:
    """One engine alone may leave out the borderline states, and no others."""
    count = Answer.read(timing.output).count
    if not answer.count - answer.borderline_count <= count <= answer.count:
        raise Disagreement(f"`{work}` solves {count:,} states and the default {answer.count:,}")


def _maps(bench: Bench, puzzle: Puzzle) -> Iterator[Result]:
    default = bench.verify(puzzle.path, DEFAULT)
    graph = bench.verify(puzzle.path, GRAPH)
    _check_count(GRAPH, graph, Answer.read(default.output))
    yield "default", default, None
    yield "graph", graph, clingo.race(bench, puzzle, Answer.read(graph.output).count)


def _pictures(bench: Bench, puzzle: Puzzle) -> Iterator[Result]:
    default = bench.verify(puzzle.path, DEFAULT)
    if (puzzle.states > MOST_FILLED_STATES
            or puzzle.pixels * sum(puzzle.positions) > MOST_TURNED_BYTES):
        yield "default", default, None
        return

    answer = bench.list_all(puzzle.path)
    _check_count(DEFAULT, default, answer)
    opencv = fillers.opencv(bench, puzzle, answer)
    yield "default", default, opencv
    yield "default", default, fillers.plain(bench, puzzle, answer)

    exhaustive = bench.verify(puzzle.path, EXHAUSTIVE)
    _check_count(EXHAUSTIVE, exhaustive, answer)
    yield "exhaustive", exhaustive, opencv
    if bench.stopwatch.threads > 1:
        one_thread = replace(bench, stopwatch=replace(bench.stopwatch, threads=1))
        alone = one_thread.verify(puzzle.path, EXHAUSTIVE)
        if alone.output != exhaustive.output:
            raise Disagreement("the report on 1 thread differs from that on several")
        yield "exhaustive", exhaustive, Rival("itself on 1 thread", alone, "same report")
