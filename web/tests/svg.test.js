// SVG art as the studio draws it: in a browser, under the studio's content security policy.
import assert from "node:assert/strict";
import {createHash} from "node:crypto";
import {mkdtempSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {after, before, test} from "node:test";
import {fileURLToPath, pathToFileURL} from "node:url";
import {gzipSync} from "node:zlib";
import {buildSync} from "esbuild";
import {launch} from "./browser.js";

const SIDE = 200;
const svg = (attributes, content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
const boxed = content => svg('viewBox="0 0 100 100"', content);
const CORNER = '<rect x="50" width="50" height="50"/>';
const LINE = 'd="M0 41H100" stroke="#000"';

let folder, browser, page;
const logged = [];

before(async () => {
  const script = buildSync({
    entryPoints: [fileURLToPath(new URL("../studio/svg/index.ts", import.meta.url))],
    bundle: true,
    write: false,
    globalName: "reader",
  }).outputFiles[0].text;
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; worker-src blob:`;
  folder = mkdtempSync(join(tmpdir(), "ringproof-svg-"));
  const file = join(folder, "page.html");
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}"><script>${script}</script>`,
  );
  browser = await launch();
  page = await browser.newPage();
  page.on("console", message => logged.push(message.text()));
  await page.goto(pathToFileURL(file).href);
});

after(async () => {
  await browser?.close();
  rmSync(folder, {recursive: true});
});

const bytesOf = file => new Uint8Array(Buffer.from(file));
const call = (name, file, more) =>
  page.evaluate(
    ([name, bytes, more]) => globalThis.reader[name](bytes, more),
    [name, bytesOf(file), more],
  );

/** Gives a function from a pixel's place to its red, green, blue and alpha. */
async function draw(file, pictures = {}) {
  const data = await page.evaluate(
    async ([bytes, pictures, side]) => {
      const {unitsWide} = await globalThis.reader.measureSvg(bytes);
      const size = {width: side, height: side, pixelsPerUnit: side / unitsWide, leastStroke: 4 / 3};
      return (await globalThis.reader.drawSvg(bytes, name => pictures[name], size)).data;
    },
    [bytesOf(file), pictures, SIDE],
  );
  return (x, y) => [...data.subarray((y * SIDE + x) * 4, (y * SIDE + x + 1) * 4)];
}

async function assertCorner(file, pictures) {
  const at = await draw(file, pictures);
  assert.deepEqual(
    [at(100, 99), at(199, 0), at(99, 99), at(100, 100)].map(pixel => pixel[3]),
    [255, 255, 0, 0],
    String(file),
  );
}

test("units are those of the viewBox, or CSS pixels", async () => {
  for (const [file, units] of [
    [svg('width="300mm" height="50" viewBox="0,0,100,100"', CORNER), 100],
    [svg('viewBox="-1 -1 2 2"', '<rect y="-1" width="1" height="1"/>'), 2],
    [svg('width="1in" height="72pt"', '<rect x="50%" width="48" height="48"/>'), 96],
  ]) {
    assert.deepEqual(await call("measureSvg", file), {unitsWide: units, unitsHigh: units});
    await assertCorner(file);
  }
});

test("files are read as editors save them", async () => {
  for (const file of [
    gzipSync(boxed(CORNER)),
    Buffer.from(`\ufeff${boxed(CORNER)}`, "utf16le"),
    Buffer.from(
      `<?xml version="1.0" encoding="iso-8859-1"?><!-- café -->${boxed(CORNER)}`,
      "latin1",
    ),
    `<!DOCTYPE svg [<!ENTITY half "50">]>${boxed(CORNER.replaceAll("50", "&half;"))}`,
    boxed(`<switch><foreignObject requiredExtensions="urn:editor"/>${CORNER}</switch>`),
    boxed(
      `<defs><path id="p" d="M50 0h50v50H50z"/></defs><clipPath id="c"><use href="#p"/></clipPath><rect width="100" height="100" clip-path="url(#c)"/>`,
    ),
    boxed(
      `<style>#a{fill:red} defs rect{fill:none}</style><defs><rect id="b" width="99" height="99"/></defs><use href="#b"/><defs><rect id="a" width="50" height="50"/></defs><use href="#a" x="50"/>`,
    ),
  ])
    await assertCorner(file);
});

test("hairlines are widened, and other strokes are not", async () => {
  for (const [content, pixels] of [
    [`<path ${LINE} stroke-width=".0001"/>`, 4 / 3],
    [`<style>.a{stroke-width:.01!important}</style><path class="a" ${LINE}/>`, 4 / 3],
    [`<path id="p" ${LINE}/><use href="#p" transform="scale(.1)" x="450"/>`, 2 + 4 / 3],
    [`<style>path{vector-effect:non-scaling-stroke}</style><path ${LINE}/>`, 4 / 3],
    [`<path ${LINE} stroke-width="6" vector-effect="non-scaling-stroke"/>`, 6],
    [`<path ${LINE} stroke-width="0"/>`, 0],
  ]) {
    const at = await draw(boxed(content));
    let ink = 0;
    for (let y = 0; y < SIDE; y++) ink += at(100, y)[3] / 255;
    assert.ok(Math.abs(ink - pixels) < 0.1, `${content} is ${ink} px wide`);
  }
});

test("shapes that abut leave no seam, and alpha is not multiplied in", async () => {
  const at = await draw(
    boxed(
      '<path d="M0 0H50.31V50H0z"/><path d="M50.31 0H99V50H50.31z"/><rect y="60" width="9" height="9" fill="red" opacity=".2"/>',
    ),
  );
  assert.ok(at(100, 50)[3] > 235);
  assert.deepEqual(at(5, 125), [255, 0, 0, 51]);
});

test("pictures are listed and shown", async () => {
  const url = await page.evaluate(() => {
    const canvas = globalThis.document.createElement("canvas");
    canvas.width = canvas.height = 100;
    canvas.getContext("2d").fillRect(0, 0, 100, 100);
    return canvas.toDataURL();
  });
  const png = bytesOf(Buffer.from(url.split(",")[1], "base64"));
  const image = link => `<image href="${link}" x="50" width="50" height="50"/>`;
  assert.deepEqual(await call("linkedPictures", boxed(image("a%20b.png") + image(url))), [
    "a b.png",
  ]);
  await assertCorner(boxed(image("a%20b.png")), {"a b.png": png});
  await assertCorner(boxed(image(url)));
  await assert.rejects(draw(boxed(image("../a.png")), {"../a.png": png}), /outside/);
  await assert.rejects(draw(boxed(image("a.png")), {"a.png": png.slice(0, 60)}), /damaged/);
});

test("what the command refuses, or may draw differently, is refused", async () => {
  let copies = '<g id="a0"/>';
  for (let level = 0; level < 30; level++)
    copies += `<g id="a${level + 1}">${`<use href="#a${level}"/>`.repeat(2)}</g>`;
  for (const [file, reason] of [
    ["<svg>\n<g>\n<rect ", /is not well-formed XML \(line 3\); export it again/],
    ["<map/>", /not an SVG/],
    [gzipSync(boxed(CORNER)).subarray(0, 30), /cannot be unpacked/],
    [svg("", CORNER), /does not state its size/],
    [`<!DOCTYPE svg [<!ENTITY e SYSTEM "parts.svg">]>${boxed("&e;")}`, /entities/],
    [`<?xml-stylesheet href="walls.css"?>${boxed("")}`, /outside the file/],
    [boxed('<style>@import "walls.css";</style>'), /outside the file/],
    [boxed('<use href="parts.svg#a"/>'), /outside the file/],
    [boxed('<rect fill="url(parts.svg#a)"/>'), /outside the file/],
    [boxed('<image href="gone.png"/>'), /`gone.png`, which is missing/],
    [boxed('<image href="parts.svg"/>'), /another SVG/],
    [boxed('<rect style="stroke:var(--wall)"/>'), /CSS variable/],
    [boxed(copies), /more than 100000 elements/],
    [boxed('<g id="a"><use href="#a"/></g>'), /<use> of itself/],
    [boxed(`<filter id="f"/><path ${LINE} filter="url(#f)"/>`), /a filter/],
    [boxed(`<pattern id="p"/><path ${LINE} fill="url(#p)"/>`), /a pattern/],
    [boxed(`<marker id="m"/><path ${LINE} marker-end="url(#m)"/>`), /markers/],
    [boxed("<text>Start</text>"), /text to paths/],
    [boxed('<circle style="r:9px"/>'), /`r` in a style/],
    [boxed('<rect transform="rotate(9deg)"/>'), /rotate/],
    [boxed(`<path ${LINE} stroke-dasharray=".00001"/>`), /too many dashes/],
    [boxed('<path d="M80 50a30 30 0 100 .000001"/>'), /ends all but meet/],
  ])
    await assert.rejects(draw(file), reason);
});

test("strokes go on top, and the rest stays", async () => {
  const stroke = {
    from: [0, 50],
    to: [100, 50],
    radius: 0,
    isOverHalf: false,
    width: 4,
    rgba: [255, 0, 0, 255],
  };
  const add = async (file, strokes) => Buffer.from(await call("withStrokes", file, strokes));
  const original = `<?xml version="1.0" encoding="iso-8859-1"?>${svg('viewBox="-50 -50 100 100"', "<!-- café -->")}`;
  const once = await add(Buffer.from(original, "latin1"), [
    {...stroke, clip: {center: [50, 50], inner: 10, outer: 20}},
  ]);
  assert.match(
    String(once),
    /^<\?xml [^>]*UTF-8"\?>\n<svg [^>]*><!-- café --><g class="ringproof-walls">/,
  );
  assert.match(String(once), /d="M-50 0 L 50 0"/);
  const at = await draw(
    await add(once, [{...stroke, radius: 50, clip: {center: [50, 0], inner: 0, outer: 9}}]),
  );
  assert.deepEqual(
    [100, 130, 150].map(x => at(x, 100)[3]),
    [0, 255, 0],
  );
  assert.deepEqual([at(100, 1), at(1, 90)[3]], [[255, 0, 0, 255], 0]);
});

test("the policy was never broken", () => assert.deepEqual(logged, []));

test("even without the policy, a drawing runs and loads nothing, and styles nothing else", async () => {
  const address = page.url();
  page = await browser.newPage({bypassCSP: true});
  await page.goto(address);
  const requests = [];
  page.on("request", request => request.url().startsWith("blob:") || requests.push(request.url()));
  const state = () =>
    page.evaluate(() => [globalThis.ran, globalThis.document.documentElement.outerHTML]);
  const was = await state();
  await assertCorner(
    svg(
      'viewBox="0 0 100 100" onload="top.ran=1" style="background:red"',
      `<script>top.ran=1</script><style>body{display:none}</style><foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="gone.png" onerror="top.ran=1"/></foreignObject><g>${CORNER}<set attributeName="opacity" to="0"/></g>`,
    ),
  );
  assert.deepEqual(await state(), was);
  assert.deepEqual(requests, []);
});
