/* Headless Chromium and the command, for the tests and the benchmark. RINGPROOF and STUDIO name the
 * program and the page, if they are not those in build/. */
import {spawnSync} from "node:child_process";
import {existsSync} from "node:fs";
import {delimiter, join, resolve} from "node:path";
import {fileURLToPath, pathToFileURL} from "node:url";
import {chromium} from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const STUDIO = pathToFileURL(
  process.env.STUDIO ?? join(ROOT, "build/studio/index.html"),
).href;
export const PHONE = {viewport: {width: 390, height: 800}, hasTouch: true, isMobile: true};

export const sample = path => join(ROOT, "samples", path);

export function ringproof(...words) {
  const program = resolve(process.env.RINGPROOF ?? join(ROOT, "build/ringproof"));
  return spawnSync(program, words, {encoding: "utf8", maxBuffer: 2 ** 28}).stdout;
}

/** The first puzzle of the JSON report. */
export const verify = (...words) =>
  JSON.parse(ringproof("verify", ...words, "--format", "json")).puzzles[0];

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap(place =>
    names.map(name => join(place, name)),
  );
  return chromium.launch({executablePath: paths.find(existsSync)});
}

/** Where a point of the board is on the screen. */
export function onScreen(page, point) {
  return page.evaluate(async ([x, y]) => {
    await new Promise(requestAnimationFrame);
    const at = new DOMPoint(x, y).matrixTransform(
      document.querySelector(".board > svg").getScreenCTM(),
    );
    return [at.x, at.y];
  }, point);
}

export async function drag(page, first, ...rest) {
  await page.mouse.move(...(await onScreen(page, first)));
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...(await onScreen(page, point)));
  await page.mouse.up();
}

export function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Waits until the studio has nothing left to work out. */
export async function settled(page) {
  await page.waitForTimeout(30);
  await page.waitForSelector("body[aria-busy=false]", {state: "attached", timeout: 120_000});
}
