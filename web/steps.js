/* Steps through a win, a bypass or a trap. Step 0 is the start. */
/* global html, button */
/* exported Stepper, titleOf */

/** @param {Ending} ending */
function titleOf({name}) {
  return name[0].toUpperCase() + name.slice(1);
}

class Stepper {
  /** @param {Play} play @param {State} initial @param {Drawing} drawing @param {Stage} stage */
  constructor(play, initial, drawing, stage) {
    this.play = play;
    this.initial = initial;
    this.art = drawing.art;
    this.stage = stage;
    /** The last step that was on show. At first that is the start of what most needs looking at. */
    this.ending = drawing.endings.find(({fails}) => fails) || drawing.endings[0];
    this.step = 0;
    this.isShown = false;
    this.previous = button("← Previous", () => this.move(-1), {id: "previous"});
    this.next = button("Next →", () => this.move(1), {id: "next"});
    this.words = html("p", {id: "step", "aria-live": "polite"});
    this.element = html("div", {class: "stepper"}, this.previous, this.next, this.words);
  }

  /** @param {Ending} ending */
  stepsOf({name}) {
    return (this.play[name] || {steps: []}).steps;
  }

  /** @param {Ending} ending @param {number} step */
  isTrapped(ending, step) {
    return ending.name === "trap" && step === this.stepsOf(ending).length;
  }

  /**
   * The start and the goal are marked where the walker meets them, since `outside` is a whole edge.
   * @param {Art} art @param {Ending} ending @param {number} step
   */
  marks(art, ending, step) {
    const ways = art.steps[ending.name];
    const at = (/** @type {number} */ i) => ways[i].walker || art.start;
    return [
      {kind: "start", ...at(0)}, {kind: "goal", ...ending.name === "trap" ? art.goal : at(ways.length - 1)},
      {kind: this.isTrapped(ending, step) ? "walker trapped" : "walker", ...at(step)},
    ];
  }

  /** @param {Ending} ending @param {number} step */
  go(ending, step) {
    const {art} = this;
    this.stage.show(step === 0 ? this.initial : this.stepsOf(ending)[step - 1].state, {
      name: `${ending.name} ${step}`, ending, step,
      ...art && {way: art.steps[ending.name][step], marks: this.marks(art, ending, step)},
    });
  }

  /**
   * Once the rings have been turned by hand, either way leads back to where the steps were left.
   * @param {number} by
   */
  move(by) {
    const step = this.step + (this.isShown ? by : 0);
    if (step >= 0 && step <= this.stepsOf(this.ending).length) this.go(this.ending, step);
  }

  /**
   * Fields and the board have their own use for the arrow keys.
   * @param {KeyboardEvent} event
   */
  followKey(event) {
    const by = ["ArrowLeft", "", "ArrowRight"].indexOf(event.key) - 1;
    if (Math.abs(by) !== 1 || event.defaultPrevented || event.target instanceof HTMLInputElement ||
        event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.move(by);
  }

  /** @param {Sight} sight */
  show({ending, step = 0}) {
    this.isShown = Boolean(ending);
    if (ending) [this.ending, this.step] = [ending, step];
    const steps = this.stepsOf(this.ending);
    // A button that is disabled would lose the focus, and the keys with it.
    this.previous.setAttribute("aria-disabled", String(this.isShown && step === 0));
    this.next.setAttribute("aria-disabled", String(this.isShown && step === steps.length));
    if (!ending) {
      this.words.replaceChildren(html("span", {class: "faint"},
        `Either button goes back to the ${this.ending.name}.`));
      return;
    }
    this.words.replaceChildren(html("b", {}, `${titleOf(ending)}, step ${step} of ${steps.length}: `),
      `${step === 0 ? "the start" : steps[step - 1].words}. `,
      this.isTrapped(ending, step) ?
        html("b", {class: "bad"}, "Trapped: there is no way to win from here.") : "");
  }
}
