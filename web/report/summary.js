/* The table of a report's puzzles. */
/** @import {Art, Findings, Puzzle, Unchecked, Verdict} from "../viewer/types" */
import {addressOf} from "../viewer/address.js";
import {badge, html, prose, remark} from "../viewer/dom.js";
import {faultsOf, rides, verdictOf} from "../viewer/verdicts.js";
import {formatCount, plural} from "../viewer/words.js";

/**
 * A puzzle of the JSON report, with what html.c adds to it.
 * @typedef {{puzzle: Puzzle, findings: Findings, art: ?Art, note: string}} Drawn
 * @typedef {Drawn | {puzzle: Unchecked}} Entry
 */

/**
 * Puzzles of one name go by their paths.
 * @param {Entry} entry @param {Entry[]} all
 */
export function titleOf({puzzle}, all) {
  if ("error" in puzzle) return puzzle.file;
  const alike = all.filter(other => "name" in other.puzzle && other.puzzle.name === puzzle.name);
  if (alike.length === 1) return puzzle.name;
  return puzzle.file.endsWith(puzzle.name) ? puzzle.file : `${puzzle.name} (${puzzle.file})`;
}

/** @param {Entry} entry @returns {Verdict} */
export function verdictOfEntry(entry) {
  return "findings" in entry ? verdictOf(entry) : {tone: "unsure", words: "Not checked"};
}

/** @type {[string, (puzzle: Puzzle) => string | number | null][]} */
const COLUMNS = [
  ["states", puzzle => puzzle.states],
  ["solved", puzzle => puzzle.solved],
  ["unwanted", puzzle => (rides(puzzle) ? null : puzzle.unwanted)],
  ["missing", puzzle => puzzle.missing_count],
  ["borderline", puzzle => puzzle.borderline],
  ["doubts", puzzle => puzzle.doubts.length],
  ["warnings", puzzle => puzzle.warnings.length],
];

/** @param {Entry} entry @param {Entry[]} all */
function summaryRow(entry, all) {
  const {puzzle} = entry;
  const title = titleOf(entry, all);
  const counts = COLUMNS.map(([label, countOf]) => {
    const count = "error" in puzzle ? null : countOf(puzzle);
    const kind = count === null || String(count) === "0" ? "number none faint" : "number";
    return html(
      "td",
      {class: kind, "data-label": label},
      count === null ? "–" : formatCount(count),
    );
  });
  const why = "findings" in entry ? faultsOf(entry).join("; ") : entry.puzzle.error;
  return html(
    "tr",
    {},
    html(
      "td",
      {},
      html("a", {href: addressOf({puzzle: puzzle.file})}, title),
      !title.includes(puzzle.file) && html("small", {class: "faint"}, puzzle.file),
    ),
    html("td", {}, badge(verdictOfEntry(entry)), html("small", {class: "faint"}, ...prose(why))),
    ...counts,
  );
}

/** @param {Entry[]} entries @param {number} skipped */
export function summaryOf(entries, skipped) {
  const passed = entries.filter(({puzzle}) => "ok" in puzzle && puzzle.ok).length;
  const inDoubt = entries.filter(
    ({puzzle}) => "doubts" in puzzle && puzzle.doubts.length > 0,
  ).length;
  const heads = COLUMNS.map(([label]) => html("th", {class: "number"}, label));
  const table = html(
    "table",
    {},
    html(
      "thead",
      {},
      html("tr", {}, html("th", {}, "puzzle"), html("th", {}, "verdict"), ...heads),
    ),
    html("tbody", {}, ...entries.map(entry => summaryRow(entry, entries))),
  );
  const were =
    skipped === 1
      ? "was skipped, since it is no puzzle"
      : "were skipped, since they are no puzzles";
  return html(
    "section",
    {class: "card"},
    html(
      "h2",
      {},
      `${passed} of ${plural(entries.length, "puzzle")} passed`,
      inDoubt > 0 && html("span", {class: "unsure"}, `; ${inDoubt} in doubt`),
    ),
    skipped > 0 && remark(`${plural(skipped, "other YAML or JSON file")} ${were}.`),
    html("div", {class: "scroller"}, table),
  );
}
