// A circle is often drawn as one arc whose ends all but meet. A browser keeps fewer digits than
// librsvg, and may move such a circle, or lose it.
import {NUMBER} from "./parse";

const COUNTS: Record<string, number> = {m: 2, l: 2, t: 2, h: 1, v: 1, c: 6, s: 4, q: 4, a: 7};
const FLAG = /[\s,]*([01])/y;
const VALUE = new RegExp(String.raw`[\s,]*(${NUMBER})\.?(?!\d)|[\s,]*(${NUMBER})`, "y");

/** Each whole set of numbers after a command. An arc's two flags need nothing between them. */
function* setsOf(text: string, count: number): Generator<number[]> {
  for (let at = 0, set: number[] = []; ;) {
    const pattern = count === 7 && (set.length === 3 || set.length === 4) ? FLAG : VALUE;
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (!found) return;
    at = pattern.lastIndex;
    if (set.push(Number(found[1] ?? found[2])) === count) yield set.splice(0);
  }
}

/** Whether an arc could be a quarter of a pixel off, at `scale` pixels to the unit. */
export function hasLooseArc(path: string, scale: number): boolean {
  if (!/a/i.test(path)) return false;
  let [x, y, startX, startY] = [0, 0, 0, 0];
  for (const [, letter = "", text = ""] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    let command = letter.toLowerCase();
    const isRelative = command === letter;
    if (command === "z") [x, y] = [startX, startY];
    for (const set of setsOf(text, COUNTS[command] ?? 0)) {
      const [fromX, fromY] = [x, y];
      if (command !== "h") y = (set.pop() ?? 0) + (isRelative ? y : 0);
      if (command !== "v") x = (set.pop() ?? 0) + (isRelative ? x : 0);
      if (command === "m") [startX, startY, command] = [x, y, "l"];
      const chord = Math.hypot(x - fromX, y - fromY);
      if (command !== "a" || !set[3] || !chord) continue;
      const radius = Math.max(...set.slice(0, 2).map(Math.abs));
      const rounding = Math.max(radius, Math.hypot(x, y)) * 2 ** -23;
      // Rounding cannot turn a chord that lies along an axis.
      const turn = (x === fromX || y === fromY) && !set[2] ? 0 : rounding / chord;
      if (chord < 8 * rounding || turn * radius * scale > 0.25) return true;
    }
  }
  return false;
}
