"""Riding games of some 16 million states, made from generated mazes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from .measure import Failure
from .programs import Bench
from .table import cost

HEADINGS = ("Rings", "Game", "Win", "Bypass", "Trap", "Time", "Memory", "Default run")
RIDES = "walker: rides\n"


@dataclass(frozen=True)
class Rings:
    name: str
    count: int
    positions: int
    finer: int = 1  # each position is then split into so many, beyond what `generate` makes


RING_SETS = (Rings("4 of 64", 4, 64), Rings("8 of 8", 8, 8), Rings("2 of 3,600", 2, 120, 30))


def _maze(bench: Bench, rings: Rings, keys: int) -> str:
    text = bench.stopwatch.output(
        [bench.build / "ringproof", "generate", "--seed", "1", "--difficulty", "2", "--positions",
         ",".join([str(rings.positions)] * rings.count), *(["--keys", str(keys)] if keys else [])])
    text = text.replace(f"positions: {rings.positions}\n",
                        f"positions: {rings.positions * rings.finer}\n")
    return RIDES + re.sub(r"\[[\d, ]+\]",
                          lambda state: str([each * rings.finer for each in json.loads(state[0])]),
                          text)


def _shut(maze: str) -> str:
    """Walls up the innermost row, which leads to the goal."""
    return re.sub(r"[#.]+(?=\n  - positions)", lambda row: "#" * len(row[0]), maze, count=1)


def _one_way(maze: str, rings: Rings, stopped: int) -> str:
    """So many of the innermost rings stop one step short of a full turn."""
    initial = json.loads(re.findall(r"initial: (.*)", maze)[0])
    travels = (f"{first}..{(first - 1) % (rings.positions * rings.finer)}" for first in initial)
    return re.sub("    map:", lambda key: f"    travel: {next(travels)}\n{key[0]}", maze,
                  count=stopped) + "reversible: false\n"


def rows(bench: Bench, rings: Rings) -> Iterator[list[str]]:
    maze = _maze(bench, rings, 0)
    games = {"reversible": maze,
             "no win": _shut(maze),
             "one way, one stop": _one_way(maze, rings, 1),
             "one way, all stop": _one_way(maze, rings, rings.count),
             "2 spent keys": _maze(bench, rings, 2).replace("{needs:", "{spends: true, needs:")}
    for name, text in games.items():
        path = bench.folder / (re.sub(r"\W+", "-", f"{rings.name} {name}") + ".yaml")
        path.write_text(text)
        alone = bench.verify(path, "--engine graph --limit 0")
        default = bench.verify(path, "--limit 0")
        play = json.loads(alone.output)["puzzles"][0]["play"]
        if play["winnable"] == (name == "no win"):
            raise Failure(f"the game '{name}' is not what it was made to be")
        moves = [play[key] for key in ("moves", "bypass_moves", "trap_moves")]
        yield [rings.name, name, *("none" if each is None else f"{each:,}" for each in moves),
               *cost(alone), cost(default)[0]]
