"""Uses the HTML report in headless Chromium, opened as a file. RINGPROOF names the program."""
import json
import math
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

SAMPLES = Path(__file__).parents[2] / "samples"
MAP = SAMPLES / "small-map.yaml"
INK = SAMPLES / "ink" / "ink.yaml"
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--force-prefers-reduced-motion", "--window-size=1300,1000"]

# The rider must ride from one door to the other, and loses if it spends its key on A.
RIDE = """ringproof: 1
walker: rides
legend: {A: {spends: true}, B: {needs: a, spends: true}}
rings:
  - {positions: 1, map: "####.###\\n####B###\\n####.###"}
  - {positions: 2, map: ".#######\\n.aA.####\\n.#######"}
  - {positions: 1, map: ".#######"}
"""

# The board without its marks is drawn on a canvas. The answer is the route's length, and how much
# of it lies on dark pixels, which are wall in the puzzles that this is asked of.
ROUTE_ON_WALLS = """
const done = arguments[0], board = document.querySelector(".board"), art = board.cloneNode(true);
const line = board.querySelector(".line"), box = board.viewBox.baseVal;
art.querySelectorAll(".route, .spot, .chosen, .key").forEach(mark => mark.remove());
art.querySelectorAll(".paper").forEach(paper => paper.setAttribute("fill", "white"));
art.querySelectorAll(".turning").forEach(part => {
  part.setAttribute("transform", part.style.transform.replace("deg", ""));
  part.removeAttribute("style");
});
const image = new Image(), canvas =
  new OffscreenCanvas(box.width, box.height).getContext("2d", {willReadFrequently: true});
image.onload = () => {
  canvas.drawImage(image, 0, 0, box.width, box.height);
  let dark = 0;
  for (let at = 0; at < line.getTotalLength(); at++) {
    const {x, y} = line.getPointAtLength(at);
    dark += Math.max(...canvas.getImageData(x - box.x, y - box.y, 1, 1).data.slice(0, 3)) < 100;
  }
  done([line.getTotalLength(), dark]);
};
image.src = "data:image/svg+xml," + encodeURIComponent(new XMLSerializer().serializeToString(art));
"""


