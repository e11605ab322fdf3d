/* The page that `verify --html` writes, and with it the viewer. */
import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {pathToFileURL} from "node:url";
import {drag, onScreen, PHONE, polar, sample, verify} from "./browser.js";
import {count, pageTest, press, says, turns, type} from "./fixture.js";

const MAP = readFileSync(sample("small-map.yaml"), "utf8");
/** The rider must ride from one door to the other, and loses if it spends its key on A. */
const RIDE = String.raw`ringproof: 1
walker: rides
legend: {A: {spends: true}, B: {needs: a, spends: true}}
rings:
  - {positions: 1, map: "####.###\n####B###\n####.###"}
  - {positions: 2, map: ".#######\n.aA.####\n.#######"}
  - {positions: 1, map: ".#######"}
`;

let pages = 0;

/** Shows the page, and gives the first puzzle of the same run's JSON report. */
async function open({page, folder}, ...words) {
  const path = join(folder, `report-${++pages}.html`);
  const puzzle = verify(...words, "--html", path);
  await page.goto(pathToFileURL(path).href);
  await page.waitForSelector("h1");
  return puzzle;
}

const pick = (page, state) =>
  page
    .locator(`[data-state="${state.join(", ")}"]`)
    .first()
    .click();

/** The route's length, and how much of it lies on dark pixels, which are wall in these puzzles. */
function routeOnWalls(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const [line, canvas] = [
      document.querySelector(".line"),
      document.querySelector(".board canvas"),
    ];
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const {data} = copy.getImageData(0, 0, canvas.width, canvas.height);
    const box = line.ownerSVGElement.viewBox.baseVal;
    let dark = 0;
    for (let at = 0; at < line.getTotalLength(); at++) {
      const {x, y} = line.getPointAtLength(at);
      const [column, row] = [x - box.x, y - box.y].map(from =>
        Math.floor((from * canvas.width) / box.width),
      );
      const pixel = 4 * (row * canvas.width + column);
      dark += data[pixel + 3] > 0 && Math.max(...data.slice(pixel, pixel + 3)) < 125;
    }
    return [line.getTotalLength(), dark];
  });
}

pageTest("a picked solution turns the rings, and its route keeps to the floor", async given => {
  const {page} = given;
  for (const file of ["small-map.yaml", "ink/ink.yaml"]) {
    const puzzle = await open(given, sample(file));
    assert.ok(puzzle.solutions.length > 1);
    for (const {state, intended} of puzzle.solutions) {
      await pick(page, state);
      await says(
        page,
        "#status",
        `[${state.join(", ")}] Solved, ${intended ? "as intended" : "but unwanted"}`,
      );
      assert.deepEqual(
        await turns(page),
        state.map((position, i) => (360 * position) / puzzle.rings[i].positions),
      );
      const route = puzzle.routes.find(({example}) => String(example) === String(state));
      const hasCircles = (await count(page, ".door.number")) > 0;
      if (route || intended) assert.equal(hasCircles, route?.kind === "offending_doors");
      const [length, onWalls] = await routeOnWalls(page);
      assert.ok(length > 300);
      assert.equal(onWalls, 0);
    }
  }
});

pageTest(
  "with a baseline, the new faults stand apart from the known and the fixed",
  async given => {
    const level = map => `ringproof: 2
solutions: [[0, 0]]
rings: [{positions: 8, map: "${map}"}, {positions: 1, map: ".#######"}]
`;
    const shipped = verify(given.write("level.yaml", level(".#.#.###")));
    const baseline = given.write("base.json", JSON.stringify({ringproof: 1, puzzles: [shipped]}));
    await open(given, given.write("level.yaml", level(".#.###.#")), "--baseline", baseline);
    for (const kind of ["New", "Known", "Fixed"])
      await says(given.page, ".card", `${kind}: 1 unwanted solution.`);
    const added = given.page.locator(".card", {hasText: "New unwanted solutions"});
    assert.equal(await added.locator("[data-state]").getAttribute("data-state"), "2, 0");
  },
);

