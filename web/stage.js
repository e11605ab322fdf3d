/* The state on show, and the ways to change it: mouse, keys, and a field for each ring. */
/* global html, Board, Player, judge, keyOf, shortTurn */
/* exported Stage, ringLabel */

/** @param {Ring[]} rings @param {?number} ring */
function ringLabel(rings, ring) {
  if (ring === null) return "The board";
  return `Ring ${ring + 1}${rings[ring].name === null ? "" : ` (${rings[ring].name})`}`;
}

class Stage {
  /** @param {Puzzle} puzzle @param {Drawing} drawing */
  constructor(puzzle, drawing) {
    this.rings = puzzle.rings;
    this.judge = judge(puzzle, drawing);
    this.state = this.rings.map(() => 0);
    this.chosen = 0;
    this.onChange = () => {};
    this.status = html("p", {id: "status", role: "status"});
    /** @type {?Player} */
    this.player = puzzle.controls ? new Player(puzzle, puzzle.controls, this) : null;
    this.linked = Boolean(puzzle.controls && puzzle.controls.moves);
    this.dials = this.rings.map((_, ring) => this.dial(ring));
    this.board = drawing.art && new Board(this.rings, drawing.art);
    this.element = html("section", {class: "card stage"},
      this.status,
      this.board && this.board.element,
      drawing.note && html("p", {class: "unsure message"}, drawing.note),
      this.player && this.player.element,
      html("div", {class: "dials"}, ...this.dials.map((dial, ring) =>
        html("label", {}, ringLabel(this.rings, ring), dial,
          html("span", {class: "faint"}, `of ${this.rings[ring].positions}`)))),
      this.board && html("p", {class: "faint help"},
        "Drag a ring to turn it, or choose one with ↑ ↓ and turn it with ← →. The route runs from " +
        "the green dot to the red target; red circles are doors that no intended route takes. " +
        "A dotted route only joins its doors." +
        (this.board.art.badges.length > 0 ?
          " Coloured dots are keys; a gate is hollow once a route has its keys." : "")));
    if (this.board) {
      this.followKeys(this.board);
      this.followPointer(this.board);
    }
    this.choose(0);
  }

  /** @param {State} state */
  show(state) {
    this.state = state;
    const {tone, words} = this.judge(state);
    this.status.replaceChildren(`[${keyOf(state)}] `, html("span", {class: tone}, words));
    this.dials.forEach((dial, ring) => { dial.valueAsNumber = state[ring]; });
    if (this.board) this.board.show(state);
    if (this.player) this.player.show(state);
    this.onChange();
  }

  /**
   * Sets one ring alone.
   * @param {number} ring @param {number} position  it may wrap
   */
  set(ring, position) {
    const {positions} = this.rings[ring];
    const wrapped = (position % positions + positions) % positions;
    this.show(this.state.map((old, i) => i === ring ? wrapped : old));
  }

  /** @param {number} ring @param {number} steps  clockwise on screen */
  turn(ring, steps) {
    const onwards = this.rings[ring].direction === "clockwise" ? steps : -steps;
    if (this.player && this.linked) this.player.turn(ring, onwards);
    else this.set(ring, this.state[ring] + onwards);
  }

  /** @param {number} ring */
  choose(ring) {
    this.chosen = Math.max(0, Math.min(ring, this.rings.length - 1));
    if (this.board) this.board.choose(this.chosen);
  }

  /** @param {number} ring */
  dial(ring) {
    const dial = html("input", {type: "number"});
    dial.readOnly = this.linked;
    dial.addEventListener("focus", () => this.choose(ring));
    dial.addEventListener("change", () =>
      this.set(ring, Number.isInteger(dial.valueAsNumber) ? dial.valueAsNumber : this.state[ring]));
    return dial;
  }

  /** @param {Board} board */
  followKeys(board) {
    const actions = new Map([
      ["ArrowUp", () => this.choose(this.chosen + 1)],
      ["ArrowDown", () => this.choose(this.chosen - 1)],
      ["ArrowRight", () => this.turn(this.chosen, 1)],
      ["ArrowLeft", () => this.turn(this.chosen, -1)],
    ]);
    board.element.addEventListener("keydown", event => {
      const action = actions.get(event.key);
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    });
  }

  /** @param {Board} board */
  followPointer(board) {
    const {element} = board;
    /** @type {?number} The pointer's angle at the dragged ring's present position. */
    let grip = null;
    element.addEventListener("pointerdown", event => {
      const {ring, angle} = board.locate(event);
      if (ring < 0 || event.button !== 0) return;
      grip = angle;
      this.choose(ring);
      element.setPointerCapture(event.pointerId);
      element.classList.add("dragged");
    });
    element.addEventListener("pointermove", event => {
      if (grip === null) return;
      const step = 360 / this.rings[this.chosen].positions;
      const steps = Math.round(shortTurn(board.locate(event).angle - grip) / step);
      grip += steps * step;
      if (steps !== 0) this.turn(this.chosen, steps);
    });
    element.addEventListener("lostpointercapture", () => {
      grip = null;
      element.classList.remove("dragged");
    });
  }
}