class PageTest(unittest.TestCase):
    browser: Any

    @classmethod
    def setUpClass(cls) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or "chromium"
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        cls.browser = webdriver.Chrome(service=Service("chromedriver"), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def tearDown(self) -> None:
        """An exception, or anything that the policy blocks, is logged."""
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, *arguments: str | Path) -> Any:
        """Shows the page, and returns the first puzzle of the same run's JSON report."""
        page = self.folder / "report.html"
        run = subprocess.run([os.environ["RINGPROOF"], "verify", *arguments, "--html", page,
                              "--format", "json"], capture_output=True, check=False)
        self.browser.get(page.as_uri())
        return json.loads(run.stdout)["puzzles"][0]

    def write(self, text: str, name: str = "puzzle.yaml") -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def all(self, selector: str) -> Any:
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector: str) -> str:
        return str(self.all(selector)[0].text)

    def pick(self, state: list[int]) -> None:
        self.all(f'[data-state="{str(state)[1:-1]}"]')[0].click()

    def turn_of(self, ring: int) -> float:
        style = self.all(f'[data-ring="{ring}"]')[0].get_attribute("style")
        return float(re.findall(r"rotate\((.*)deg\)", style)[0]) % 360

    def test_a_pass_in_doubt_is_no_clean_pass(self) -> None:
        self.open(SAMPLES / "keys.yaml")
        self.assertEqual(self.text(".title .badge.good"), "Passes")
        doubt = {"id": "cut-1f3a", "line": 6, "state": [1, 2, 0], "message": "<b>Two rims?"}
        page = (self.folder / "report.html").read_text(encoding="utf-8").replace(
            '"doubts": []', f'"doubts": [{json.dumps(doubt)}]')
        self.browser.get(self.write(page, "passes.html").as_uri())
        self.assertEqual(self.text(".title .badge.unsure"), "Passes, but with 1 doubt")
        self.assertEqual(self.text("#status"), "[1, 2, 0] Not solved (doubt 1 would change that)")
        self.assertRegex(self.text(".group"), r"(?s)line 6.*<b>Two rims.*accept: \[cut-1f3a]")
        failing = page.replace('"ok": true', '"ok": false')
        self.browser.get(self.write(failing, "fails.html").as_uri())
        self.assertEqual(self.text(".title .badge.bad"), "Fails only for 1 doubt")

    def test_the_moves_are_the_controls(self) -> None:
        self.open(SAMPLES / "linked.yaml")
        status, sequence = (self.browser.find_element(By.ID, id) for id in ("status", "sequence"))
        self.assertEqual(status.text, "[5, 0, 0] Not solved")
        for _ in range(3):
            self.browser.find_element(By.CSS_SELECTOR, "[data-move='0']").click()
        self.browser.find_element(By.CSS_SELECTOR, "[aria-label='Move 2 back']").click()
        self.assertEqual(status.text, "[2, 7, 0] Solved, as intended")
        self.assertEqual(sequence.text, "4 moves from the start: move 1 ×3, move 2 back.")
        self.browser.find_element(By.ID, "restart").click()
        self.browser.find_element(By.CLASS_NAME, "board").send_keys(Keys.ARROW_RIGHT)
        self.assertEqual(status.text, "[0, 11, 0] Not solved")

    def test_picking_a_solution_turns_the_rings_and_draws_its_route_on_the_floor(self) -> None:
        for file in MAP, INK:
            puzzle = self.open(file)
            self.assertGreater(len(puzzle["solutions"]), 1)
            offending = {str(route["example"]): sum(door["offending"] for door in route["doors"])
                         for route in puzzle["routes"]}
            for solution in puzzle["solutions"]:
                self.pick(solution["state"])
                verdict = "as intended" if solution["intended"] else "but unwanted"
                self.assertIn(f'{solution["state"]} Solved, {verdict}', self.text("#status"))
                for i, position in enumerate(solution["state"]):
                    self.assertAlmostEqual(self.turn_of(i),
                                           360 * position / puzzle["rings"][i]["positions"])
                self.assertEqual(len(self.all(".door")), offending.get(str(solution["state"]), 0))
                length, on_walls = self.browser.execute_async_script(ROUTE_ON_WALLS)
                self.assertGreater(length, 300)
                self.assertEqual(on_walls, 0, (file, solution))

    def test_groups_name_their_offending_doors(self) -> None:
        routes = self.open(INK)["routes"]
        self.assertEqual(len(self.all(".group")), len(routes))
        for group, route in zip(self.all(".group"), routes):
            for door in route["doors"]:
                place = "ink.png ({x}, {y})".format(**door["source"])
                self.assertTrue(place in group.text or not door["offending"])
        self.assertTrue(self.all(".group li"))

    def test_keys_and_fields_turn_rings(self) -> None:
        self.open(MAP)
        self.pick([3, 9, 0])
        self.all(".board")[0].send_keys(Keys.LEFT)
        self.assertEqual(self.text("#status"), "[2, 9, 0] Not solved")
        self.assertFalse(self.all(".route"))
        self.all(".board")[0].send_keys(Keys.UP, *[Keys.RIGHT] * 10)
        self.assertEqual(self.text("#status"), "[2, 7, 0] Solved, as intended")
        self.all(".dials input")[0].send_keys(Keys.UP)
        self.assertEqual(self.text("#status"), "[3, 7, 0] Not solved")

    def test_a_dragged_ring_follows_the_mouse_whatever_its_direction(self) -> None:
        for direction, position in ("clockwise", 3), ("counterclockwise", 9):
            self.open(self.write(f"{MAP.read_text()}direction: {direction}\n", direction + ".yaml"))
            field = self.all(".dials input")[1]
            field.send_keys(Keys.CONTROL, "a", Keys.NULL, "0", Keys.ENTER)
            board = self.all(".board")[0]
            radius = 0.35 * min(board.size.values())
            mouse = webdriver.ActionChains(self.browser, duration=0)
            for degrees in 0, 30, 60, 90:
                angle = math.radians(degrees)
                mouse.move_to_element_with_offset(board, round(radius * math.sin(angle)),
                                                  round(-radius * math.cos(angle)))
                if degrees == 0:
                    mouse.click_and_hold()
            mouse.release().move_to_element_with_offset(board, 0, round(radius)).perform()
            self.assertEqual(field.get_attribute("value"), str(position))
            self.assertAlmostEqual(self.turn_of(1), 90)

    def test_a_cut_list_cannot_tell(self) -> None:
        self.open(MAP, "--limit", "1")
        self.assertIn("unwanted", self.text("#status"))
        self.all(".board")[0].send_keys(Keys.LEFT)
        self.assertIn("Cannot tell", self.text("#status"))

    def test_missing_states_and_warnings_show(self) -> None:
        self.open(self.write(MAP.read_text() + "  - [0, 0, 0]\n"))
        self.pick([0, 0, 0])
        self.assertIn("though it is meant to be", self.text("#status"))
        shutil.copy(INK.with_suffix(".png"), self.folder)
        puzzle = self.open(self.write(INK.read_text()), "--near", "60")
        self.assertIn(puzzle["warnings"][0], self.text("main"))

    def test_several_puzzles_get_a_table(self) -> None:
        self.open(MAP, SAMPLES / "vault", self.write("ringproof: 1\nringz: []\n"))
        self.assertEqual(len(self.all("tbody tr")), 3)
        for name, wanted in ("puzzle.yaml", "main .message"), ("ault", ".board image"):
            self.browser.find_element(By.PARTIAL_LINK_TEXT, name).click()
            WebDriverWait(self.browser, 30).until(lambda _: name in self.browser.title)
            self.assertTrue(self.all(wanted))
        self.assertIn("ringz", self.text("tbody"))

    def test_names_stay_text(self) -> None:
        name = "</script><!--<script><b>&amp; {{script}} \"é' \\ $&"
        text = MAP.read_text().replace("Small map", json.dumps(name))
        text = text.replace("- positions: 6", f"- name: {json.dumps(name)}\n    positions: 6")
        self.open(self.write(text, "<i>.yaml"))
        self.assertEqual(self.text("h1"), name)
        self.assertIn(name, self.text(".dials"))
        self.assertIn("<i>.yaml", self.text(".title"))
        self.assertEqual(len(self.all("script")), 3)

    def test_the_policy_blocks_what_is_not_the_page_s_own(self) -> None:
        self.open(MAP)
        shutil.copy(INK.with_suffix(".png"), self.folder)
        self.assertEqual(self.browser.execute_async_script(
            "const [done] = arguments;"
            "document.onsecuritypolicyviolation = event => done(event.effectiveDirective);"
            "new Image().src = 'ink.png';"), "img-src")
        self.browser.get_log("browser")

    def test_maps_too_large_to_draw_still_turn(self) -> None:
        rows = "\\n".join(["." + "#" * 999] * 500)
        self.open(self.write(f'ringproof: 1\nrings: [{{positions: 4, map: "{rows}"}}]\n'
                             "solutions: [[0]]\n"))
        self.assertIn("too large to draw", self.text(".stage"))
        self.assertTrue(self.all(".line"))
        self.all(".board")[0].send_keys(Keys.RIGHT)
        self.assertAlmostEqual(self.turn_of(0), 180)

    def test_gates_open_for_the_route_and_shut_when_a_ring_turns(self) -> None:
        self.open(SAMPLES / "keys.yaml")
        self.pick([3, 4, 0])
        self.assertEqual(sorted(key.text for key in self.all(".turning .key text")), ["a", "b"])
        self.assertEqual(len(self.all(".turning .opened .bars")), 2)
        self.all(".board")[0].send_keys(Keys.RIGHT)
        self.assertEqual(len(self.all(".bars")), 2)
        self.assertFalse(self.all(".opened"))

    def test_a_game_is_stepped_through(self) -> None:
        play = self.open(self.write(RIDE))["play"]
        self.assertEqual(self.text("#faults"), "As a game it fails: a trap after 0 moves.")
        self.assertNotRegex(self.text("main"), "No state is solved|Unwanted")
        last = len(play["trap"]["steps"])
        self.all("body")[0].send_keys(Keys.RIGHT * (last + 1))
        self.assertRegex(self.text("#step"), f"Trap, step {last} of {last}: open gate A.* Trapped")
        self.assertEqual([len(self.all(mark)) for mark in (".trapped", ".taken", ".opened .bars")],
                         [1, 1, 1])
        move = [step["kind"] for step in play["win"]["steps"]].index("move") + 1
        self.all(f'[data-name="win {move}"]')[0].click()
        self.assertAlmostEqual(self.turn_of(1), 180)
        self.assertTrue(self.all('[data-ring="1"] .walker'))
        self.all("#next")[0].click()
        self.assertTrue(self.all('[data-ring="0"] .walker'))
        self.assertEqual(self.browser.execute_async_script(ROUTE_ON_WALLS)[1], 0)

    def test_rings_keep_to_their_stops_and_their_direction(self) -> None:
        rings = "rings: [{positions: 8, travel: 7..1, map: '.#'}, {positions: 8, map: '.#'}]\n"
        self.open(self.write(f"ringproof: 1\nreversible: false\n{rings}"))
        self.all(".board")[0].send_keys(Keys.RIGHT * 3, Keys.LEFT, Keys.UP, Keys.LEFT)
        self.all(".dials input")[0].send_keys(Keys.CONTROL, "a", Keys.NULL, "4", Keys.ENTER)
        self.assertIn("[1, 0]", self.text("#status"))
        self.open(self.write(f"ringproof: 1\nreversible: false\nmoves: [[1, 2]]\n{rings}"))
        move, = self.all("span button")
        move.click()
        self.assertIn("[1, 2]", self.text("#status"))
        self.assertFalse(move.is_enabled())

    def test_a_free_ring_has_routes_and_no_verdict_between_them(self) -> None:
        self.open(self.write(
            "ringproof: 1\nsolutions: [[0, 0]]\nrings:\n- {positions: free, map: '.###.###'}\n"
            "- {positions: 1, map: '.#######'}\n"))
        self.assertEqual(self.text("#status"), "[180, 0] Solved, but unwanted (route 1)")
        self.assertEqual(self.text(".ranges"), "Open with Ring 1 from 135° to 225°.")
        self.assertEqual(len(self.all(".door")), 2)
        self.all(".dials input")[0].send_keys(Keys.CONTROL, "a", Keys.NULL, "22.5", Keys.ENTER)
        self.assertIn("[22.5, 0] Cannot tell", self.text("#status"))
        self.assertAlmostEqual(self.turn_of(0), 22.5)
