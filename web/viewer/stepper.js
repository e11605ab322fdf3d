/* Steps through a win, a bypass or a trap. Step 0 is the start. */
/** @import {Checked, Ending, Spot} from "./types" */
/** @import {Stage} from "./stage.js" */
import {html, iconButton} from "./dom.js";
import {capitalized} from "./words.js";

/** @param {Checked} checked @param {Ending} ending */
export function stepsOf({puzzle}, {name}) {
  return puzzle.play?.[name]?.steps ?? [];
}

/**
 * The start and the goal are marked where the walker meets them, since `outside` is a whole edge.
 * @param {Stage} stage @param {Checked} checked @param {Ending} ending @param {number} step
 * @returns {Spot[] | undefined}
 */
function spotsOf(stage, {findings}, {name}, step) {
  const walkers = (findings.steps[name] ?? []).flatMap(way => way.walker ?? []);
  const goal = name === "trap" ? stage.board.scenery?.art.goal : walkers.at(-1);
  const isTrapped = name === "trap" && step === walkers.length - 1;
  return (
    goal &&
    walkers[step] && [
      {...walkers[0], kind: "start"},
      {...goal, kind: "goal"},
      {...walkers[step], kind: isTrapped ? "trapped" : "walker"},
    ]
  );
}

/** @param {Stage} stage @param {Ending} ending @param {number} step */
export function showStep(stage, ending, step) {
  const checked = stage.judge?.checked;
  const steps = checked ? stepsOf(checked, ending) : [];
  if (!checked?.puzzle.controls || !(step >= 0 && step <= steps.length)) return;
  const isTrapped = ending.name === "trap" && step === steps.length;
  const words = step === 0 ? "the start" : steps[step - 1].words;
  const told = `${capitalized(ending.name)}, step ${step} of ${steps.length}: ${words}.`;
  stage.show(step === 0 ? checked.puzzle.controls.initial : steps[step - 1].state, {
    ending,
    step,
    way: checked.findings.steps[ending.name]?.[step],
    shapes: checked.findings.shapes,
    spots: spotsOf(stage, checked, ending, step),
    verdict: isTrapped ? {tone: "bad", words: `${told} Trapped.`} : {tone: "plain", words: told},
  });
}

export class Stepper {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.previous = iconButton("Previous step", "M15 5l-7 7 7 7", () => this.move(-1), {
      id: "previous",
    });
    this.next = iconButton("Next step", "M9 5l7 7-7 7", () => this.move(1), {id: "next"});
    this.element = html("div", {class: "actions"}, this.previous, this.next);
    document.addEventListener("keydown", event => this.followKey(event));
  }

  /** @param {number} by */
  move(by) {
    const {ending, step = 0} = this.stage.sight;
    if (ending) showStep(this.stage, ending, step + by);
  }

  /**
   * Fields and the board have their own use for the arrow keys.
   * @param {KeyboardEvent} event
   */
  followKey(event) {
    const by = {ArrowLeft: -1, ArrowRight: 1}[event.key];
    const isTyping =
      event.target instanceof Element && event.target.closest("input, [contenteditable]");
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!by || !this.stage.sight.ending || isTyping || isTaken) return;
    event.preventDefault();
    this.move(by);
  }

  show() {
    const {ending, step = 0} = this.stage.sight;
    const checked = this.stage.judge?.checked;
    this.element.hidden = !ending;
    if (!ending || !checked) return;
    const steps = stepsOf(checked, ending);
    // A button that is disabled would lose the focus, and the keys with it.
    this.previous.setAttribute("aria-disabled", String(step === 0));
    this.next.setAttribute("aria-disabled", String(step === steps.length));
  }
}
