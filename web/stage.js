/* The state on show, and the ways to change it: mouse, keys, and a field for each ring. */
/* global html, Board, Player, Stepper, judge, keyOf, shortTurn, isFree, hasFreeRing */
/* global rides, positionsOf, stepsIn, stepped */
/* exported Stage, ringLabel */

/** @param {Ring[]} rings @param {?number} ring */
function ringLabel(rings, ring) {
  if (ring === null) return "The board";
  return `Ring ${ring + 1}${rings[ring].name === null ? "" : ` (${rings[ring].name})`}`;
}

/**
 * What is shown of a state, where there is a choice: a route of free rings, or a step of a game.
 * @typedef {{way?: Way, name?: string, route?: number, ending?: Ending, step?: number,
 *            marks?: (Shape & {kind: string})[]}} Sight
 */

/** @param {Ring} ring */
function rangeLabel(ring) {
  const unit = isFree(ring) ? "°" : "";
  if (ring.travel) return `${ring.travel[0]}${unit} to ${ring.travel[1]}${unit}`;
  return isFree(ring) ? "degrees" : `of ${ring.positions}`;
}

class Stage {
  /** @param {Puzzle} puzzle @param {Drawing} drawing */
  constructor(puzzle, drawing) {
    this.puzzle = puzzle;
    this.drawing = drawing;
    this.rings = puzzle.rings;
    this.judge = judge(puzzle, drawing);
    this.state = this.rings.map(() => 0);
    /** @type {Sight} */
    this.sight = {};
    this.chosen = 0;
    this.onChange = () => {};
    this.status = html("p", {id: "status", role: "status"});
    /** @type {?Player} */
    this.player = puzzle.controls ? new Player(puzzle, puzzle.controls, this) : null;
    this.linked = Boolean(puzzle.controls && puzzle.controls.moves);
    this.isOneWay = Boolean(puzzle.controls && !puzzle.controls.reversible);
    /** @type {?Stepper} */
    this.stepper = puzzle.play && puzzle.controls ?
      new Stepper(puzzle.play, puzzle.controls.initial, drawing, this) : null;
    this.dials = this.rings.map((_, ring) => this.dial(ring));
    this.board = drawing.art && new Board(this.rings, drawing.art);
    this.element = html("section", {class: `card stage${this.stepper ? " played" : ""}`},
      this.status,
      this.board && this.board.element,
      drawing.note && html("p", {class: "unsure message"}, drawing.note),
      this.stepper && this.stepper.element,
      this.player && this.player.element,
      html("div", {class: "dials"}, ...this.dials.map((dial, ring) =>
        html("label", {}, ringLabel(this.rings, ring), dial,
          html("span", {class: "faint"}, rangeLabel(this.rings[ring]))))),
      this.board && html("p", {class: "faint help"}, this.help(this.board)));
    if (this.board) {
      this.followKeys(this.board);
      this.followPointer(this.board);
    }
    this.choose(0);
  }

  /** @param {Board} board */
  help({art}) {
    const keys = art.badges.length === 0 ? "" : " Coloured dots are keys; a gate is hollow " +
      (this.stepper ? "while it is open." : "once a route has its keys.");
    const turning = this.stepper ?
      "The blue disc is the walker; ← → go through the steps. To turn a ring yourself, drag it, or " +
      "click the maze and use the arrow keys." :
      "Drag a ring to turn it, or choose one with ↑ ↓ and turn it with ← →.";
    const routes = rides(this.puzzle) ? "" : " The route runs from the green dot to the red target; red " +
      "circles are doors that no intended route takes.";
    return `${turning}${routes} A dotted route only joins its doors.${keys}`;
  }

  /**
   * A state's own route. Free rings may have several open at once, and `route` then chooses.
   * @param {State} state @param {number | undefined} route @returns {Sight}
   */
  sightOf(state, route = this.drawing.group_of[keyOf(state)]) {
    const {art} = this.drawing;
    const name = hasFreeRing(this.puzzle) && route !== undefined ? `route ${route}` : keyOf(state);
    return {name, route, way: art ? art.ways[name] : undefined};
  }

  /** @param {State} state @param {Sight} sight */
  show(state, sight = this.sightOf(state)) {
    this.state = state;
    this.sight = sight;
    const {tone, words} = this.judge(state, sight.route);
    this.status.replaceChildren(`[${keyOf(state)}] `, html("span", {class: tone}, words));
    this.dials.forEach((dial, ring) => { dial.valueAsNumber = state[ring]; });
    if (this.board) this.board.show(state, sight);
    if (this.player) this.player.show(state);
    if (this.stepper) this.stepper.show(sight);
    this.onChange();
  }

  /**
   * The state with one ring turned alone; null if the controls forbid that.
   * @param {number} ring @param {number} steps  towards higher positions
   */
  turnedAlone(ring, steps) {
    const isBarred = steps < 0 && this.isOneWay && !isFree(this.rings[ring]);
    const position = isBarred ? null : stepped(this.rings[ring], this.state[ring], steps);
    return position === null ? null : this.state.map((old, i) => i === ring ? position : old);
  }

  /**
   * Sets one ring alone, if it can be turned there.
   * @param {number} index @param {number} position  it may wrap
   */
  set(index, position) {
    const ring = this.rings[index];
    const isValid = isFree(ring) ? Number.isFinite(position) : Number.isInteger(position);
    const state = isValid &&
      this.turnedAlone(index, stepsIn(ring, position) - stepsIn(ring, this.state[index]));
    if (state) this.show(state);
    else this.show(this.state, this.sight);
  }

  /**
   * Goes notch by notch, and so as far as a stop. Returns how far that was.
   * @param {number} ring @param {number} notches  clockwise on screen @param {number} notch  in positions
   */
  turn(ring, notches, notch = 1) {
    const way = Math.sign(notches) * (this.rings[ring].direction === "clockwise" ? 1 : -1);
    let made = 0;
    for (; made !== notches; made += Math.sign(notches)) {
      const state = this.player && this.isLinked(ring) ? this.player.turned(ring, way) :
        this.turnedAlone(ring, way * notch);
      if (!state) break;
      this.state = state;
    }
    if (made !== 0) this.show(this.state);
    return made;
  }

  /** @param {number} ring */
  isLinked(ring) {
    return this.linked && !isFree(this.rings[ring]);
  }

  /** @param {number} ring */
  choose(ring) {
    this.chosen = Math.max(0, Math.min(ring, this.rings.length - 1));
    if (this.board) this.board.choose(this.chosen);
  }

  /** @param {number} ring */
  dial(ring) {
    const dial = html("input", {type: "number", step: isFree(this.rings[ring]) ? "any" : 1});
    dial.readOnly = this.isLinked(ring);
    dial.addEventListener("focus", () => this.choose(ring));
    dial.addEventListener("change", () => this.set(ring, dial.valueAsNumber));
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
      const ring = this.rings[this.chosen], notch = isFree(ring) ? 0.1 : 1;
      const degrees = notch * 360 / positionsOf(ring);
      const notches = Math.round(shortTurn(board.locate(event).angle - grip) / degrees);
      grip += this.turn(this.chosen, notches, notch) * degrees;
    });
    element.addEventListener("lostpointercapture", () => {
      grip = null;
      element.classList.remove("dragged");
    });
  }
}
