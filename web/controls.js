/* The puzzle's own controls: its moves as buttons, and the fewest that reach the state on show. */
/* global html, button, keyOf, plural, hasFreeRing, positionsOf */
/* exported Player, stepsIn, stepped */

/**
 * @typedef {{initial: State, initial_solved: boolean, moves: ?number[][], unreachable: State[],
 *            reversible: boolean, note: ?string}} Controls
 * @typedef {{moves?: number, sequence?: {move: number, times: number}[]}} Played
 */

/**
 * Positions from 0 to before a full turn, in hundredths at the finest.
 * @param {Ring} ring @param {number} position
 */
function wrapped(ring, position) {
  const hundredths = 100 * positionsOf(ring);
  return (Math.round(100 * position) % hundredths + hundredths) % hundredths / 100;
}

/**
 * How far a position lies past the first stop.
 * @param {Ring} ring @param {number} position
 */
function stepsIn(ring, position) {
  return ring.travel ? wrapped(ring, position - ring.travel[0]) : position;
}

/**
 * The position after so many steps; null if a stop is in the way.
 * @param {Ring} ring @param {number} position @param {number} steps
 */
function stepped(ring, position, steps) {
  const to = Math.round(100 * (stepsIn(ring, position) + steps)) / 100;
  return ring.travel && (to < 0 || to > stepsIn(ring, ring.travel[1])) ? null :
    wrapped(ring, position + steps);
}

class Player {
  /** @param {Puzzle} puzzle @param {Controls} controls @param {Stage} stage */
  constructor(puzzle, controls, stage) {
    this.controls = controls;
    this.stage = stage;
    this.solutions = new Map([...puzzle.solutions, ...puzzle.nearest_unwanted || []]
      .filter(() => !hasFreeRing(puzzle)).map(solution => [keyOf(solution.state), solution]));
    this.unreachable = new Set(controls.unreachable.map(keyOf));
    this.words = html("p", {id: "sequence", class: "message"});
    /** @type {{element: HTMLElement, steps: number[], times: number}[]} */
    this.buttons = [];
    this.element = html("div", {},
      controls.initial_solved ?
        html("p", {class: "bad"}, "The initial state is already solved.") : null,
      html("div", {class: "dials"},
        button("Start over", () => stage.show(controls.initial), {id: "restart"}),
        ...(controls.moves || []).map((steps, move) => html("span", {title: `[${keyOf(steps)}]`},
          this.button(`Move ${move + 1}`, steps, 1, {"data-move": move}), " ",
          controls.reversible ?
            this.button("back", steps, -1, {"aria-label": `Move ${move + 1} back`}) : null))),
      this.words);
  }

  /** @param {string} label @param {number[]} steps @param {number} times @param {Attributes} attributes */
  button(label, steps, times, attributes) {
    const element = button(label, () => this.play(steps, times), attributes);
    this.buttons.push({element, steps, times});
    return element;
  }

  /**
   * The state after a move; null if it cannot be made.
   * @param {number[]} steps @param {number} times
   */
  after(steps, times) {
    const {rings, state} = this.stage;
    if ((times < 0 && !this.controls.reversible) || this.unreachable.has(keyOf(state))) return null;
    const next = rings.map((ring, i) => stepped(ring, state[i], times * steps[i]));
    return next.includes(null) ? null : /** @type {State} */ (next);
  }

  /** @param {number[]} steps @param {number} times */
  play(steps, times) {
    const state = this.after(steps, times);
    if (state) this.stage.show(state);
  }

  /**
   * The state after the move that turns a ring and the fewest others; null if none can be made.
   * @param {number} ring @param {number} way  1 towards higher positions, or -1
   */
  turned(ring, way) {
    const {rings} = this.stage;
    /** @param {number[]} steps */
    const count = steps => steps.filter((step, i) => step % positionsOf(rings[i]) !== 0).length;
    const [steps] = (this.controls.moves || [])
      .filter(move => move[ring] % positionsOf(rings[ring]) !== 0)
      .filter(move => this.after(move, way * Math.sign(move[ring])))
      .sort((a, b) => count(a) - count(b));
    return steps ? this.after(steps, way * Math.sign(steps[ring])) : null;
  }

  /** @param {State} state */
  describe(state) {
    const key = keyOf(state);
    if (key === keyOf(this.controls.initial)) return "Play starts here.";
    if (this.unreachable.has(key)) return "No moves reach this state.";
    const solution = this.solutions.get(key);
    if (!solution) return "";
    if (!solution.sequence) return this.controls.note || "";
    const parts = solution.sequence.map(({move, times}) =>
      `${this.controls.moves ? "move" : "ring"} ${move + 1}${times < 0 ? " back" : ""}` +
      (Math.abs(times) > 1 ? ` ×${Math.abs(times)}` : ""));
    return `${plural(solution.moves || 0, "move")} from the start: ${parts.join(", ")}.`;
  }

  /** @param {State} state */
  show(state) {
    this.words.textContent = this.describe(state);
    for (const {element, steps, times} of this.buttons)
      element.toggleAttribute("disabled", !this.after(steps, times));
  }
}
