/* The page that `verify --html` writes. */
/** @import {Doubt, Puzzle, Unchecked} from "../viewer/types" */
/** @import {Drawn, Entry} from "./summary.js" */
import {Address, addressFields, showAddressed, showFirst} from "../viewer/address.js";
import {Cards} from "../viewer/cards.js";
import {badge, html, refill, remark} from "../viewer/dom.js";
import {Scenery} from "../viewer/scenery.js";
import {Stage} from "../viewer/stage.js";
import {summaryOf, titleOf, verdictOfEntry} from "./summary.js";

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id @returns {unknown} */
function dataOf(id) {
  return JSON.parse(part(id).textContent);
}

const report = /** @type {{puzzles: (Puzzle | Unchecked)[], skipped: number}} */ (dataOf("report"));
const drawings = /** @type {(Omit<Drawn, "puzzle"> | null)[]} */ (dataOf("drawings"));
const entries = report.puzzles.map((puzzle, i) => /** @type {Entry} */ ({puzzle, ...drawings[i]}));

const stage = new Stage();
/** @type {{entry: Entry, cards?: Cards} | undefined} */
let shown;
const address = new Address(stage, () => ({puzzle: shown?.entry.puzzle.file ?? ""}));
stage.listeners.add(() => shown?.cards?.update());

/** A bare number, as in #2, counts the table's rows. */
function addressedEntry() {
  const file = addressFields().get("puzzle");
  return (
    entries.find(({puzzle}) => puzzle.file === file) ??
    entries[Number(location.hash.slice(1)) - 1] ??
    entries.find(({puzzle}) => "name" in puzzle && !puzzle.ok) ??
    entries.find(({puzzle}) => "doubts" in puzzle && puzzle.doubts.length > 0) ??
    entries[0]
  );
}

/** @param {Doubt} doubt @param {number} number */
function toSettle({id}, number) {
  const advice = `If the art was read as you meant it, add \`accept: [${id}]\` to the file.`;
  return remark(`\`ringproof render --doubt ${number}\` shows both readings. ${advice}`);
}

/** @param {Drawn} entry @param {?Scenery} scenery */
function cardsOf(entry, scenery) {
  stage.board.setScenery(scenery);
  stage.board.camera.zoomBy(0);
  stage.state = [];
  stage.sight = {};
  stage.setRings(entry.puzzle.rings, entry.puzzle.controls);
  stage.setChecked(entry);
  return new Cards(stage, entry, {toListMore: "Raise `--limit` to list more.", toSettle});
}

/** @param {Entry} entry @param {?Scenery} scenery */
function showEntry(entry, scenery) {
  const title = titleOf(entry, entries);
  const {file} = entry.puzzle;
  const cards = "findings" in entry ? cardsOf(entry, scenery) : undefined;
  shown = {entry, cards};
  document.title = `${title} · ringproof`;
  part("summary")
    .querySelectorAll("tbody tr")
    .forEach((row, i) => row.setAttribute("aria-current", String(entries[i] === entry)));
  const note = remark("findings" in entry ? entry.note : entry.puzzle.error, "card bad");
  const path = !title.includes(file) && html("span", {class: "faint"}, file);
  refill(
    part("puzzle"),
    html("div", {class: "title"}, html("h1", {}, title), badge(verdictOfEntry(entry)), path),
    note,
    cards &&
      html(
        "div",
        {class: "workspace"},
        stage.element,
        html("div", {class: "cards"}, cards.summary(), ...cards.all()),
      ),
  );
}

async function followAddress() {
  const entry = addressedEntry();
  if (entry !== shown?.entry) {
    const scenery = "findings" in entry && entry.art ? await Scenery.load(entry.art) : null;
    if (entry !== addressedEntry()) return;
    showEntry(entry, scenery);
    if (location.hash && entries.length > 1) scrollTo(0, part("puzzle").offsetTop);
  }
  if (shown?.cards) address.follow(() => showAddressed(stage) || showFirst(stage));
}

if (entries.length !== 1 || report.skipped > 0)
  part("summary").append(summaryOf(entries, report.skipped));
if (entries.length > 0) {
  void followAddress();
  window.addEventListener("hashchange", () => void followAddress());
}
