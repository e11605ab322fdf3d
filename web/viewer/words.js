/* Numbers, states and places in words. */
/** @import {Place, Puzzle, Ring, State} from "./types" */

/** @param {State} state */
export function keyOf(state) {
  return state.join(", ");
}

/** @param {string | number} count  decimal, of any length @returns {string} */
export function formatCount(count) {
  const digits = String(count);
  if (digits.startsWith(">=")) return `at least ${formatCount(digits.slice(2))}`;
  if (digits.length > 15) return `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
  return Number(digits).toLocaleString("en");
}

/** @param {string | number} count @param {string} noun */
export function plural(count, noun) {
  return `${formatCount(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** @param {string} words */
export function capitalized(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {number} index  from 0 */
export function ordinal(index) {
  /** @type {Partial<Record<Intl.LDMLPluralRule, string>>} */
  const endings = {one: "st", two: "nd", few: "rd"};
  const rule = new Intl.PluralRules("en", {type: "ordinal"}).select(index + 1);
  return `${index + 1}${endings[rule] ?? "th"}`;
}

/** @param {Ring[]} rings @param {?number} ring */
export function ringLabel(rings, ring) {
  if (ring === null) return "The board";
  return `Ring ${ring + 1}${rings[ring].name === null ? "" : ` (${rings[ring].name})`}`;
}

/** @param {Puzzle} puzzle */
export function unitName(puzzle) {
  return puzzle.pixels_per_unit ? "units" : "px";
}

/** @param {string} path */
export function baseName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {Ring[]} rings @param {Place} place */
export function placeWords(rings, {ring, edge, angle}) {
  const minutes = Math.round(angle * 2) % 720;
  const clock = `${Math.floor(minutes / 60) || 12}:${String(minutes % 60).padStart(2, "0")}`;
  return `${ringLabel(rings, ring)}, ${edge ? `${edge} edge` : "across a corridor"}, at ${clock}`;
}

/** @param {Place} place */
export function sourceWords({source}) {
  if (!source) return "";
  if ("row" in source) return `row ${source.row + 1}, column ${source.column + 1}`;
  return `${baseName(source.image)} (${source.x}, ${source.y})`;
}
