/* The summary table, and the puzzle that the address names: report.html#2 is the second. */
/* global html, badge, verdictOf, formatCount, plural, rides, Stage, findingCards */

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(Puzzle | Unchecked)[]} */
const puzzles = JSON.parse(part("report").textContent || "").puzzles;
/** @type {Drawing[]} */
const drawings = JSON.parse(part("drawings").textContent || "");

/** @param {Puzzle | Unchecked} puzzle */
function nameOf(puzzle) {
  return "error" in puzzle ? puzzle.file : puzzle.name;
}

/** @param {Puzzle | Unchecked} puzzle @param {number} index */
function summaryRow(puzzle, index) {
  const drawing = drawings[index];
  const cells = "error" in puzzle ? [html("td", {colspan: 8, class: "faint"}, puzzle.error)] : [
    html("td", {class: "faint"}, puzzle.file),
    ...[puzzle.states, puzzle.solved, rides(puzzle) ? null : puzzle.unwanted, puzzle.missing_count,
      puzzle.borderline, puzzle.doubts.length, puzzle.warnings.length].map(count =>
      html("td", {class: "number"}, count === null ? "–" : formatCount(count))),
  ];
  return html("tr", {}, html("td", {}, html("a", {href: `#${index + 1}`}, nameOf(puzzle))),
    html("td", {}, badge(verdictOf(puzzle, drawing)),
      drawing.faults ? html("span", {class: "faint"}, ` ${drawing.faults}`) : null), ...cells);
}

function showSummary() {
  const passed = puzzles.filter(puzzle => "ok" in puzzle && puzzle.ok).length;
  const inDoubt = puzzles.filter(puzzle => "doubts" in puzzle && puzzle.doubts.length > 0).length;
  const counts = ["States", "Solved", "Unwanted", "Missing", "Borderline", "Doubts", "Warnings"];
  part("summary").append(html("section", {class: "card"},
    html("h2", {}, `${passed} of ${plural(puzzles.length, "puzzle")} passed`,
      inDoubt === 0 ? null : html("span", {class: "unsure"}, `; ${inDoubt} in doubt`)),
    html("div", {class: "scroller"}, html("table", {},
      html("thead", {}, html("tr", {},
        ...["Puzzle", "Verdict", "File"].map(title => html("th", {}, title)),
        ...counts.map(title => html("th", {class: "number"}, title)))),
      html("tbody", {}, ...puzzles.map(summaryRow))))));
}

/**
 * What most needs looking at.
 * @param {Puzzle} puzzle
 */
function firstState(puzzle) {
  if (puzzle.controls) return puzzle.controls.initial;
  if (puzzle.routes.length > 0) return puzzle.routes[0].example;
  if (puzzle.missing.length > 0) return puzzle.missing[0];
  for (const {state} of puzzle.doubts) if (state) return state;
  return puzzle.solutions.length > 0 ? puzzle.solutions[0].state : puzzle.rings.map(() => 0);
}

/** @param {Puzzle | Unchecked} puzzle @param {Drawing} drawing */
function puzzleBody(puzzle, drawing) {
  if ("error" in puzzle) return html("p", {class: "card bad message"}, puzzle.error);
  const stage = new Stage(puzzle, drawing);
  const {stepper} = stage, cards = findingCards({puzzle, drawing, stage});
  if (stepper) {
    stepper.move(0);
    document.onkeydown = event => stepper.followKey(event);
  } else {
    stage.show(firstState(puzzle));
  }
  return html("div", {class: "columns"}, stage.element, cards);
}

function showPuzzle() {
  const named = Number(location.hash.slice(1)) - 1;
  const failing = puzzles.findIndex(puzzle => !("error" in puzzle) && !puzzle.ok);
  const doubted = puzzles.findIndex(puzzle => "doubts" in puzzle && puzzle.doubts.length > 0);
  const index = puzzles[named] ? named : Math.max(failing < 0 ? doubted : failing, 0);
  const puzzle = puzzles[index];
  document.onkeydown = null;
  document.title = `${nameOf(puzzle)} · ringproof`;
  part("summary").querySelectorAll("tbody tr").forEach((row, i) =>
    row.setAttribute("aria-current", String(i === index)));
  part("puzzle").replaceChildren(
    html("div", {class: "title"}, html("h1", {}, nameOf(puzzle)),
      badge(verdictOf(puzzle, drawings[index])),
      "error" in puzzle ? null : html("span", {class: "faint"}, puzzle.file)),
    puzzleBody(puzzle, drawings[index]));
}

if (puzzles.length !== 1) showSummary();
if (puzzles.length > 0) showPuzzle();
window.addEventListener("hashchange", showPuzzle);
