/* The verdict on a puzzle, and on one state. The viewer decides nothing: it words what the engines
 * have said. */
/** @import {Checked, Decision, Puzzle, Sight, Solution, State, Verdict} from "./types" */
import {isFree} from "./rings.js";
import {formatCount, keyOf, plural, unitName} from "./words.js";

/**
 * Then counts and lists are of routes.
 * @param {Puzzle} puzzle
 */
export function hasFreeRing(puzzle) {
  return puzzle.rings.some(isFree);
}

/**
 * Then no state is unwanted, and none need be solved.
 * @param {Puzzle} puzzle
 */
export function rides({play}) {
  return play?.walker === "rides";
}

/**
 * Why a puzzle fails, apart from its doubts.
 * @param {Checked} checked
 */
export function faultsOf({puzzle, findings}) {
  const kind = hasFreeRing(puzzle) ? "route" : "solution";
  const unwanted =
    puzzle.intended === "0"
      ? `${plural(puzzle.unwanted, kind)}, and none is marked as intended`
      : plural(puzzle.unwanted, `unwanted ${kind}`);
  return [
    puzzle.controls?.initial_solved && "it is solved before the first move",
    !rides(puzzle) && puzzle.solved === "0" && "no state is solved",
    !rides(puzzle) && puzzle.unwanted !== "0" && unwanted,
    puzzle.missing_count !== "0" && plural(puzzle.missing_count, "missing solution"),
    puzzle.borderline_failing !== "0" && plural(puzzle.borderline_failing, "borderline state"),
    findings.faults !== "" && findings.faults,
  ].filter(fault => typeof fault === "string");
}

/** @param {Checked} checked @returns {Verdict} */
export function verdictOf({puzzle, findings}) {
  if (puzzle.baseline?.known?.words)
    return puzzle.ok
      ? {tone: "unsure", words: "Passes, with known faults"}
      : {tone: "bad", words: "Fails, with new faults"};
  if (puzzle.doubts.length > 0) {
    const doubts = plural(puzzle.doubts.length, "doubt");
    if (puzzle.ok) return {tone: "unsure", words: `Passes, but with ${doubts}`};
    return {
      tone: "bad",
      words: `Fails${findings.passed_as_read ? " only for" : ", with"} ${doubts}`,
    };
  }
  return puzzle.ok ? {tone: "good", words: "Passes"} : {tone: "bad", words: "Fails"};
}

/**
 * Every solved state that the report names, once.
 * @param {Checked} checked @returns {Map<string, Solution>}
 */
export function listedSolutions({puzzle, findings}) {
  const all = [
    ...findings.unlisted,
    ...(puzzle.nearest_unwanted ?? []),
    ...puzzle.solutions,
    ...puzzle.borderline_states,
  ];
  return new Map(all.map(solution => [keyOf(solution.state), solution]));
}

/** @param {Puzzle} puzzle @param {Decision} decision @param {number} [route] @returns {Verdict} */
function wordDecision(puzzle, {solved, intended, allowed, borderline, unreachable}, route) {
  if (unreachable && intended) return {tone: "bad", words: "Meant to work, but out of reach"};
  if (unreachable) return {tone: "faint", words: "No moves reach this state"};
  if (!solved && intended) return {tone: "bad", words: "Not solved, though it is meant to be"};
  if (!solved) return {tone: "faint", words: "Not solved"};
  if (borderline) return {tone: "unsure", words: "Borderline: only one engine solves it"};
  if (intended) return {tone: "good", words: "Solved, as intended"};
  if (allowed) return {tone: "good", words: "Solved, and allowed"};
  if (rides(puzzle)) return {tone: "faint", words: "Solved: the whole way is open at once"};
  if (puzzle.intended === "0") return {tone: "unsure", words: "Solved, and not marked as intended"};
  const named = route === undefined ? "" : ` (route ${route + 1})`;
  return {tone: "bad", words: `Solved, but unwanted${named}`};
}

const UNSOLVED = {
  solved: false,
  intended: false,
  allowed: false,
  borderline: false,
  unreachable: false,
};

export class Judge {
  /** @param {Checked} checked */
  constructor(checked) {
    const {puzzle} = (this.checked = checked);
    this.solutions = listedSolutions(checked);
    this.near = new Set(puzzle.near_states?.map(({state}) => keyOf(state)));
    this.missing = new Set(puzzle.missing.map(keyOf));
    this.unreachable = new Set(puzzle.controls?.unreachable.map(keyOf));
  }

  /**
   * Undefined if the lists cannot tell.
   * @param {string} key @returns {Decision | undefined}
   */
  lookUp(key) {
    const {puzzle} = this.checked;
    const solution = this.solutions.get(key);
    if (solution) return {...UNSOLVED, ...solution, solved: true};
    if (this.missing.has(key))
      return {...UNSOLVED, intended: true, unreachable: this.unreachable.has(key)};
    const isWhole = hasFreeRing(puzzle)
      ? puzzle.solved === "0"
      : String(puzzle.solutions.length) === puzzle.solved;
    return isWhole || this.near.has(key) ? UNSOLVED : undefined;
  }

  /** @returns {Verdict} */
  cannotTell() {
    const {puzzle} = this.checked;
    const listed = `${formatCount(puzzle.solutions.length)} of ${plural(puzzle.solved, "solved state")}`;
    return hasFreeRing(puzzle)
      ? {
          tone: "faint",
          words: "Cannot tell at these angles: the page has one example of each route",
        }
      : {tone: "unsure", words: `Cannot tell: this report lists ${listed}`};
  }

  /**
   * Undefined if neither the lists nor the sight can tell.
   * @param {State} state @param {Sight} sight @returns {Verdict | undefined}
   */
  verdict(state, sight) {
    const {puzzle} = this.checked;
    const key = keyOf(state);
    const decision = sight.decision ?? this.lookUp(key);
    if (!decision) return undefined;
    let {tone, words} = wordDecision(puzzle, decision, sight.route);
    if (this.near.has(key) && !decision.intended) {
      tone = "unsure";
      words = `Not solved, but closed by less than ${puzzle.near_pixels} ${unitName(puzzle)}`;
    }
    if (puzzle.controls?.initial_solved && key === keyOf(puzzle.controls.initial))
      return {tone: "bad", words: "Play starts here, and it is solved already"};
    const doubt = puzzle.doubts.findIndex(({state: changed}) => changed && keyOf(changed) === key);
    if (doubt < 0) return {tone, words};
    return {tone: "unsure", words: `${words} (doubt ${doubt + 1} would change that)`};
  }
}
