"""The unpacked zip, under wine, as a designer would use it. .ci/slow/50-windows.sh runs this.

RINGPROOF_WINDOWS is the unpacked folder, and RINGPROOF a build for this machine.
"""

import fcntl
import json
import os
import re
import select
import shutil
import signal
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

UNPACKED = Path(os.environ["RINGPROOF_WINDOWS"]).resolve()
WINDOWS = ["wine", str(UNPACKED / "ringproof.exe")]
LINUX = [str(Path(os.environ["RINGPROOF"]).resolve())]
GOOD = "ringproof: 1\nrings: [{positions: 1, map: '...#'}]\nsolutions: [[0]]\n"
WRONG = GOOD.replace("positions: 1", "positions: 2")
ENDLESS = "ringproof: 1\nrings: [&a {positions: 24, map: '...#'}, *a, *a, *a, *a, *a]\n"
CTRL_C_STATUS = 0xC000013A & 0xFF


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.on_drive = "Z:" + str(self.folder).replace("/", "\\")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def copy_garden(self, name):
        shutil.copytree(UNPACKED / "samples/garden", self.folder / name)

    def run_with(self, status, *words, program=WINDOWS):
        run = subprocess.run([*program, *words], cwd=self.folder, capture_output=True,
                             stdin=subprocess.DEVNULL, timeout=300)
        self.assertEqual(run.returncode, status, run.stderr)
        return (run.stderr if status == 2 else run.stdout).decode()

    def checked(self, status, *words):
        report = json.loads(self.run_with(status, "verify", *words, "--format=json"))
        return [puzzle["file"] for puzzle in report["puzzles"]]


class Contents(unittest.TestCase):
    def test_only_the_systems_dlls_are_needed(self):
        for name in "ringproof.exe", "lib/ringproof.dll":
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", UNPACKED / name])
            self.assertEqual(set(re.findall(rb"DLL Name: (\S+)", headers)),
                             {b"KERNEL32.dll", b"msvcrt.dll", b"SHELL32.dll"})

    def test_avx2_is_there_and_never_needs_an_aligned_stack(self):
        code = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-d", WINDOWS[1]])
        self.assertTrue(re.search(rb"vpor .*%ymm", code))
        self.assertFalse(re.search(rb"vmov(dqa|ap[sd]) .*%ymm.*\(%r[sb]p\)", code))

    def test_the_dll_has_all_that_the_header_declares(self):
        header = (UNPACKED / "include/ringproof.h").read_text()
        self.assertEqual(set(re.findall(r"RINGPROOF_API [^(;#]*?(ringproof_\w+)\(", header)),
                         set(re.findall(r"(\w+) @", (UNPACKED / "lib/ringproof.def").read_text())))

    def test_licences_and_the_studio(self):
        licences = b"".join(files_in(UNPACKED / "licences").values())
        for word in b"libgomp", b"GCC RUNTIME LIBRARY EXCEPTION", b"mingw-w64", b"libpng":
            self.assertTrue(word in licences, word)
        self.assertGreater((UNPACKED / "studio.html").stat().st_size, 1 << 20)


class SameAsLinux(InFolder):
    def test_streams_and_files(self):
        commands = [
            "verify samples", "verify samples --format json --limit all --near 3",
            "verify samples --format junit", "verify samples --format sarif", "verify absent.yaml",
            "verify samples/garden --html report.html --pictures pictures",
            "render samples/garden/garden.yaml --state 1,0,11,41 -o route.png",
            "render samples/small-map.yaml -o route.gif",
            "fix samples/garden/garden.yaml -o fixed", "fix samples/small-map.yaml -o fixed",
            "init samples/ink/ink.png --positions 8,8,8 -o ink.yaml",
            "generate --seed 5000000000 --difficulty 3", "generate --seed 3 --keys 2 --art made",
            "rate samples/vault/vault.yaml", "playthrough samples/keys.yaml",
            "shuffle samples/logic/lighthouse.witsaff --goal Beacon --seed 7",
            "odds samples/logic/lighthouse.witsaff --goal Beacon",
        ]
        sides = {"linux": LINUX, "windows": WINDOWS}
        for side in sides:
            shutil.copytree(UNPACKED / "samples", self.folder / side / "samples")
        for command in commands:
            runs = [subprocess.run(program + command.split(), cwd=self.folder / side,
                                   stdin=subprocess.DEVNULL, capture_output=True)
                    for side, program in sides.items()]
            # A slow machine adds a note on how long the run will take.
            told = [(run.returncode, run.stdout, re.sub(rb"(?m)^note: .*\n", b"", run.stderr))
                    for run in runs]
            with self.subTest(command):
                self.assertEqual(*told)
                self.assertEqual(runs[0].returncode == 2, "absent" in command, runs[0].stderr)
        linux, windows = (files_in(self.folder / side) for side in sides)
        self.assertEqual([name for name in linux | windows if linux.get(name) != windows.get(name)],
                         [])

    def test_counts_beyond_32_and_64_bits(self):
        for rings in 7, 20:
            self.write("huge.yaml", "ringproof: 1\nrings: [&a {positions: 60, map: '..#'}"
                       + ", *a" * (rings - 1) + "]\n")
            words = 1, "verify", "huge.yaml", "--format=json", "--engine=graph", "--limit=3"
            report = self.run_with(*words)
            self.assertEqual(json.loads(report)["puzzles"][0]["states"], str(60 ** rings))
            self.assertEqual(report, self.run_with(*words, program=LINUX))


