/* The puzzle's own controls: its moves as buttons, and the fewest that reach the state on show. */
/* global html, button, keyOf, plural */
/* exported Player */

/**
 * @typedef {{initial: State, initial_solved: boolean, moves: ?number[][], unreachable: State[],
 *            note: ?string}} Controls
 * @typedef {{moves?: number, sequence?: {move: number, times: number}[]}} Played
 */

class Player {
  /** @param {Puzzle} puzzle @param {Controls} controls @param {Stage} stage */
  constructor(puzzle, controls, stage) {
    this.controls = controls;
    this.stage = stage;
    this.solutions = new Map([...puzzle.solutions, ...puzzle.nearest_unwanted || []]
      .map(solution => [keyOf(solution.state), solution]));
    this.unreachable = new Set(controls.unreachable.map(keyOf));
    this.words = html("p", {id: "sequence", class: "message"});
    this.element = html("div", {},
      controls.initial_solved ?
        html("p", {class: "bad"}, "The initial state is already solved.") : null,
      html("div", {class: "dials"},
        button("Start over", () => stage.show(controls.initial), {id: "restart"}),
        ...(controls.moves || []).map((steps, move) => html("span", {title: `[${keyOf(steps)}]`},
          button(`Move ${move + 1}`, () => this.play(steps, 1), {"data-move": move}), " ",
          button("back", () => this.play(steps, -1), {"aria-label": `Move ${move + 1} back`})))),
      this.words);
  }

  /** @param {number[]} steps @param {number} times */
  play(steps, times) {
    this.stage.show(this.stage.rings.map(({positions}, ring) =>
      ((this.stage.state[ring] + times * steps[ring]) % positions + positions) % positions));
  }

  /**
   * Turns a ring by the move that turns it and the fewest others, if any does.
   * @param {number} ring @param {number} times  towards higher positions
   */
  turn(ring, times) {
    const {rings} = this.stage;
    /** @param {number[]} steps */
    const turned = steps => steps.filter((step, i) => step % rings[i].positions !== 0).length;
    const [steps] = (this.controls.moves || [])
      .filter(move => move[ring] % rings[ring].positions !== 0)
      .sort((a, b) => turned(a) - turned(b));
    if (steps && !this.unreachable.has(keyOf(this.stage.state)))
      this.play(steps, times * Math.sign(steps[ring]));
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
    for (const pick of this.element.querySelectorAll("span button"))
      pick.toggleAttribute("disabled", this.unreachable.has(keyOf(state)));
  }
}
