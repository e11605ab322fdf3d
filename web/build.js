/* Makes the studio's one page: build.js ENGINE_FOLDER SOURCES_FOLDER PAGE. `./run studio` calls it. */
import {build} from "esbuild";
import {createHash} from "node:crypto";
import {mkdirSync, readdirSync, readFileSync, writeFileSync} from "node:fs";
import {basename, dirname, join, resolve} from "node:path";
import {argv} from "node:process";
import {fileURLToPath} from "node:url";

const web = dirname(fileURLToPath(import.meta.url));
const [engine, sources, page] = argv.slice(2).map(path => resolve(path));

const SAMPLES = [
  ["garden/garden.yaml", "Garden", "Painted sprites, with 13 solutions too many"],
  ["ink/ink.yaml", "Ink", "One flat drawing, with 2 too many"],
  ["vault/vault.yaml", "Vault", "Sprites that pass"],
  ["keys.yaml", "Keys", "Two keys and their gates"],
  ["linked.yaml", "Linked rings", "A crank turns two at once"],
  ["ferry.yaml", "The ferry", "A walker who rides, and a trap"],
];

/** By folder of the sources. */
const LICENCES = {
  zlib: "LICENSE",
  "libpng1.6": "LICENSE",
  "libjpeg-turbo": "LICENSE.md",
  giflib: "COPYING",
  libexif: "COPYING",
  libyaml: "License",
  jansson: "LICENSE",
  gmp: "COPYING.LESSERv3",
};

/** @param {string[]} parts */
const read = (...parts) => readFileSync(join(...parts), "utf8");

/** @param {string} entry @param {import("esbuild").BuildOptions} more */
async function bundle(entry, more = {}) {
  const {outputFiles = [], metafile} = await build({
    absWorkingDir: web,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    legalComments: "none",
    ...more,
  });
  return {text: outputFiles[0].text, inputs: Object.keys(metafile?.inputs ?? {})};
}

/** @param {string[]} sample */
function sampleOf([path, title, shows]) {
  const folder = dirname(join(web, "../samples", path));
  const art = path.includes("/") ? readdirSync(folder).filter(name => name.endsWith(".png")) : [];
  const files = [basename(path), ...art].map((name, i) => {
    const bytes = readFileSync(join(folder, name));
    const size = i === 0 ? [0, 0] : [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
    return [name, bytes.toString("base64"), size];
  });
  return {title, shows, files};
}

/** @param {string[]} inputs  of the page's script */
function licencesOf(inputs) {
  const versions = read(sources, "versions.txt").trim().split("\n");
  const packages = new Set(
    inputs.flatMap(path => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
  );
  return [
    ["ringproof", read(web, "../LICENSE")],
    ...Object.entries(LICENCES).map(([name, file]) => [
      `${versions.find(line => line.startsWith(name))}, from Debian's source package`,
      read(sources, name, file),
    ]),
    ["stb", read("/usr/share/doc/libstb-dev/copyright")],
    ["emscripten and musl", read("/usr/share/doc/emscripten/copyright")],
    ...[...packages].sort().map(name => {
      const folder = join(web, "node_modules", name);
      return [
        name,
        read(folder, readdirSync(folder).find(file => /^licen[cs]e/i.test(file)) ?? ""),
      ];
    }),
  ];
}

/**
 * Only a `<` can end a script element early, and JSON has one only within a string.
 * @param {string} id @param {unknown} value
 */
function data(id, value) {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;
}

const worker = await bundle("studio/engine/worker.ts", {
  alias: {"ringproof:engine": join(engine, "engine.js")},
});
const script = await bundle("studio/main.ts", {
  define: {WORKER_SOURCE: JSON.stringify(worker.text)},
});
const parts = [
  `<style>${(await bundle("studio/studio.css")).text}</style>`,
  data("engine", readFileSync(join(engine, "engine.wasm")).toString("base64")),
  data("samples", SAMPLES.map(sampleOf)),
  data("licences", licencesOf(script.inputs)),
  `<script>${script.text}</script>`,
];
mkdirSync(dirname(page), {recursive: true});
writeFileSync(
  page,
  read(web, "studio/page.html")
    .replace("{{script digest}}", createHash("sha256").update(script.text).digest("base64"))
    .replace("{{parts}}", () => parts.join("\n")),
);