class Names(InFolder):
    def test_beyond_ascii(self):
        self.copy_garden("сад 庭🌀")
        self.assertEqual(self.checked(1, "."), ["./сад 庭🌀/garden.yaml"])
        self.run_with(0, "fix", "сад 庭🌀\\garden.yaml", "-o", "réparé\\迷路")
        self.assertEqual(self.checked(0, "réparé"), ["réparé/迷路/garden.yaml"])

    def test_drives_and_backslashes(self):
        self.write("a/b.yaml", GOOD)
        whole = f"Z:{self.folder}/a/b.yaml"
        self.assertEqual(self.checked(0, self.on_drive + "\\a\\", "\\\\?\\" + self.on_drive
                                      + "\\a\\b.yaml", "z:a\\b.yaml"), [whole, whole, "z:a/b.yaml"])

    def test_a_picture_on_a_drive_is_copied_into_the_repair(self):
        self.copy_garden("art")
        text = (self.folder / "art/garden.yaml").read_text()
        self.write("p/p.yaml", text.replace("image: ", f"image: {self.on_drive}\\art\\"))
        art = files_in(self.folder / "art")
        self.run_with(0, "fix", "p\\p.yaml", "-o", self.on_drive + "\\new\\fixed")
        self.assertEqual(files_in(self.folder / "art"), art)
        shutil.rmtree(self.folder / "art")
        self.assertEqual(self.checked(0, "new"), ["new/fixed/p.yaml"])

    def test_pictures_on_another_drive_are_named_in_full(self):
        self.copy_garden("art")
        on_c = Path(self.enterContext(tempfile.TemporaryDirectory(
            dir=Path(os.environ["WINEPREFIX"], "drive_c"))))
        self.run_with(0, "init", "art\\winter.png", "art\\autumn.png", "--positions=8,16",
                      "-o", f"C:\\{on_c.name}\\p.yaml")
        self.assertIn(f"Z:{self.folder}/art/winter.png", (on_c / "p.yaml").read_text())
        self.assertEqual(self.checked(1, f"C:\\{on_c.name}"), [f"C:/{on_c.name}/p.yaml"])

    def test_sarif_has_a_file_uri_for_a_drive(self):
        self.write("outside.yaml", WRONG)
        (self.folder / "here").mkdir()
        self.folder /= "here"
        self.assertRegex(self.run_with(1, "verify", "..\\outside.yaml", "--format=sarif"),
                         r'"file:///Z(:|%3A)/[^"]*/outside.yaml"')

    def test_longer_than_260_characters(self):
        name = "/".join(["long" * 20] * 5) + "/a.yaml"
        self.write(name, WRONG)
        self.assertEqual(self.checked(1, "."), ["./" + name])

    def test_wildcards(self):
        for name in "b.yaml A.YAML ж.yaml c.yamlx .hidden.yaml l1/p.yaml l2/q.yaml".split():
            self.write(name, GOOD)
        self.assertEqual(self.checked(0, "*.yaml"), ["A.YAML", "b.yaml", "ж.yaml"])
        self.assertEqual(self.checked(0, "l?\\*.y*l", "*\\q.yaml"),
                         ["l1/p.yaml", "l2/q.yaml", "l2/q.yaml"])
        self.assertEqual(self.checked(0, self.on_drive + "\\Ж.*"), [f"Z:{self.folder}/ж.yaml"])

    def test_a_wildcard_that_matches_nothing_is_no_pass(self):
        self.write("a.yaml", GOOD)
        self.assertIn("*.yml", self.run_with(2, "verify", "a.yaml", "*.yml"))


