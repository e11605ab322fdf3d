/* The controls under the board: a field for each ring, and a button for each move. */
/** @import {Ring, Turn} from "./types" */
/** @import {Stage} from "./stage.js" */
import {button, html, iconButton, refill} from "./dom.js";
import {canStandAt, isFree, makeMove, nextTurn, positionsOf, seenDegrees} from "./rings.js";
import {ringLabel} from "./words.js";

const COUNTERCLOCKWISE = "M4 5v5h5M4.6 10a8 8 0 1 1 .4 5.5";
const CLOCKWISE = "M20 5v5h-5M19.4 10a8 8 0 1 0-.4 5.5";

/** @param {Ring} ring */
function rangeWords(ring) {
  if (ring.positions === 1) return "fixed";
  const [first, last] = ring.travel ?? [0, positionsOf(ring) - (isFree(ring) ? 0.01 : 1)];
  return isFree(ring) ? `${first}° to ${last}°` : `${first} to ${last}`;
}

/** @param {Ring[]} rings @param {number[]} steps */
function moveWords(rings, steps) {
  const parts = rings.flatMap((ring, i) => {
    const degrees = seenDegrees(ring, steps[i]);
    const count = Math.round((Math.abs(degrees) * positionsOf(ring)) / 360);
    return count === 0 ? [] : `${ring.name ?? `ring ${i + 1}`} ${degrees > 0 ? "↻" : "↺"} ${count}`;
  });
  return parts.join(", ");
}

export class ControlPanel {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    /** @type {HTMLInputElement[]} */
    this.fields = [];
    /** @type {HTMLInputElement | undefined} The one with a number that is not entered yet. */
    this.typing = undefined;
    /** @type {Map<HTMLElement, () => ?Turn>} */
    this.buttons = new Map();
    this.element = html("div", {class: "controls"});
    this.problem = html("p", {id: "problem", class: "bad", role: "alert"});
  }

  build() {
    const {rings, controls} = this.stage;
    this.buttons.clear();
    this.fields = rings.map((_, ring) => this.field(ring));
    refill(
      this.element,
      ...(controls?.moves ?? []).map((steps, move) => this.moveControl(steps, move)),
      ...rings.map((_, ring) => this.dial(ring)),
      controls && button("Start over", () => this.stage.restart(), {id: "restart"}),
    );
  }

  /** @param {HTMLElement} element @param {() => ?Turn} turn */
  control(element, turn) {
    this.buttons.set(element, turn);
    return element;
  }

  /** @param {() => ?Turn} turn */
  pressing(turn) {
    return () => this.stage.turn(turn());
  }

  /** @param {number[]} steps @param {number} move */
  moveControl(steps, move) {
    const {stage} = this;
    const [forth, back] = [1, -1].map(
      times => () =>
        stage.controls
          ? makeMove(stage.rings, stage.controls, stage.state, {move, times, ring: 0})
          : null,
    );
    const label = [html("b", {}, `Move ${move + 1}`), ` ${moveWords(stage.rings, steps)}`];
    const backName = {id: `back-${move}`, "aria-label": `Move ${move + 1} back`};
    return html(
      "div",
      {class: "move"},
      this.control(button(label, this.pressing(forth), {id: `move-${move}`}), forth),
      stage.controls?.reversible &&
        this.control(button("Back", this.pressing(back), backName), back),
    );
  }

  /**
   * It is fixed, or turns only by the puzzle's moves.
   * @param {number} index
   */
  isBound(index) {
    const ring = this.stage.rings[index];
    return ring.positions === 1 || (Boolean(this.stage.controls?.moves) && !isFree(ring));
  }

  /** @param {number} ring */
  dial(ring) {
    const {stage} = this;
    const label = ringLabel(stage.rings, ring);
    const [left, right] = [-1, 1].map(way => {
      const turn = () => nextTurn(stage.rings, stage.controls, stage.state, ring, way);
      const words = `Turn ${label} ${way > 0 ? "clockwise" : "counterclockwise"}`;
      const outline = way > 0 ? CLOCKWISE : COUNTERCLOCKWISE;
      const element = iconButton(words, outline, this.pressing(turn), {id: `turn-${ring}-${way}`});
      return !this.isBound(ring) && this.control(element, turn);
    });
    const range = html("span", {class: "faint"}, ` · ${rangeWords(stage.rings[ring])}`);
    const name = html("label", {for: `ring-${ring}`}, label, range);
    return html("div", {class: "dial"}, name, html("div", {}, left, this.fields[ring], right));
  }

  /** @param {number} ring */
  field(ring) {
    const step = isFree(this.stage.rings[ring]) ? "any" : 1;
    const field = html("input", {id: `ring-${ring}`, type: "number", step});
    field.addEventListener("focus", () => this.stage.choose(ring));
    field.addEventListener("input", () => (this.typing = field));
    field.addEventListener("blur", () => (this.typing = undefined));
    field.addEventListener("change", () => this.type(ring, field.valueAsNumber));
    return field;
  }

  /** @param {number} index @param {number} position */
  type(index, position) {
    const {rings, state} = this.stage;
    this.typing = undefined;
    if (canStandAt(rings[index], position))
      return this.stage.show(state.map((old, i) => (i === index ? position : old)));
    this.fields[index].setAttribute("aria-invalid", "true");
    const kind = isFree(rings[index]) ? "turns from" : "has the positions";
    this.problem.textContent = `${ringLabel(rings, index)} ${kind} ${rangeWords(rings[index])}.`;
  }

  show() {
    this.problem.textContent = "";
    this.fields.forEach((field, ring) => {
      // A route may arrive at any moment, and must not undo what is being typed.
      if (field !== this.typing) field.valueAsNumber = this.stage.state[ring];
      field.readOnly = this.isBound(ring) || Boolean(this.stage.mode.turn);
      field.removeAttribute("aria-invalid");
    });
    // A button that is disabled would lose the focus.
    for (const [element, turn] of this.buttons)
      element.setAttribute("aria-disabled", String(!turn()));
  }
}
