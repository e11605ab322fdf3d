"""SPIN as a peer: it is given the finished rooms and doors, and visits every situation."""

import json
import re

from .measure import Disagreement, Failure, Timing
from .programs import Bench, Puzzle
from .table import Rival

COMPILE = "gcc -O2 -DSAFETY -DNOREDUCE -DNOFAIR -DNOCOMP -DSFH -DNOBOUNDCHECK -o pan pan.c"
MOST_STATES = 1 << 20  # each is many situations, and SPIN needs some 100 bytes for each of those


def race(bench: Bench, puzzle: Puzzle, ours: Timing) -> tuple[str, Rival]:
    """Also says how far ringproof had to search."""
    folder, watch = bench.scratch, bench.stopwatch
    game = json.loads(watch.output(
        [bench.program("promela"), puzzle.path, folder / "game.pml", folder / "steps.h"]))
    watch.output(["env", "--chdir", folder, "sh", "-c", f"spin -a game.pml && {COMPILE}"])
    situations = game["situations"]
    # Its search is depth first, and may go as deep as there are situations.
    timing = watch.measure([folder / "pan", "-w24", "-n", f"-m{situations + 2}"])

    stored = re.search(r"(\d+) states, stored", timing.output)
    if not stored or re.search("not completed|too small|errors: [1-9]", timing.output):
        raise Failure(f"SPIN did not finish: {timing.output}")
    if int(stored[1]) != situations:
        raise Disagreement(f"SPIN finds {int(stored[1]):,} situations and ringproof {situations:,}")
    play = json.loads(ours.output)["puzzles"][0]["play"]
    if play["winnable"] != ("winnable" in timing.output.splitlines()):
        raise Disagreement("SPIN and ringproof differ on whether the game can be won")

    is_full = not play["winnable"] or (game["may_have_trap"] and play["trap_moves"] is None)
    verdict = "winnable" if play["winnable"] else "not winnable"
    return ("every situation" if is_full else "to the endings",
            Rival("SPIN", timing, f"{situations:,} situations, {verdict}"))
