/* What is drawn over the art: the route, doors, keys and the walker. A mark keeps its size on the
 * screen, however small or zoomed the board is. */
/** @import {Art, Badge, Point, Shape, Sight, Spot, Stop, Way} from "./types" */
/** @import {Child} from "./dom.js" */
import {svg} from "./dom.js";
import {linePath, pointOf, turnedPoint, turnedPoints} from "./paths.js";
import {ordinal} from "./words.js";

/**
 * Within it, lengths are the screen's pixels.
 * @param {Point} point @param {string} kind @param {Child[]} parts
 */
export function pin([x, y], kind, ...parts) {
  const element = svg("g", {class: kind}, ...parts);
  element.style.transform = `translate(${x}px, ${y}px) scale(var(--pixel))`;
  return element;
}

/** @param {string} words @param {number} y */
export function pinLabel(words, y) {
  return svg("text", {class: "label", y}, words);
}

/** @param {Point} point @param {string} kind @param {Child[]} parts */
function circle(point, kind, ...parts) {
  const outlines = ["halo", "rim"].map(part => svg("circle", {class: part, r: 14}));
  return pin(point, kind, ...outlines, ...parts);
}

/**
 * Circles with their numbers from 1, which no other circle hides.
 * @param {Point[]} points
 */
export function circled(points, kind = "door") {
  const tags = points.map((point, i) =>
    pin(
      point,
      `${kind} number`,
      svg("circle", {class: "tag", cx: 17, cy: -13, r: 10}),
      svg("text", {x: 17, y: -13}, String(i + 1)),
    ),
  );
  return [...points.map(point => circle(point, kind)), ...tags];
}

/**
 * The goal is a target and a trap a cross, so that they differ without colour.
 * @param {Point} point @param {Spot["kind"]} kind
 */
export function spot(point, kind) {
  const r = kind === "start" || kind === "goal" ? 8 : 11;
  return pin(
    point,
    `spot ${kind}`,
    svg("title", {}, kind),
    svg("circle", {r}),
    kind === "goal" && svg("circle", {r: 3.5}),
    kind === "trapped" && svg("path", {d: "M-5-5l10 10m0-10l-10 10"}),
  );
}

/**
 * The offending doors of a way, with the numbers on their circles. Two that face each other share
 * one.
 * @param {Sight} sight @param {Art} art @param {number[]} turns
 */
export function numberedDoors({way, shapes = []}, art, turns) {
  /** @type {Point[]} */
  const circles = [];
  return [...new Set(way?.offending)].map(index => {
    const shape = shapes[index];
    const at = turnedPoint(shape.points, turns[shape.ring] ?? 0);
    const isNear = (/** @type {Point} */ [x, y]) =>
      Math.hypot(x - at[0], y - at[1]) < art.box[2] / 40;
    if (!circles.some(isNear)) circles.push(at);
    const circle = circles.findIndex(isNear);
    return {shape, number: circle + 1, at: circles[circle]};
  });
}

/**
 * A map's letter stands on its cell. A name would hide the place, so it goes below.
 * @param {Badge} badge @param {Point} at @param {number} order  among the route's keys, or -1
 */
function lockMark({gate, text, name, color}, at, order) {
  const isLetter = text.length === 1;
  const named = isLetter && (name === text || gate !== null) ? "" : name;
  const words = [order >= 0 ? ordinal(order) : "", named].filter(Boolean).join(": ");
  const mark = pin(
    at,
    gate === null ? "lock key" : "lock gate",
    svg("title", {}, gate === null ? `Key: ${name}` : `Gate: needs ${name}`),
    gate === null && svg("circle", {r: isLetter ? 11 : 8}),
    isLetter && svg("text", {}, text),
    words !== "" && pinLabel(words, 22),
  );
  mark.style.color = `rgb(${color.join()})`;
  return mark;
}

/** @param {Art} art @param {Way | undefined} way @param {number[]} turns */
function lockMarks(art, way, turns) {
  const firstKey = art.badges.findIndex(({gate}) => gate === null);
  return art.badges.map((badge, i) => {
    const key = badge.gate === null ? i - firstKey : -1;
    const at = turnedPoint(badge.at, turns[badge.ring] ?? 0);
    return !way?.taken?.includes(key) && lockMark(badge, at, way?.keys?.indexOf(key) ?? -1);
  });
}

/**
 * The door that the walker comes to, and the one that it misses.
 * @param {Art} art @param {Stop} stop
 */
function stopMarks({bands}, {ring, edge, doors}) {
  if (!doors || ring === null) return [];
  const radius = bands[ring][edge === "inner" ? 0 : 1];
  const [reached, missed] = doors.map(angle => pointOf({radius, angle}));
  const side = reached[1] < missed[1] ? -1 : 1;
  return [
    circle(missed, "stuck missed", pinLabel("misses this door", -28 * side)),
    circle(reached, "stuck", pinLabel("stuck here", 28 * side)),
  ];
}

/**
 * A route marks its own ends, since `outside` is anywhere along the edge.
 * @param {Art} art @param {Sight} sight @param {number[]} turns
 * @returns {Child[]}
 */
export function marksOf(art, sight, turns) {
  const {way, shapes = []} = sight;
  const turnOfShape = (/** @type {Shape} */ shape) => turns[shape.ring] ?? 0;
  const legs = (way?.legs ?? []).map(index => ({
    ...shapes[index],
    points: turnedPoints(shapes[index], turnOfShape(shapes[index])),
  }));
  const points = legs.flatMap(leg => leg.points);
  const d = linePath(legs);
  const line = legs.some(leg => leg.sketched) ? "line sketched" : "line";
  /** @type {Spot[]} */
  const ends =
    art.start && art.goal
      ? [
          {...art.start, kind: "start"},
          {...art.goal, kind: "goal"},
        ]
      : [];
  const spots =
    points.length > 0 && !sight.spots
      ? [spot(pointOf(points[0]), "start"), spot(pointOf(points[points.length - 1]), "goal")]
      : (sight.spots ?? ends).map(own => spot(turnedPoint(own.points, turnOfShape(own)), own.kind));
  const circles = new Map(numberedDoors(sight, art, turns).map(({number, at}) => [number, at]));
  return [
    d !== "" &&
      svg("g", {class: "route"}, svg("path", {class: "halo", d}), svg("path", {class: line, d})),
    ...lockMarks(art, way, turns),
    ...circled([...circles.values()]),
    ...(way?.stop ? stopMarks(art, way.stop) : []),
    ...spots,
  ];
}
