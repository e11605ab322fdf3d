/* What the page is given, and what follows from it. */
/* exported keyOf, plural, formatCount, turnOf, judge, verdictOf, unitName */
/* exported isFree, hasFreeRing, rides, positionsOf */

/**
 * The JSON report, as `verify --format json` writes it.
 * @typedef {number[]} State
 * @typedef {{name: ?string, positions: number | "free", direction: string, angle: number,
 *            travel?: number[]}} Ring
 * @typedef {{state: State, intended: boolean, allowed: boolean, borderline: boolean} & Played} Solution
 * @typedef {{image: string, x: number, y: number} | {row: number, column: number}} Source
 * @typedef {{ring: ?number, edge: string, angle: number, offending: boolean, shared: boolean,
 *            source: ?Source}} Door
 * @typedef {{count: string, example: State, kind: string, doors: Door[],
 *            gap: ?{pixels?: number, degrees?: number}, ranges?: number[][]}} Group
 * @typedef {{steps: {kind: string, words: string, state: State}[]}} Sequence
 * @typedef {{walker: string, win: ?Sequence, bypass: ?Sequence, trap: ?Sequence}} Play
 * @typedef {{id: string, line: number, state: ?State, message: string}} Doubt
 * @typedef {{file: string, error: string}} Unchecked
 * @typedef {{file: string, name: string, ok: boolean, rings: Ring[], engines: string[],
 *            engine_note: ?string, states: string, solved: string, unwanted: string,
 *            borderline: string, missing_count: string, solutions: Solution[], missing: State[],
 *            borderline_states: Solution[], why_missing: ?{message: string},
 *            farthest: ?{where: string}, routes: Group[], routes_truncated: boolean,
 *            pixels_per_unit?: number, near_pixels?: number, near_count?: ?string, near_states?: Solution[],
 *            controls?: Controls, nearest_unwanted?: Solution[], play?: Play,
 *            borderline_failing: string, doubts: Doubt[],
 *            near_note?: ?string, warnings: string[], cuts: string[]}} Puzzle
 */

/**
 * What drawing.c and routes.c add. Points are in board pixels from the centre, as the ring is drawn;
 * ring -1 is the board.
 * @typedef {{ring: number, points: number[], sketched?: boolean}} Shape  x, y, x, y...
 * @typedef {{ring: number, box: number[], png: string}} Cutout
 * @typedef {{legs: number[], offending: number[], gates: number[], taken?: number[], walker?: Shape,
 *            turns?: number[]}} Way  numbers in `shapes`, and of the gates that are open. A step of a
 *            game also has the keys that are gone, and each ring's degrees with whole turns counted
 * @typedef {{ring: number, at: number[], color: number[], text: string, gate: ?number,
 *            radius: number, band: number[]}} Badge  a key, unless it has a gate's number
 * @typedef {{box: number[], bands: number[][], cutouts: Cutout[], maps: ?string[][],
 *            start: Shape, goal: Shape, shapes: Shape[], ways: Object<string, Way>,
 *            steps: Object<string, Way[]>, badges: Badge[]}} Art  `ways` is by state; but an unwanted route
 *            of free rings is "route 0" and so on
 * @typedef {{name: "win" | "bypass" | "trap", words: string, fails: boolean}} Ending
 * @typedef {{art: ?Art, note: ?string, group_of: Object<string, number>, passed_as_read: boolean,
 *            faults: string, endings: Ending[]}} Drawing
 * @typedef {{tone: string, words: string}} Verdict
 */

/** @param {State} state */
function keyOf(state) {
  return state.join(", ");
}

