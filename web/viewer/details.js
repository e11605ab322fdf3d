/* What is said of the state on show: its doors, its keys, where it stops and how it is reached. */
/** @import {Place, Ring, Solution} from "./types" */
/** @import {Stage} from "./stage.js" */
import {html, prose} from "./dom.js";
import {numberedDoors} from "./marks.js";
import {hasFreeRing} from "./verdicts.js";
import {keyOf, placeWords, plural, sourceWords} from "./words.js";

/** @param {Ring[]} rings @param {Place} place @param {number} [number]  on its circle */
export function placeItem(rings, place, number, isStrong = false) {
  return html(
    "li",
    {class: isStrong && "strong"},
    html("span", {class: number ? "tag" : "tag blank"}, number ? String(number) : ""),
    html(
      "span",
      {},
      `${placeWords(rings, place)} `,
      html("small", {class: "faint"}, sourceWords(place)),
    ),
  );
}

/** @param {Stage} stage */
export function doorsOnShow({board, sight}) {
  const art = board.scenery?.art;
  return (art ? numberedDoors(sight, art, board.turns) : []).flatMap(({shape: {door}, number}) =>
    door ? [{door, number}] : [],
  );
}

/** @param {Solution} solution @param {boolean} hasMoves */
function movesWords({moves = 0, sequence = []}, hasMoves) {
  const parts = sequence.map(
    ({move, times}) =>
      `${hasMoves ? "move" : "ring"} ${move + 1}${times < 0 ? " back" : ""}` +
      (Math.abs(times) > 1 ? ` ×${Math.abs(times)}` : ""),
  );
  return `${plural(moves, "move")} from the start: ${parts.join(", ")}.`;
}

/** @param {Stage} stage */
function arrivalWords({judge, state}) {
  const puzzle = judge?.checked.puzzle;
  if (!judge || !puzzle?.controls || hasFreeRing(puzzle)) return "";
  if (keyOf(state) === keyOf(puzzle.controls.initial)) return "Play starts here.";
  const solution = judge.solutions.get(keyOf(state));
  if (!solution) return "";
  return solution.sequence
    ? movesWords(solution, Boolean(puzzle.controls.moves))
    : (puzzle.controls.note ?? "");
}

/** @param {Stage} stage */
export function detailsOf(stage) {
  const {way, route, ending} = stage.sight;
  if (ending) return [html("p", {}, "The blue disc is the walker. ← and → go through the steps.")];
  const art = stage.board.scenery?.art;
  const keys = art?.badges.filter(({gate}) => gate === null) ?? [];
  const fetched = (way?.keys ?? []).map(key => `\`${keys[key]?.name}\``);
  // A listed state has its doors in its route's card.
  const doors = route === undefined ? doorsOnShow(stage) : [];
  const isSketched = way?.legs.some(leg => stage.sight.shapes?.[leg].sketched);
  const sentences = [
    arrivalWords(stage),
    way?.stop ? `The walker stops ${way.stop.where}.` : "",
    way?.reach ? "It can get to all that is tinted blue." : "",
    fetched.length > 0 ? `The route fetches ${fetched.join(", then ")}.` : "",
    way?.offending?.length ? "Red circles are doors that no intended route takes." : "",
    isSketched ? "The dotted line only joins the route's doors." : "",
    art?.note ?? "",
  ];
  const words = sentences.filter(Boolean).join(" ");
  return [
    html("p", {}, ...prose(words || (art && !stage.mode.grab ? "Drag a ring to turn it." : ""))),
    doors.length > 0 &&
      html(
        "ul",
        {class: "places"},
        ...doors.map(({door, number}) => placeItem(stage.rings, door, number)),
      ),
  ];
}
