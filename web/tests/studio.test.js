/* The studio, used as a designer would, and held against the command. */
import assert from "node:assert/strict";
import {readdirSync, readFileSync} from "node:fs";
import {dirname, join} from "node:path";
import {gzipSync} from "node:zlib";
import {unzipSync, zipSync} from "fflate";
import {drag, onScreen, PHONE, polar, sample, settled, STUDIO, verify} from "./browser.js";
import {count, pageTest, press, says, type} from "./fixture.js";

const SPRITES = ["summer", "winter", "autumn"].map(name => sample(`garden/${name}.png`));
const MAP = readFileSync(sample("small-map.yaml"), "utf8");

function withArt(file) {
  const art = readdirSync(dirname(file)).filter(name => name.endsWith(".png"));
  return [file, ...art.map(name => join(dirname(file), name))];
}

async function click(page, ...selectors) {
  for (const selector of selectors) {
    await page.click(selector);
    await settled(page);
  }
}

async function give(page, ...files) {
  if (page.url() === "about:blank") await page.goto(STUDIO);
  await page.setInputFiles("#files", files);
  await settled(page);
}

async function openSample(page, name) {
  await page.goto(STUDIO);
  await click(page, `[data-sample="${name}"]`);
}

async function dragged(page, ...points) {
  await drag(page, ...points);
  await settled(page);
}

const solved = page => page.textContent("#count-solved");

/** Unpacks the download, and gives the path of its puzzle file. */
async function download({page, write}) {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const [name, bytes] = [saved.suggestedFilename(), readFileSync(await saved.path())];
  const entries = name.endsWith(".zip") ? Object.entries(unzipSync(bytes)) : [[name, bytes]];
  return entries.map(([own, content]) => write(`download/${own}`, content))[0];
}

const downloadedText = async given => readFileSync(await download(given), "utf8");

async function assertSameVerdict(page, file) {
  const puzzle = verify(file);
  await click(page, "#tab-check");
  const doubts = puzzle.doubts.length > 0 ? `.* ${puzzle.doubts.length} doubts?` : "";
  assert.match(
    await page.textContent("#verdict"),
    new RegExp(`^${puzzle.ok ? "Passes" : "Fails"}${doubts}$`),
  );
  assert.equal(await solved(page), Number(puzzle.solved).toLocaleString("en"));
  return puzzle;
}

pageTest("its verdicts on the samples are the command's", async ({page}) => {
  for (const name of [
    "garden/garden",
    "vault/vault",
    "ink/ink",
    "linked",
    "small-map",
    "keys",
    "ferry",
  ]) {
    await give(page, ...withArt(sample(`${name}.yaml`)));
    const {solutions} = await assertSameVerdict(page, sample(`${name}.yaml`));
    for (const more of await page.locator(".more").all()) await more.click();
    const shown = await page.$$eval("[data-state]", all => all.map(({dataset}) => dataset.state));
    assert.deepEqual(new Set(shown), new Set(solutions.map(({state}) => state.join(", "))), name);
  }
});

pageTest("three sprites become a repaired puzzle that the command passes", async given => {
  const {page} = given;
  await give(page, ...SPRITES);
  assert.equal(await solved(page), "304");
  await click(page, "#confirm");
  for (const [ring, position] of [3, 11, 20].entries()) await type(page, `#ring-${ring}`, position);
  await click(page, "#mark-meant", "#symmetry", "#repair");
  assert.equal(await count(page, ".board .added.number"), await count(page, ".places.added li"));
  await says(page, ".next", "with them it passes, and has 8 solutions");
  await click(page, "#discard");
  assert.equal(await solved(page), "304");
  await click(page, "#repair", "#accept");
  const {ok, solutions} = await assertSameVerdict(page, await download(given));
  assert.ok(ok && solutions.some(({state}) => String(state) === "3,11,20"));
});

pageTest("a position that is being typed outlasts a new verdict", async ({page}) => {
  await give(page, ...SPRITES);
  await page.focus("#ring-2");
  await page.keyboard.press("Control+A");
  await page.keyboard.type("17");
  await page.dispatchEvent("#mark-any", "click");
  await page.waitForSelector(".next-good");
  await settled(page);
  assert.equal(await page.inputValue("#ring-2"), "17");
});

