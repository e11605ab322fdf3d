/* Outlines for SVG and canvas. The centre is (0, 0), and angles are degrees clockwise from the top. */
/** @import {Point, Shape} from "./types" */

/** @param {number} x @param {number} y */
export function angleAt(x, y) {
  return (Math.atan2(x, -y) * 180) / Math.PI;
}

/**
 * The same turn, within half a circle either way.
 * @param {number} degrees
 */
export function shortTurn(degrees) {
  return degrees - 360 * Math.round(degrees / 360);
}

/** @typedef {{radius: number, angle: number}} Polar */

/** @param {Polar} point @returns {Point} */
export function pointOf({radius, angle}) {
  return [radius * Math.sin((angle * Math.PI) / 180), -radius * Math.cos((angle * Math.PI) / 180)];
}

/** @param {number} radius @param {number} angle */
function polar(radius, angle) {
  return pointOf({radius, angle})
    .map(number => number.toFixed(2))
    .join(" ");
}

/** @param {number[]} point @param {number} turn */
export function turnedPoint([x, y], turn) {
  return pointOf({radius: Math.hypot(x, y), angle: angleAt(x, y) + turn});
}

/** @param {Shape} shape @param {number} turn @returns {Polar[]} */
export function turnedPoints({points}, turn) {
  return Array.from({length: points.length / 2}, (_, i) => {
    const [x, y] = [points[2 * i], points[2 * i + 1]];
    return {radius: Math.hypot(x, y), angle: angleAt(x, y) + turn};
  });
}

/**
 * In two halves, since one arc cannot go all round.
 * @param {number} radius @param {number} from @param {number} to
 */
function arc(radius, from, to) {
  const head = `A${radius} ${radius} 0 0 ${to > from ? 1 : 0} `;
  return head + polar(radius, (from + to) / 2) + head + polar(radius, to);
}

/** @param {number} inner @param {number} outer @param {number} from @param {number} to */
export function sector(inner, outer, from, to) {
  return `M${polar(outer, from)}${arc(outer, from, to)}L${polar(inner, to)}${arc(inner, to, from)}Z`;
}

/**
 * The walls of a map, or the cells of a gate: a sector for each run.
 * @param {string[]} rows @param {number[]} band
 */
export function mapOutline(rows, [inner, outer], letter = "#") {
  const height = (outer - inner) / rows.length;
  let path = "";
  rows.forEach((row, i) => {
    const [top, cell] = [outer - i * height, 360 / row.length];
    for (const {0: run, index = 0} of row.matchAll(new RegExp(`${letter}+`, "g")))
      path += sector(top - height, top, index * cell, (index + run.length) * cell);
  });
  return path;
}

/**
 * From one point to the next round the centre, not across it.
 * @param {Polar} a @param {Polar} b
 */
function curve(a, b) {
  const turn = Math.min(a.radius, b.radius) < 1 ? 0 : shortTurn(b.angle - a.angle);
  const steps = Math.ceil(Math.abs(turn) / 3);
  let path = "";
  for (let i = 1; i < steps; i++)
    path += `L${polar(a.radius + ((b.radius - a.radius) * i) / steps, a.angle + (turn * i) / steps)}`;
  return `${path}L${polar(b.radius, b.angle)}`;
}

/**
 * One line through all legs. It follows the seam from a door to its partner, and so does a leg
 * that is only sketched.
 * @param {{points: Polar[], sketched?: boolean}[]} legs
 */
export function linePath(legs) {
  let path = "";
  /** @type {?Polar} */
  let last = null;
  for (const {points, sketched} of legs)
    for (const [i, point] of points.entries()) {
      if (last && (sketched || i === 0)) path += curve(last, point);
      else path += (last ? "L" : "M") + polar(point.radius, point.angle);
      last = point;
    }
  return path;
}
