"""Follows docs/tutorial.md as a reader would, with the program that RINGPROOF names.

In a `console` block, a line that begins with `$ ` is a command, and the lines below it are all that
it prints; a line of `...` stands for any lines. A command must exit with 0, unless the next one is
`echo $?`, which shows the status. A `diff` block is an edit of the puzzle file.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from pages import ROOT, blocks

PROGRAM = Path(os.environ["RINGPROOF"]).resolve()
PUZZLE = "maze.yaml"
SHOW_STATUS = "echo $?"


def commands(session: str) -> list[tuple[str, str]]:
    """Each command of a `console` block, with the output that is shown for it."""
    before, *parts = re.split(r"^\$ (.*)\n", session, flags=re.M)
    if before or not parts:
        raise ValueError(f"a console block must begin with a command:\n{session}")
    return list(zip(parts[::2], parts[1::2]))


def matches(shown: str, printed: str) -> bool:
    lines = shown.splitlines(keepends=True)
    pattern = "".join(r"(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines)
    return re.fullmatch(pattern, printed) is not None


class Terminal:
    """Keeps the folder, the PATH and the last exit status from one command to the next."""

    def __init__(self, folder: Path, notes: Path) -> None:
        self.folder = folder
        self.notes = notes
        self.path = os.defpath
        self.status = 0

    def run(self, command: str) -> str:
        script = f"""trap 'printf "%s\\n" "$PWD" "$PATH" >"$NOTES"' EXIT
            (exit {self.status})
            {command}"""
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-c", script],
            cwd=self.folder,
            env={"PATH": self.path, "NOTES": str(self.notes)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        folder, self.path = self.notes.read_text().splitlines()
        self.folder = Path(folder)
        self.status = done.returncode
        return done.stdout


class Tutorial(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        clone = scratch / "ringproof"
        (clone / "build").mkdir(parents=True)
        (clone / "samples").symlink_to(ROOT / "samples")
        (clone / "build/ringproof").symlink_to(PROGRAM)
        (clone / "run").symlink_to(PROGRAM)  # The real one would build the program again.
        self.terminal = Terminal(clone, scratch / "notes")

    def type_in(self, session: str) -> None:
        steps = commands(session)
        following = [command for command, _ in steps[1:]] + [""]
        for (command, shown), then in zip(steps, following):
            printed = self.terminal.run(command)
            if not matches(shown, printed):
                self.assertEqual(shown, printed, f"the page (-) and the output (+) of: {command}")
            if then != SHOW_STATUS:
                self.assertEqual(self.terminal.status, 0, f"the exit status of: {command}")

    def edit(self, diff: str) -> None:
        lines = diff.splitlines(keepends=True)
        old = "\n" + "".join(line[1:] for line in lines if line[0] != "+")
        new = "\n" + "".join(line[1:] for line in lines if line[0] != "-")
        file = self.terminal.folder / PUZZLE
        text = file.read_text()
        self.assertEqual(text.count(old), 1, f"{PUZZLE} should hold this once:{old}")
        file.write_text(text.replace(old, new))

    def test_every_step(self) -> None:
        steps = blocks(ROOT / "docs/tutorial.md")
        self.assertEqual({step.language for step in steps}, {"console", "diff", "yaml"})
        for step in steps:
            if step.language == "console":
                self.type_in(step.text)
            elif step.language == "diff":
                self.edit(step.text)
            else:  # The CI job, which test_recipes.py runs from its own page.
                self.assertIn(step, blocks(ROOT / "docs/ci.md"))
