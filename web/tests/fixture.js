/* What each test of a page starts from. Any error or blocked load in the page fails the test. */
import assert from "node:assert/strict";
import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {dirname, join} from "node:path";
import {after, before, test} from "node:test";
import {launch} from "./browser.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** The body gets the page, and a way to write files into a folder of its own. */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const folder = mkdtempSync(join(tmpdir(), "ringproof-"));
    const viewport = {width: 1300, height: 900};
    const context = await browser.newContext({viewport, reducedMotion: "reduce", ...options});
    const page = await context.newPage();
    const logged = [];
    page.on("console", message => logged.push(message.text()));
    page.on("pageerror", error => logged.push(error.stack));
    page.on(
      "request",
      request => /^(file|blob|data):/.test(request.url()) || logged.push(request.url()),
    );
    const write = (path, content) => {
      mkdirSync(dirname(join(folder, path)), {recursive: true});
      writeFileSync(join(folder, path), content);
      return join(folder, path);
    };
    try {
      await body({page, write, folder, logged});
      assert.deepEqual(logged, []);
    } finally {
      await context.close();
      rmSync(folder, {recursive: true});
    }
  });
}

/** Waits for an element's text to hold these words. */
export async function says(page, selector, words) {
  try {
    await page.locator(selector, {hasText: words}).first().waitFor({state: "attached"});
  } catch {
    assert.fail(
      `${selector} says "${await page.locator(selector).allTextContents()}", not "${words}"`,
    );
  }
}

export async function count(page, selector) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.locator(selector).count();
}

/** Degrees, from 0 to before 360. */
export async function turns(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const listed = await page.getAttribute(".board", "data-turns");
  return listed.split(",").map(turn => ((Number(turn) % 360) + 360) % 360);
}

export async function type(page, selector, value) {
  await page.fill(selector, String(value));
  await page.press(selector, "Enter");
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