pageTest("a route goes through the gap between two doors that barely overlap", async given => {
  const ring = positions => `{positions: ${positions}, map: "..######\\n..######"}`;
  const text = `ringproof: 2\nsolutions: [[0, 0]]\nrings: [${ring(24)}, ${ring(1)}]\n`;
  await open(given, given.write("slide.yaml", text));
  for (const position of [5, 19]) {
    await type(given.page, "#ring-0", position);
    await says(given.page, "#status", "Solved");
    assert.equal((await routeOnWalls(given.page))[1], 0);
  }
});

pageTest(
  "the doors listed are the picked state's, under the numbers on their circles",
  async given => {
    const {page} = given;
    const {routes, solutions} = await open(given, sample("garden/garden.yaml"));
    const listed = () => page.locator(".group").first().locator(".places li").allTextContents();
    const first = await listed();
    for (const {source, offending} of routes[0].doors)
      assert.equal(
        first.some(item => item.includes(`(${source.x}, ${source.y})`)),
        offending,
      );
    await pick(page, solutions.filter(({intended}) => !intended)[3].state);
    assert.notDeepEqual(await listed(), first);
    const numbers = new Set(await page.locator(".group").first().locator(".tag").allTextContents());
    assert.equal(await count(page, ".door.number"), numbers.size);
    assert.deepEqual(await page.locator(".door.number").allTextContents(), [...numbers]);
  },
);

