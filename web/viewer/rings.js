/* Where the rings stand, and where a control takes them. */
/** @import {Controls, Ring, State, Turn} from "./types" */
import {shortTurn} from "./paths.js";

/** @param {Ring} ring */
export function isFree(ring) {
  return ring.positions === "free";
}

/**
 * In a full turn. A free ring's are degrees, and need not be whole.
 * @param {Ring} ring
 */
export function positionsOf({positions}) {
  return positions === "free" ? 360 : positions;
}

/** @param {Ring} ring @param {number} steps */
export function degreesOf(ring, steps) {
  return ((ring.direction === "clockwise" ? 360 : -360) * steps) / positionsOf(ring);
}

/**
 * Degrees clockwise from how the ring is drawn.
 * @param {Ring} ring @param {number} position
 */
export function turnOf(ring, position) {
  return degreesOf(ring, position + (ring.angle * positionsOf(ring)) / 360);
}

/**
 * From 0 to before a full turn, in hundredths at the finest.
 * @param {Ring} ring @param {number} position
 */
function wrapped(ring, position) {
  const hundredths = 100 * positionsOf(ring);
  return (((Math.round(100 * position) % hundredths) + hundredths) % hundredths) / 100;
}

/**
 * The position after so many steps; null if a stop is in the way.
 * @param {Ring} ring @param {number} position @param {number} steps
 */
function stepped(ring, position, steps) {
  if (ring.travel) {
    const [first, last] = ring.travel;
    const to = Math.round(100 * (wrapped(ring, position - first) + steps)) / 100;
    if (to < 0 || to > wrapped(ring, last - first)) return null;
  }
  return wrapped(ring, position + steps);
}

/** @param {Ring} ring @param {number} position */
export function canStandAt(ring, position) {
  const isInRange = position >= 0 && position < positionsOf(ring);
  if (!isInRange || !(isFree(ring) || Number.isInteger(position))) return false;
  const first = ring.travel?.[0] ?? 0;
  return stepped(ring, first, wrapped(ring, position - first)) !== null;
}

/** @param {Ring[]} rings @param {State} state */
export function isStateOf(rings, state) {
  return (
    state.length === rings.length &&
    rings.every((ring, i) => canStandAt({...ring, travel: undefined}, state[i]))
  );
}

/**
 * What a move does to a ring on screen: a step of 11 in 12 looks like one backwards.
 * @param {Ring} ring @param {number} steps
 */
export function seenDegrees(ring, steps) {
  const degrees = degreesOf(ring, steps);
  return ring.travel || Math.abs(degrees) <= 180 ? degrees : shortTurn(degrees);
}

/**
 * One of the puzzle's own moves; null if it cannot be made.
 * @param {Ring[]} rings @param {Controls} controls @param {State} state
 * @param {{move: number, times: number, ring: number}} wish
 * @returns {?Turn}
 */
export function makeMove(rings, controls, state, {move, times, ring}) {
  const steps = controls.moves?.[move] ?? [];
  const next = rings.flatMap((own, i) => stepped(own, state[i], times * steps[i]) ?? []);
  if (next.length < rings.length || (times < 0 && !controls.reversible)) return null;
  return {state: next, ring, move, times, degrees: seenDegrees(rings[ring], times * steps[ring])};
}

/**
 * The least that turns a ring one way: a step of its own, or else the move that turns the fewest
 * other rings with it. Null if nothing does.
 * @param {Ring[]} rings @param {Controls | undefined} controls @param {State} state
 * @param {number} ring @param {number} way  1 for clockwise, or -1; less for a free ring's fraction
 * @returns {?Turn}
 */
export function nextTurn(rings, controls, state, ring, way) {
  const own = rings[ring];
  if (!controls?.moves || isFree(own)) {
    const times = way * Math.sign(degreesOf(own, 1));
    const isBarred =
      own.positions === 1 || (times < 0 && controls?.reversible === false && !isFree(own));
    const position = isBarred ? null : stepped(own, state[ring], times);
    if (position === null) return null;
    const next = state.map((old, i) => (i === ring ? position : old));
    return {state: next, ring, move: null, times, degrees: degreesOf(own, times)};
  }
  /** @param {Turn} turn */
  const cost = turn =>
    1000 * turn.state.filter((position, i) => position !== state[i]).length +
    Math.abs(turn.degrees);
  const turns = controls.moves
    .flatMap((_, move) =>
      [1, -1].map(times => makeMove(rings, controls, state, {move, times, ring})),
    )
    .filter(turn => turn !== null)
    .filter(turn => turn.degrees * way > 0);
  return turns.sort((a, b) => cost(a) - cost(b))[0] ?? null;
}