pageTest("a level that only has to be solvable passes as it is", async given => {
  const {page} = given;
  await give(page, ...SPRITES);
  await click(page, "#confirm", "#mark-any");
  const {ok, solved: count} = await assertSameVerdict(page, await download(given));
  assert.deepEqual([ok, count], [true, "304"]);
});

pageTest(
  "paint changes the count, is undone and redone, and outlasts a reload and a newer export",
  async given => {
    const {page, write} = given;
    await openSample(page, "garden.yaml");
    await click(page, "#tab-paint");
    // Across the one door that most unwanted solutions take, on a ring that stands turned.
    await dragged(page, polar(90, 165), polar(90, 180), polar(90, 195));
    const painted = await solved(page);
    assert.equal(painted, "4");
    await click(page, "#undo");
    assert.equal(await solved(page), "14");
    await press(page, "Control+y");
    await settled(page);
    await page.reload();
    await settled(page);
    assert.equal(await solved(page), painted);
    await give(page, write("winter.png", readFileSync(sample("garden/winter.png"))));
    await says(page, "#notices", "winter.png was replaced. What you painted");
    assert.equal((await assertSameVerdict(page, await download(given))).solved, painted);
    await click(page, "#undo", "#undo");
    assert.equal(await solved(page), "14");
  },
);

pageTest("undo and download wait for the strokes that are on their way", async given => {
  const {page} = given;
  await openSample(page, "vault.yaml");
  await click(page, "#tab-paint", "#tool-erase");
  const erase = angle => drag(page, polar(100, angle), polar(420, angle));
  await erase(0);
  await erase(270);
  const two = verify(await download(given)).solved;
  await settled(page);
  assert.equal(await solved(page), two);
  await erase(90);
  await press(page, "Control+z");
  await settled(page);
  assert.equal(await solved(page), two);
  await click(page, "#redo");
  assert.ok(Number(await solved(page)) > Number(two));
});

pageTest("a state that no wall stops can be allowed, and the rest repaired", async given => {
  const {page} = given;
  await openSample(page, "ink.yaml");
  await click(page, "#repair");
  assert.equal(await count(page, "#intend-routes"), 0);
  await click(page, "#allow", "#accept");
  assert.ok((await assertSameVerdict(page, await download(given))).ok);
});

pageTest("a map is erased by pointer and painted by keys", async given => {
  const {page, write} = given;
  await give(
    page,
    write("wall.yaml", "ringproof: 2 # kept\nrings:\n  - {positions: 2, map: '####'}\n"),
  );
  await click(page, "#tab-paint", "#tool-erase");
  await dragged(page, polar(300, 135));
  assert.equal(
    await downloadedText(given),
    "ringproof: 2 # kept\nrings:\n  - {positions: 2, map: '#.##'}\n",
  );
  assert.equal(await solved(page), "2");
  await page.mouse.move(...(await onScreen(page, polar(300, 135))));
  await page.focus("#tool-paint");
  await press(page, "Enter");
  await page.focus("#brush");
  await press(page, "ArrowLeft", "Enter");
  await settled(page);
  assert.equal(await solved(page), "0");
});

