"""clingo as a peer: it is given the finished room graph, and enumerates the solved states."""

import json
import re
from pathlib import Path

from .measure import Command, Disagreement
from .programs import Bench, Puzzle, State
from .table import Rival

ENCODING = Path(__file__).parent.parent / "peers" / "rooms.lp"
EXHAUSTED = (20, 30)  # exit statuses: no model, and all models found
MOST_LISTED = 100_000


def _state(atoms: list[str]) -> State:
    pairs = sorted(tuple(map(int, re.findall(r"\d+", atom))) for atom in atoms)
    return tuple(position for _ring, position in pairs)


def race(bench: Bench, puzzle: Puzzle, count: int) -> Rival:
    """`count` is how many states ringproof solved."""
    facts = bench.scratch / "rooms.lp"
    facts.write_text(bench.stopwatch.output([bench.program("room_facts"), puzzle.path]))
    command: Command = ["clingo", ENCODING, facts, "--models=0", "--outf=2", "--warn=none"]
    # More threads often slow clingo down, so it gets the better of one and all.
    timing = min((bench.stopwatch.measure([*command, "--quiet", f"--parallel-mode={threads},split"],
                                          EXHAUSTED, bench.timeout)
                  for threads in sorted({1, bench.stopwatch.threads})),
                 key=lambda each: each.seconds)
    if timing.timed_out:
        return Rival("clingo", timing, "none: timed out")

    models = json.loads(timing.output)["Models"]["Number"]
    if models != count:
        raise Disagreement(f"clingo solves {models:,} states and ringproof {count:,}")
    if count > MOST_LISTED:
        return Rival("clingo", timing, f"count, {count:,} solved")

    call = json.loads(bench.stopwatch.output(command, EXHAUSTED))["Call"][0]
    theirs = {_state(model["Value"]) for model in call.get("Witnesses", [])}
    wrong = theirs ^ bench.list_all(puzzle.path, "--engine graph").solved
    if wrong:
        raise Disagreement(f"clingo and ringproof differ, first on {list(min(wrong))}")
    return Rival("clingo", timing, f"all states, {count:,} solved")
