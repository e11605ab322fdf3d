/* The state on show, and the ways to change it. Every control ends in `show`. */
/** @import {Checked, Controls, Drag, Point, Ring, Sight, State, Turn, Verdict} from "./types" */
import {Board} from "./board.js";
import {ControlPanel} from "./controls.js";
import {detailsOf} from "./details.js";
import {html, prose, refill} from "./dom.js";
import {angleAt, shortTurn} from "./paths.js";
import {isFree, isStateOf, nextTurn, turnOf} from "./rings.js";
import {Stepper} from "./stepper.js";
import {hasFreeRing, Judge} from "./verdicts.js";
import {keyOf} from "./words.js";

/**
 * What a page does in place of the usual.
 * @typedef {object} Mode
 * @property {(point: Point) => ?Drag} [grab]  null leaves the pointer to pan
 * @property {(point: Point) => void} [tap]
 * @property {(turn: Turn) => void} [turn]
 * @property {() => void} [restart]
 * @property {Verdict} [asDrawn]  shows the rings unturned and bare, under these words
 */

export class Stage {
  constructor() {
    /** @type {Ring[]} */
    this.rings = [];
    /** @type {Controls | undefined} */
    this.controls = undefined;
    /** @type {?Judge} Null until the puzzle has been checked. */
    this.judge = null;
    /** @type {State} */
    this.state = [];
    /** @type {Sight} */
    this.sight = {};
    /** @type {Mode} */
    this.mode = {};
    /** @type {?(state: State) => Promise<?Sight>} Traces a state that the findings have no way for. */
    this.look = null;
    /** @type {Set<(isPick: boolean) => void>} */
    this.listeners = new Set();
    this.chosen = 0;

    this.board = new Board(point =>
      this.mode.grab ? this.mode.grab(point) : this.grabRing(point),
    );
    this.board.element.addEventListener("keydown", event => this.followKey(event));
    this.panel = new ControlPanel(this);
    this.stepper = new Stepper(this);
    this.status = html("p", {id: "status", role: "status"});
    /** Beside the status line, for a page's own buttons. */
    this.actions = html("div", {class: "actions"});
    this.details = html("div", {id: "details"});
    const top = html("div", {class: "top"}, this.status, this.stepper.element, this.actions);
    const told = html("div", {class: "told"}, this.panel.problem, this.details);
    this.element = html(
      "section",
      {class: "stage", "aria-label": "The board"},
      html("div", {class: "view"}, top, this.board.element),
      html("div", {class: "under"}, told, this.panel.element),
    );
  }

  /**
   * The state stays if it is one of these rings too.
   * @param {Ring[]} rings @param {Controls} [controls]
   */
  setRings(rings, controls) {
    const isSame =
      JSON.stringify([rings, controls]) === JSON.stringify([this.rings, this.controls]);
    [this.rings, this.controls] = [rings, controls];
    if (!isStateOf(rings, this.state)) this.state = controls?.initial ?? rings.map(() => 0);
    if (!isSame) this.panel.build();
  }

  /** @param {?Checked} checked */
  setChecked(checked) {
    this.judge = checked && new Judge(checked);
  }

  /**
   * A state's own route. Free rings may have several open at once, and `route` then chooses.
   * @param {State} state @param {number} [route] @returns {Sight}
   */
  sightOf(state, route) {
    if (!this.judge) return {};
    const {puzzle, findings} = this.judge.checked;
    route ??= findings.group_of[keyOf(state)];
    const name = hasFreeRing(puzzle) && route !== undefined ? `route ${route}` : keyOf(state);
    return {route, way: findings.ways[name], shapes: findings.shapes};
  }

  /** @param {State} state @param {Sight} sight @param {boolean} isPick  or else it was turned to */
  show(state, sight = this.sightOf(state), isPick = true) {
    this.state = state;
    this.sight = sight;
    const {asDrawn} = this.mode;
    const turns = this.rings.map((ring, i) => (asDrawn ? 0 : turnOf(ring, state[i])));
    this.board.show(turns, asDrawn ? {spots: []} : sight, !this.board.camera.drag);
    const {tone, words} = asDrawn ?? sight.verdict ?? this.verdict();
    const key = !asDrawn && !sight.ending && html("span", {class: "state"}, `[${keyOf(state)}]`);
    refill(this.status, key, " ", html("span", {class: tone}, ...prose(words)));
    this.element.classList.toggle("bare", Boolean(asDrawn));
    refill(this.details, ...(sight.verdict && !sight.ending ? [] : detailsOf(this)));
    this.panel.show();
    this.stepper.show();
    for (const listener of this.listeners) listener(isPick);
    if (!sight.way && !sight.verdict && !asDrawn) void this.trace(state, sight);
  }

  /** @returns {Verdict} */
  verdict() {
    const known = this.judge?.verdict(this.state, this.sight);
    if (known) return known;
    if (this.judge && !this.look) return this.judge.cannotTell();
    const {decision} = this.sight;
    return {tone: "faint", words: decision ? (decision.solved ? "Solved" : "Not solved") : "…"};
  }

  /** @param {State} state @param {Sight} sight */
  async trace(state, sight) {
    const traced = await this.look?.(state);
    if (traced && this.sight === sight) this.show(state, {...sight, ...traced}, false);
  }

  /** @param {?Turn} turn */
  turn(turn) {
    if (turn && this.mode.turn) this.mode.turn(turn);
    else if (turn) this.show(turn.state, undefined, false);
  }

  restart() {
    if (this.mode.restart) this.mode.restart();
    else if (this.controls) this.show(this.controls.initial);
  }

  /** @param {number} ring */
  choose(ring) {
    this.chosen = Math.max(0, Math.min(ring, this.rings.length - 1));
    this.board.choose(this.chosen);
  }

  /** @param {KeyboardEvent} event */
  followKey(event) {
    /** @param {number} way */
    const turning = way => () =>
      this.turn(nextTurn(this.rings, this.controls, this.state, this.chosen, way));
    const action = {
      ArrowUp: () => this.choose(this.chosen + 1),
      ArrowDown: () => this.choose(this.chosen - 1),
      ArrowRight: turning(1),
      ArrowLeft: turning(-1),
    }[event.key];
    const isTaken = event.target !== this.board.element || this.mode.asDrawn;
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.choose(this.chosen);
    action();
  }

  /**
   * A ring takes each notch once the pointer is over halfway to it, so it keeps up with the pointer
   * however far a move turns it.
   * @param {Point} point @returns {?Drag}
   */
  grabRing(point) {
    const ring = this.board.ringAt(point);
    if (ring < 0 && !this.mode.tap) return null;
    const {state, sight} = this;
    let [angle, ahead] = [angleAt(...point), 0];
    if (ring >= 0) this.choose(ring);
    return {
      move: to => {
        ahead += shortTurn(angleAt(...to) - angle);
        angle = angleAt(...to);
        while (ring >= 0 && ahead !== 0) {
          const way = isFree(this.rings[ring]) ? Math.round(10 * ahead) / 10 : Math.sign(ahead);
          const turn = way ? nextTurn(this.rings, this.controls, this.state, ring, way) : null;
          if (!turn || Math.abs(ahead) <= Math.abs(turn.degrees) / 2) break;
          ahead -= turn.degrees;
          this.turn(turn);
        }
      },
      end: (to, isTap) => isTap && this.mode.tap?.(to),
      cancel: () => this.state !== state && !this.mode.turn && this.show(state, sight, false),
    };
  }
}