pageTest("the controls change their keys, and leave comments and other keys", async given => {
  const {page, write} = given;
  const text = `${readFileSync(sample("ink/ink.yaml"), "utf8")}# The last word\ntraps: allowed\n`;
  await give(page, write("ink.yaml", text), sample("ink/ink.png"));
  await click(page, "#mark-allowed", "#tab-reading");
  await type(page, "#clearance", 2.5);
  await settled(page);
  await dragged(page, polar(198, 270), polar(192, 270));
  await page.focus("#handle-goal");
  await press(page, "Shift+ArrowRight");
  await settled(page);
  await dragged(page, [0, 0], [0, 20]);
  await click(page, "#pick-floor");
  await dragged(page, polar(144, 10));
  await type(page, "#positions-0", 24);
  await settled(page);
  const changed = await downloadedText(given);
  for (const comment of text.match(/#.*/g).filter(words => words[1] === " "))
    assert.ok(changed.includes(comment), comment);
  for (const key of [
    /^traps: allowed$/m,
    /^allowed: \[\[/m,
    /^clearance: 2.5\b/m,
    /^goal: \[/m,
    /^center: \[/m,
    /^floor: /m,
    /positions: 24,/,
  ])
    assert.match(changed, key);
  assert.match(changed, /radii: \[126, 192]}\n.*radii: \[192, 270]/);
  assert.doesNotMatch(changed, /^wall:/m);
});

pageTest("a doubt shows both readings, and either settles it", async given => {
  const {page, write} = given;
  const text = readFileSync(sample("ink/ink.yaml"), "utf8");
  const file = write("ink.yaml", `${text}center: [388, 384]\n`);
  await give(page, file, write("ink.png", readFileSync(sample("ink/ink.png"))));
  const [doubt] = verify(file).doubts;
  await click(page, "#compare");
  assert.equal(await count(page, "dialog canvas"), 2);
  await click(page, "#reading-0");
  assert.ok((await downloadedText(given)).includes(`accept: [${doubt.id}]`));
  await click(page, "#undo", "#compare", "#reading-1");
  assert.equal((await assertSameVerdict(page, await download(given))).solved, "3");
});

pageTest("the text has its errors at their lines, and the verdict follows it", async given => {
  const {page, write} = given;
  await give(page, write("map.yaml", MAP.replaceAll("\n", "\r\n")));
  await click(page, "#tab-text", ".cm-content");
  await press(page, "Control+End");
  await page.keyboard.type("alowed: [[3, 9, 0]]");
  await says(page, "#file-notes", `Line ${MAP.split("\n").length} Unknown key alowed`);
  await says(page, ".cm-lintRange-error", "alowed");
  await says(page, "#verdict", "Not checked");
  assert.match(await downloadedText(given), /alowed/);
  await page.focus(".cm-content");
  await press(page, "Home", "ArrowRight", "l");
  await says(page, "#verdict", "Passes");
  assert.equal(await downloadedText(given), `${MAP}allowed: [[3, 9, 0]]`.replaceAll("\n", "\r\n"));
});

pageTest("a rider is played to the goal, by the steps of the shortest win", async ({page}) => {
  await openSample(page, "ferry.yaml");
  await click(page, "#tab-play");
  const choose = async words => {
    await page.locator(".choices button", {hasText: words}).last().click();
    await settled(page);
  };
  for (const {kind, words} of verify(sample("ferry.yaml")).play.win.steps) {
    const [, ring, way, times] = /turn ring (\d) (\w+) (\d)/.exec(words) ?? [];
    for (let i = 0; i < (times ?? 0); i++)
      await click(page, `#turn-${ring - 1}-${way === "clockwise" ? 1 : -1}`);
    if (kind === "take") await choose("Take Small Key");
    if (kind === "open") await choose("Open gate A of ring 1");
    if (kind === "walk" && /into ring/.test(words)) await choose(/ring \d/.exec(words)[0]);
  }
  assert.doesNotMatch(await page.textContent(".next"), /In hand/);
  await choose("Walk to the goal");
  await says(page, "#status", "You won, in 7 moves");
  await click(page, '[data-step="trap 10"]');
  await says(page, "#status", "Trapped");
});

pageTest("a puzzle that says nothing of play is won by pointer, key by key", async ({page}) => {
  await openSample(page, "keys.yaml");
  await click(page, "#tab-play");
  await dragged(page, ...[0, 60, 120, 180].map(angle => polar(170, angle)));
  await dragged(page, ...[0, 60, 120].map(angle => polar(310, angle)));
  await says(page, "#status", "[3, 4, 0] 7 moves so far");
  for (let targets = 0; targets < 3; targets++) {
    assert.equal(await count(page, ".target"), 1);
    const {x, y, width} = await page.locator(".target").boundingBox();
    await page.mouse.click(x + width / 2, y + width / 2);
    await settled(page);
  }
  await says(page, "#status", "You won, in 7 moves");
});

pageTest("a free ring is played at any angle", async ({page, write}) => {
  const rings = "rings: [{positions: free, map: '.#######'}, {positions: 1, map: '##.#####'}]";
  await give(page, write("free.yaml", `ringproof: 2\nsolutions: [[90, 0]]\n${rings}\n`));
  await click(page, "#tab-play");
  await dragged(page, polar(170, 0), polar(170, 80));
  await click(page, "text=Walk to the goal");
  await says(page, "#status", /\[(79|80)[.\d]*, 0] You won/);
});

pageTest("bad files get a plain message, and the work stays", async ({page, write}) => {
  await give(page, write("map.yaml", MAP));
  const huge = readFileSync(SPRITES[0]);
  [16, 20].forEach(at => huge.writeUInt32BE(12000, at));
  // gzip ends with the same checksum, and then the length.
  huge.writeUInt32BE(gzipSync(huge.subarray(12, 29)).subarray(-8).readUInt32LE(), 29);
  for (const [name, content, words] of [
    ["<b>notes.png", "hello", "<b>notes.png is not a PNG"],
    ["cut.png", readFileSync(SPRITES[0]).subarray(0, 5000), "cut.png is damaged"],
    ["huge.png", huge, "huge.png is too big for the browser"],
    ["settings.yaml", "volume: 11", "settings.yaml is no puzzle file"],
    ["art.zip", "PK", "art.zip cannot be unpacked"],
  ]) {
    await give(page, write(name, content));
    await says(page, "#notices", words);
  }
  const [file, ...art] = withArt(sample("vault/vault.yaml"));
  await give(page, file, ...art.filter(path => !path.endsWith("gold.png")));
  await says(page, "#waiting", "vault.yaml needs a picture that did not come with it: gold.png.");
  await says(page, "#toolbar", "Small map");
  await give(page, sample("vault/gold.png"));
  await says(page, "#verdict", "Passes");
  await click(page, "#undo");
  await says(page, "#toolbar", "Small map");
});

pageTest("a dropped zip file with art in another folder comes back standing alone", async given => {
  const {page} = given;
  const text = readFileSync(sample("ink/ink.yaml"), "utf8").replace("ink.png", "..\\art\\ink.png");
  const zip = zipSync({
    "levels/ink.yaml": Buffer.from(text),
    "art/ink.png": readFileSync(sample("ink/ink.png")),
    "__MACOSX/._ink.png": Buffer.from("x"),
  });
  await page.goto(STUDIO);
  await page.evaluate(bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([bytes], "game.zip"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
  }, zip);
  await says(page, "#verdict", "Fails");
  assert.equal((await assertSameVerdict(page, await download(given))).solved, "3");
  assert.match(await page.textContent("#notices"), /^Some pictures have another folder/);
});

pageTest("an SVG is drawn, repaired and downloaded as an SVG", async given => {
  const {page, write} = given;
  const art = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <path d="M0 0h100v100H0z" fill="#fff"/>
    <path d="M53 22A28 28 0 0 1 53 78M47 78A28 28 0 0 1 47 22M53 19A31.2 31.2 0 0 1 81 50A31.2 31.2 0 1 1 47 19"
      fill="none" stroke="#000" stroke-width="3.2"/></svg>`;
  const text =
    "ringproof: 2\nimage: maze.svg\ncuts: split\nrings: [{positions: 2, radii: [10, 29.6]}]\nsolutions: [[0]]\n";
  const file = write("maze.yaml", text);
  await give(page, file, write("maze.svg", art));
  assert.equal((await assertSameVerdict(page, file)).unwanted, "1");
  await click(page, "#repair", "#accept");
  const repaired = await download(given);
  assert.ok((await assertSameVerdict(page, repaired)).ok);
  assert.match(readFileSync(repaired.replace(".yaml", ".svg"), "utf8"), /ringproof-walls/);
});

pageTest("a long check shows its progress, and can be stopped", async ({page, write}) => {
  // With a gate, each of these 16 million states is decided by itself.
  const ring = cells => `{positions: 256, map: "${cells.padEnd(256, ".#")}"}`;
  const text = `ringproof: 2\nrings: [${["A", "a", ""].map(ring)}]\n`;
  await page.goto(STUDIO);
  await page.setInputFiles("#files", write("long.yaml", text));
  await page.waitForSelector("#working progress[value]");
  await click(page, "#stop");
  await says(page, "#verdict", "Not checked");
  await says(page, ".next", "The check was stopped");
  await give(page, write("map.yaml", MAP));
  assert.equal(await solved(page), "2");
});

pageTest(
  "on a phone a generated maze passes, and an address opens a sample at a state",
  async ({page}) => {
    await page.goto(STUDIO);
    await click(page, "#generate");
    await says(page, "#verdict", "Passes");
    for (const tab of ["reading", "paint", "play", "text", "check"]) {
      await click(page, `#tab-${tab}`);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
      );
    }
    await page.goto("about:blank");
    await page.goto(`${STUDIO}#puzzle=keys.yaml&state=3,5,0`);
    await says(page, "#status", "[3, 5, 0] Not solved");
    await says(page, "#details", "The walker stops");
  },
  {...PHONE, colorScheme: "dark"},
);
