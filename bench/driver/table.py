"""Markdown tables of timings. Knows nothing of puzzles."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .measure import Timing

COMPARISON_HEADINGS = ("Puzzle", "Work", "Time", "Memory", "Against", "Its time", "Its memory",
                       "Ratio", "Agreement")


@dataclass(frozen=True)
class Rival:
    name: str
    timing: Timing
    agreement: str  # what was compared and found equal


def figure(value: float) -> str:
    """Three significant digits, or all that come before the point."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    return f"{figure(seconds)} s" if seconds >= 1 else f"{figure(seconds * 1000)} ms"


def cost(timing: Timing) -> list[str]:
    """The cells for time and memory."""
    above = "> " if timing.timed_out else ""
    return [above + duration(timing.seconds), f"{above}{figure(timing.peak_bytes / 1e6)} MB"]


def ratio(timing: Timing, base: Timing) -> str:
    return f"{'> ' if timing.timed_out else ''}{figure(timing.seconds / base.seconds)}×"


def plain(name: str) -> str:
    """A name that Markdown shows as it is."""
    return re.sub(r"[\\|*_`<\[&]", r"\\\g<0>", name)


def comparison(subject: str, work: str, ours: Timing, rival: Rival | None = None) -> list[str]:
    """A row under COMPARISON_HEADINGS."""
    row = [plain(subject), work, *cost(ours)]
    if rival:
        row += [rival.name, *cost(rival.timing), ratio(rival.timing, ours), rival.agreement]
    return row + [""] * (len(COMPARISON_HEADINGS) - len(row))


def markdown(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    lines = [headings, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
