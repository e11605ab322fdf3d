/* How long a designer waits in the studio, beside the command on one thread:
 *     ./run studio && node bench/studio.mjs */
import {drag, launch, polar, ringproof, sample, settled, STUDIO} from "../web/tests/browser.js";

const GARDEN = sample("garden/garden.yaml");
const PAGES = 5;
const STROKES = {
  "First stroke": [polar(400, 270), polar(440, 270)],
  "A stroke on one ring": [polar(200, 90), polar(260, 90)],
  "A stroke across four rings": [polar(140, 135), polar(460, 135)],
};

function commandMilliseconds() {
  const began = performance.now();
  ringproof("verify", GARDEN, "--threads", "1", "--format", "json");
  return performance.now() - began;
}

/** From the pointer's release to the first count that is drawn anew, and to the verdict. */
async function timed(page, act) {
  await page.evaluate(() => {
    const times = (window.times = {});
    const old = document.querySelector("#count-solved");
    addEventListener("pointerup", () => (times.began ??= performance.now()), {capture: true});
    new MutationObserver(() => {
      const isChecking = document.querySelector("#verdict").textContent.startsWith("Checking");
      if (times.began && document.querySelector("#count-solved") !== old)
        times.count ??= performance.now() - times.began;
      if (times.count && !isChecking) times.verdict ??= performance.now() - times.began;
    }).observe(document.body, {childList: true, subtree: true});
  });
  await act();
  await settled(page);
  return page.evaluate(() => window.times);
}

const rows = new Map();
const commands = Array.from({length: PAGES}, commandMilliseconds);
const browser = await launch();
for (let i = 0; i < PAGES; i++) {
  const page = await browser.newPage({viewport: {width: 1360, height: 860}});
  const add = async (work, act) =>
    rows.set(work, [...(rows.get(work) ?? []), await timed(page, act)]);
  await page.goto(STUDIO);
  await settled(page);
  await add("Opening the sample", () => page.click('[data-sample="garden.yaml"]'));
  await page.click("#tab-paint");
  await settled(page);
  for (const [work, points] of Object.entries(STROKES))
    await add(work, () => drag(page, ...points));
  await page.close();
}
await browser.close();

const sorted = numbers => numbers.sort((a, b) => a - b).map(Math.round);
const median = numbers => sorted(numbers)[PAGES >> 1];
const spread = numbers =>
  `${median(numbers)} ms (${sorted(numbers)[0]} to ${sorted(numbers).at(-1)})`;
console.log(
  "| Work on the garden | To the count | To the verdict | The command's time over that |",
);
console.log("|---|---|---|---|");
for (const [work, times] of rows) {
  const [counts, verdicts] = ["count", "verdict"].map(until => times.map(own => own[until]));
  const ratio = (median(commands) / median(verdicts)).toFixed(2);
  console.log(`| ${work} | ${spread(counts)} | ${spread(verdicts)} | ${ratio}× |`);
}
console.log(`| \`verify --threads 1\` | | ${spread(commands)} | |`);