class Writing(InFolder):
    def test_a_report_replaces_the_last_and_leaves_no_draft(self):
        self.write("a.yaml", GOOD)
        self.write("report", "old" * 10000)
        self.run_with(0, "verify", "a.yaml", "-o", "report", "--report=json=NUL")
        self.assertEqual(files_in(self.folder), {
            "a.yaml": GOOD.encode(), "report": self.run_with(0, "verify", "a.yaml").encode()})

    def test_an_input_is_spared_under_any_spelling(self):
        self.write("été.yaml", GOOD)
        for name in "ÉTÉ.YAML", self.on_drive + "\\été.yaml", "x\\..\\été.yaml":
            self.assertIn("would overwrite", self.run_with(2, "verify", "été.yaml", "-o", name))
        self.run_with(2, "verify", "été.yaml", "-o", "été.yaml.")
        self.assertIn("two reports", self.run_with(2, "verify", ".", "-o", "r", "--report=csv=R"))
        self.assertEqual(files_in(self.folder), {"été.yaml": GOOD.encode()})

    def test_svg_is_refused_and_the_studio_named(self):
        self.write("ring.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>")
        self.write("a.yaml", "ringproof: 1\nrings: [{positions: 4, image: ring.svg}]\n")
        self.assertRegex(self.run_with(2, "verify", "a.yaml"), "without SVG.*studio.html")


class Running(InFolder):
    def start(self, *words, on_console):
        self.output, theirs = os.openpty() if on_console else os.pipe()
        self.addCleanup(os.close, self.output)
        if on_console:
            fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 50, 100, 0, 0))

        def prepare():
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            if on_console:
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)

        self.process = subprocess.Popen(
            WINDOWS + list(words), cwd=self.folder, stdout=theirs, stderr=theirs,
            stdin=theirs if on_console else subprocess.DEVNULL, start_new_session=True,
            preexec_fn=prepare, env=os.environ | {"TERM": "xterm", "NO_COLOR": ""})
        os.close(theirs)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)

    def await_words(self, words):
        seen, end = b"", time.monotonic() + 60
        while words.encode() not in seen:
            self.assertTrue(select.select([self.output], [], [], max(end - time.monotonic(), 0))[0],
                            seen)
            seen += os.read(self.output, 1) or self.fail(seen)
        return seen

    def test_a_console_gets_colour_and_letters(self):
        self.write("ж.yaml", WRONG)
        self.start("verify", "ж.yaml", on_console=True)
        self.assertRegex(self.await_words("ж.yaml"), rb"(?s)31m.*FAIL")

    def test_ctrl_c_at_the_bar_gives_no_verdict(self):
        self.write("a.yaml", ENDLESS)
        self.start("verify", "a.yaml", "--engine=raster", "--exhaustive", "-o", "r",
                   on_console=True)
        self.await_words("░")
        self.assertGreater(len(os.listdir(f"/proc/{self.process.pid}/task")),
                           len(os.sched_getaffinity(0)))  # one for each core, and the alarm
        os.write(self.output, b"\x03")
        self.assertEqual(self.process.wait(60), CTRL_C_STATUS)
        self.assertEqual(list(files_in(self.folder)), ["a.yaml"])

    def test_watch_sees_every_kind_of_change(self):
        self.write("живо/a.yaml", GOOD)
        self.start("verify", "живо\\", "--watch", on_console=False)
        self.await_words("PASS живо/a.yaml")
        self.write("живо/a.yaml", WRONG)
        self.await_words("FAIL живо/a.yaml")
        self.write("saved", GOOD)
        (self.folder / "saved").replace(self.folder / "живо/a.yaml")
        self.await_words("PASS живо/a.yaml")
        self.write("живо/new/b.yaml", WRONG)
        self.await_words("FAIL живо/new/b.yaml")
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(60), CTRL_C_STATUS)


class Library(InFolder):
    def test_the_example_links_to_the_dll_by_either_file(self):
        self.write("a.yaml", WRONG)
        shutil.copy(UNPACKED / "lib/ringproof.dll", self.folder)
        subprocess.check_call(["x86_64-w64-mingw32-dlltool", "-d", UNPACKED / "lib/ringproof.def",
                               "-l", "made.a"], cwd=self.folder)
        for library in UNPACKED / "lib/libringproof.dll.a", "made.a":
            subprocess.check_call(["x86_64-w64-mingw32-gcc-posix", "-I", UNPACKED / "include",
                                   UNPACKED / "examples/check_file.c", library, "-o", "check.exe"],
                                  cwd=self.folder)
            self.assertIn("FAIL a.yaml", self.run_with(1, "a.yaml", program=["wine", "check.exe"]))
