"""SPIN as a peer: it is given the finished rooms and doors, and visits every situation."""

import json
import re

from .measure import Command, Disagreement, Failure, Timing
from .programs import Bench, Puzzle
from .table import Rival

COMPILE = "gcc -O2 -DSAFETY -DNOREDUCE -DNOFAIR -DNOCOMP -DSFH -DNOBOUNDCHECK -o pan pan.c"
MOST_STATES = 1 << 20  # each is many situations, and SPIN needs some 100 bytes for each of those


def _figure(output: str, pattern: str) -> int:
    found = re.search(pattern, output)
    if not found or re.search("not completed|too small|errors: [1-9]", output):
        raise Failure(f"SPIN did not finish: {output}")
    return int(found[1])


def race(bench: Bench, puzzle: Puzzle, ours: Timing) -> tuple[str, Rival]:
    """Also says how far ringproof had to search."""
    folder, watch = bench.scratch, bench.stopwatch
    game = json.loads(watch.output(
        [bench.program("promela"), puzzle.path, folder / "game.pml", folder / "steps.h"]))
    watch.output(["env", "--chdir", folder, "sh", "-c", f"spin -a game.pml && {COMPILE}"])
    situations = game["situations"]
    # Its stack counts as its memory, so a run off the clock finds how deep that must be.
    command: Command = [folder / "pan", "-w24", "-n"]
    depth = _figure(watch.output([*command, f"-m{situations + 2}"]), r"depth reached (\d+)")
    timing = watch.measure([*command, f"-m{depth + 2}"])

    stored = _figure(timing.output, r"(\d+) states, stored")
    if stored != situations:
        raise Disagreement(f"SPIN finds {stored:,} situations and ringproof {situations:,}")
    play = json.loads(ours.output)["puzzles"][0]["play"]
    if play["winnable"] != ("winnable" in timing.output.splitlines()):
        raise Disagreement("SPIN and ringproof differ on whether the game can be won")

    is_full = not play["winnable"] or (game["may_have_trap"] and play["trap_moves"] is None)
    verdict = "winnable" if play["winnable"] else "not winnable"
    return ("every situation" if is_full else "to the endings",
            Rival("SPIN", timing, f"{situations:,} situations, {verdict}"))