pageTest("the address holds the puzzle and the state, and Back returns to them", async given => {
  const {page} = given;
  await open(given, sample("small-map.yaml"), sample("ferry.yaml"));
  await pick(page, [2, 7, 0]);
  const address = page.url();
  assert.match(address, /#puzzle=.*small-map\.yaml&state=2,7,0$/);
  await page.click("text=The ferry");
  await page.click('[data-step="win 3"]');
  await page.reload();
  await says(page, "#status", "Win, step 3 of");
  await page.goBack();
  await page.goBack();
  await says(page, "#status", "[2, 7, 0] Solved, as intended");
  await page.goto(address.replace(/#.*/, "#2"));
  await says(page, "h1", "The ferry");
});

pageTest("keys and fields turn rings, and a position that is none is refused", async given => {
  const {page} = given;
  await open(given, sample("small-map.yaml"));
  await page.focus(".board");
  await press(page, "ArrowLeft");
  await says(page, "#status", "[2, 9, 0] Not solved");
  assert.equal(await count(page, ".route"), 0);
  await press(page, "ArrowUp", ...Array(10).fill("ArrowRight"));
  await says(page, "#status", "[2, 7, 0] Solved, as intended");
  await type(page, "#ring-0", 6);
  await says(page, "#problem", "Ring 1 has the positions 0 to 5.");
  await says(page, "#status", "[2, 7, 0]");
});

pageTest(
  "a ring follows the pointer whatever its direction and moves, on a board that stays",
  async given => {
    const {page, write} = given;
    for (const more of [
      "",
      "direction: counterclockwise",
      "moves: [[1, 2, 0]]",
      "moves: [[1, 11, 0], [1, 0, 0]]",
    ]) {
      await open(given, write("turned.yaml", `${MAP}${more}\n`));
      const [box, before] = [await page.locator(".board").boundingBox(), await turns(page)];
      await drag(page, ...[0, 40, 80, 120].map(angle => polar(300, angle)));
      assert.equal(((await turns(page))[1] - before[1] + 360) % 360, 120, more);
      assert.deepEqual(await page.locator(".board").boundingBox(), box);
    }
  },
);

pageTest("the moves are the controls, and say what they turn", async given => {
  const {page} = given;
  await open(given, sample("linked.yaml"));
  await says(page, "#status", "[5, 0, 0] Not solved");
  await says(page, "#move-0", "ring 1 ↻ 1, ring 2 ↺ 1");
  for (const id of ["#move-0", "#move-0", "#move-0", "#back-1"]) await page.click(id);
  await says(page, "#status", "[2, 7, 0] Solved, as intended");
  await says(page, "#details", "4 moves from the start: move 1 ×3, move 2 back.");
  await page.click("#restart");
  await says(page, "#status", "[5, 0, 0]");
});

pageTest("rings keep to their stops and their direction", async given => {
  const {page, write} = given;
  const rings = "rings: [{positions: 8, travel: 7..1, map: '.#'}, {positions: 8, map: '.#'}]\n";
  await open(given, write("stops.yaml", `ringproof: 1\nreversible: false\n${rings}`));
  await page.focus(".board");
  await press(page, "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowLeft");
  await type(page, "#ring-0", 4);
  await says(page, "#status", "[1, 0]");
  await open(
    given,
    write("stops.yaml", `ringproof: 1\nreversible: false\nmoves: [[1, 2]]\n${rings}`),
  );
  await page.click("#move-0");
  await says(page, "#status", "[1, 2]");
  assert.equal(await page.getAttribute("#move-0", "aria-disabled"), "true");
});

pageTest("a cut list keeps the intended solution, and cannot tell of others", async given => {
  const {page} = given;
  await open(given, sample("small-map.yaml"), "--limit", "1");
  await pick(page, [2, 7, 0]);
  await says(page, "#status", "Solved, as intended");
  assert.equal(await count(page, ".route"), 1);
  await type(page, "#ring-0", 0);
  await says(page, "#status", "Cannot tell");
});

pageTest("a missing solution shows where the walker is stuck", async given => {
  await open(given, given.write("missing.yaml", `${MAP}  - [2, 6, 0]\n`));
  await says(given.page, "#status", "[2, 6, 0] Not solved, though it is meant to be");
  await says(given.page, "#details", "The walker stops at the outer edge of ring");
  await says(given.page, ".stuck", "stuck here");
});

pageTest("a puzzle that starts solved says so", async given => {
  await open(given, given.write("solved.yaml", `${MAP}allowed: [[3, 9, 0]]\ninitial: [2, 7, 0]\n`));
  await says(given.page, "#faults", "It fails: it is solved before the first move.");
  await says(given.page, "#status", "Play starts here, and it is solved already");
});

pageTest("keys have their names and their order", async given => {
  const text = readFileSync(sample("keys.yaml"), "utf8");
  await open(given, given.write("keys.yaml", `${text}legend: {a: {name: Moon}, b: {name: Sun}}\n`));
  await says(given.page, "#details", "The route fetches Moon, then Sun.");
  await says(given.page, ".key .label", "2nd: Sun");
});

pageTest("a pass in doubt is no clean pass", async given => {
  const {page, write} = given;
  await open(given, sample("keys.yaml"));
  await says(page, ".title .badge.good", "Passes");
  const doubt = {id: "cut-1f3a", line: 6, state: [1, 2, 0], message: "<b>Two rims?"};
  const html = readFileSync(new URL(page.url().replace(/#.*/, "")), "utf8").replace(
    '"doubts": []',
    `"doubts": [${JSON.stringify(doubt)}]`,
  );
  await page.goto(pathToFileURL(write("passes.html", html)).href);
  await says(page, ".title .badge.unsure", "Passes, but with 1 doubt");
  await says(page, "#status", "[1, 2, 0] Not solved (doubt 1 would change that)");
  await says(page, ".group", /line 6.*<b>Two rims.*accept: \[cut-1f3a]/);
  await page.goto(
    pathToFileURL(write("fails.html", html.replaceAll('"ok": true', '"ok": false'))).href,
  );
  await says(page, ".title .badge.bad", "Fails only for 1 doubt");
});

pageTest("the table tells like names apart, and mentions skipped files and errors", async given => {
  const {page, write, folder} = given;
  for (const path of ["levels/a/maze.yaml", "levels/b/maze.yaml"])
    write(path, MAP.replace(/^name:.*/m, ""));
  write("levels/settings.yaml", "volume: 11\n");
  write("levels/typo.yaml", "ringproof: 1\nringz: []\n");
  await open(given, join(folder, "levels"));
  const names = await page.locator("tbody a").allTextContents();
  assert.deepEqual(
    names.map(name => name.split("levels/")[1]),
    ["a/maze.yaml", "b/maze.yaml", "typo.yaml"],
  );
  await says(page, "#summary", "1 other YAML or JSON file was skipped");
  await page.locator("tbody a").last().click();
  await says(page, "main .message code", "ringz");
  assert.doesNotMatch(await page.innerText("body"), /`/);
});

pageTest("names stay text, and the policy blocks what is not the page's own", async given => {
  const {page, write, logged} = given;
  const name = `</script><!--<script><b>&amp; {{script}} "é' \\ $&`;
  const quoted = () => JSON.stringify(name);
  const text = MAP.replace("Small map", quoted).replace(
    "- positions: 6",
    () => `- name: ${quoted()}\n    positions: 6`,
  );
  await open(given, write("<i>.yaml", text));
  assert.equal(await page.textContent("h1"), name);
  await says(page, ".controls", name);
  await says(page, ".title", "<i>.yaml");
  assert.equal(await count(page, "script"), 3);
  const blocked = await page.evaluate(
    () =>
      new Promise(resolve => {
        document.onsecuritypolicyviolation = event => resolve(event.effectiveDirective);
        new Image().src = "art.png";
      }),
  );
  assert.equal(blocked, "img-src");
  logged.length = 0;
});

pageTest("maps that are too large to draw still turn", async given => {
  const rows = Array(500)
    .fill(`.${"#".repeat(999)}`)
    .join("\\n");
  await open(
    given,
    given.write(
      "large.yaml",
      `ringproof: 1\nrings: [{positions: 4, map: "${rows}"}]\nsolutions: [[0]]\n`,
    ),
  );
  await says(given.page, "#details", "too large to draw");
  await given.page.click("#turn-0-1");
  assert.deepEqual(await turns(given.page), [180]);
});

pageTest("a game is stepped through", async given => {
  const {page} = given;
  const {play} = await open(given, given.write("ride.yaml", RIDE));
  await says(page, "#faults", "It fails: a trap after 0 moves.");
  const last = play.trap.steps.length;
  await press(page, ...Array(last + 1).fill("ArrowRight"));
  await says(page, "#status", new RegExp(`Trap, step ${last} of ${last}: open gate A.* Trapped`));
  assert.deepEqual([await count(page, ".trapped"), await count(page, ".key")], [1, 0]);
  await page.click(
    `[data-step="win ${play.win.steps.findIndex(({kind}) => kind === "move") + 1}"]`,
  );
  assert.deepEqual(await turns(page), [0, 180, 0]);
  await page.click("#next");
  assert.equal((await routeOnWalls(page))[1], 0);
});

pageTest("a free ring has routes, and no verdict between them", async given => {
  const {page, write} = given;
  const rings = "rings: [{positions: free, map: '.###.###'}, {positions: 1, map: '.#######'}]";
  await open(given, write("free.yaml", `ringproof: 1\nsolutions: [[0, 0]]\n${rings}\n`));
  await says(page, "#status", "[180, 0] Solved, but unwanted (route 1)");
  await says(page, ".ranges", "Open with Ring 1 from 135° to 225°.");
  await type(page, "#ring-0", 22.5);
  await says(page, "#status", "[22.5, 0] Cannot tell");
  assert.deepEqual(await turns(page), [22.5, 0]);
});

pageTest(
  "on a phone the board stays in sight, buttons fit a finger, and a pinch zooms",
  async given => {
    const {page} = given;
    await open(given, sample("garden/garden.yaml"), sample("linked.yaml"));
    await page.locator(".states button[data-state]").last().tap();
    const {y, height} = await page.locator(".board").boundingBox();
    assert.ok(y >= 0 && y + height < PHONE.viewport.height);
    const sizes = await page.$$eval("button:not([hidden] *, [hidden])", all =>
      all.map(own => own.offsetHeight),
    );
    assert.ok(Math.min(...sizes) >= 44);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );

    const [before, view] = [await turns(page), await page.getAttribute(".board > svg", "viewBox")];
    const [x, middle] = await onScreen(page, [0, 0]);
    const touch = await page.context().newCDPSession(page);
    const send = (type, ...points) =>
      touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([right, down], id) => ({x: x + right, y: middle + down, id})),
      });
    await send("touchStart", [60, 0]);
    await send("touchMove", [55, 30]);
    await send("touchStart", [55, 30], [-60, 0]);
    await send("touchMove", [100, 80], [-100, -80]);
    await send("touchEnd");
    assert.deepEqual(await turns(page), before);
    assert.notEqual(await page.getAttribute(".board > svg", "viewBox"), view);
  },
  PHONE,
);