/** @param {string | number} count  decimal, of any length @returns {string} */
function formatCount(count) {
  const digits = String(count);
  if (digits.startsWith(">=")) return `at least ${formatCount(digits.slice(2))}`;
  if (digits.length > 15) return `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
  return Number(digits).toLocaleString("en");
}

/** @param {string | number} count @param {string} noun */
function plural(count, noun) {
  return `${formatCount(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** @param {Ring} ring */
function isFree(ring) {
  return ring.positions === "free";
}

/**
 * Then counts and lists are of routes.
 * @param {Puzzle} puzzle
 */
function hasFreeRing(puzzle) {
  return puzzle.rings.some(isFree);
}

/**
 * Then no state is unwanted, and none need be solved.
 * @param {Puzzle} puzzle
 */
function rides({play}) {
  return Boolean(play && play.walker === "rides");
}

/**
 * In a full turn. A free ring's are degrees, and need not be whole.
 * @param {Ring} ring
 */
function positionsOf({positions}) {
  return positions === "free" ? 360 : positions;
}

/**
 * Degrees clockwise from how the ring is drawn.
 * @param {Ring} ring @param {number} position
 */
function turnOf(ring, position) {
  return (ring.direction === "clockwise" ? 1 : -1) * (ring.angle + 360 * position / positionsOf(ring));
}

/** @param {Puzzle | Unchecked} puzzle @param {Drawing} drawing @returns {Verdict} */
function verdictOf(puzzle, drawing) {
  if ("error" in puzzle) return {tone: "unsure", words: "Not checked"};
  if (puzzle.doubts.length > 0) {
    const doubts = plural(puzzle.doubts.length, "doubt");
    if (puzzle.ok) return {tone: "unsure", words: `Passes, but with ${doubts}`};
    return {tone: "bad", words: `Fails${drawing.passed_as_read ? " only for" : ", with"} ${doubts}`};
  }
  return puzzle.ok ? {tone: "good", words: "Passes"} : {tone: "bad", words: "Fails"};
}

/** @param {Puzzle} puzzle @param {number | undefined} group @returns {Verdict} */
function judgeRoute(puzzle, group) {
  if (rides(puzzle)) return {tone: "faint", words: "Solved: the whole way is open at once"};
  const route = group === undefined ? "" : ` (route ${group + 1})`;
  return {tone: "bad", words: `Solved, but unwanted${route}`};
}

/** @param {Puzzle} puzzle @param {Solution} solution @param {number | undefined} group @returns {Verdict} */
function judgeSolved(puzzle, solution, group) {
  if (solution.borderline) return {tone: "unsure", words: "Borderline: only one engine solves it"};
  if (solution.intended) return {tone: "good", words: "Solved, as intended"};
  if (solution.allowed) return {tone: "good", words: "Solved, and allowed"};
  return judgeRoute(puzzle, group);
}

/** @param {Puzzle} puzzle */
function unitName(puzzle) {
  return puzzle.pixels_per_unit ? "units" : "px";
}

/** @param {Puzzle} puzzle @returns {Verdict} */
function judgeUnlisted(puzzle) {
  const listed = puzzle.solutions.length;
  if (hasFreeRing(puzzle) && puzzle.solved !== "0")
    return {tone: "faint", words: "Cannot tell at these angles: the page has one example of each route"};
  return String(listed) === puzzle.solved ? {tone: "faint", words: "Not solved"} : {
    tone: "unsure",
    words: `Cannot tell: this report lists ${formatCount(listed)} of ` +
      `${plural(puzzle.solved, "solved state")}. Raise --limit to list more.`,
  };
}

/**
 * The page decides no state itself: it looks it up in what the engines listed.
 * @param {Puzzle} puzzle @param {Drawing} drawing @returns {(state: State, route?: number) => Verdict}
 */
function judge(puzzle, drawing) {
  /** @type {Map<string, Verdict>} */
  const known = new Map();
  const near = `Not solved, but closed by less than ${puzzle.near_pixels} ${unitName(puzzle)}`;
  for (const {state} of puzzle.near_states || [])
    known.set(keyOf(state), {tone: "unsure", words: near});
  for (const state of puzzle.missing)
    known.set(keyOf(state), {tone: "bad", words: "Not solved, though it is meant to be"});
  for (const state of puzzle.controls ? puzzle.controls.unreachable : [])
    known.set(keyOf(state), {tone: "bad", words: "Meant to work, but out of reach"});
  const nearest = puzzle.nearest_unwanted || [];
  for (const solution of [...nearest, ...puzzle.solutions, ...puzzle.borderline_states]) {
    const key = keyOf(solution.state);
    known.set(key, judgeSolved(puzzle, solution, drawing.group_of[key]));
  }
  const otherwise = judgeUnlisted(puzzle);
  return (state, route) => {
    const key = keyOf(state), listed = known.get(key) || otherwise;
    // Routes of free rings may share their example.
    const isShared = hasFreeRing(puzzle) && route !== undefined && listed.tone === "bad";
    const {tone, words} = isShared ? judgeRoute(puzzle, route) : listed;
    const doubt = puzzle.doubts.findIndex(({state: changed}) => changed && keyOf(changed) === key);
    return doubt < 0 ? {tone, words} :
      {tone: "unsure", words: `${words} (doubt ${doubt + 1} would change that)`};
  };
}
