/* Keeps what is on show in the page's address, so that it can be sent on, and Back returns to it:
 * #puzzle=garden.yaml&state=1,0,11,41, or &play=trap&step=3. */
/** @import {Stage} from "./stage.js" */
import {isStateOf} from "./rings.js";
import {showStep} from "./stepper.js";
import {hasFreeRing} from "./verdicts.js";

export function addressFields() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @param {Record<string, string>} fields */
export function addressOf(fields) {
  return `#${new URLSearchParams(fields)}`.replaceAll("%2C", ",").replaceAll("%2F", "/");
}

/**
 * False if the address names no view of this puzzle.
 * @param {Stage} stage
 */
export function showAddressed(stage, fields = addressFields()) {
  const ending = stage.judge?.checked.findings.endings.find(
    ({name}) => name === fields.get("play"),
  );
  if (ending) {
    showStep(stage, ending, 0);
    showStep(stage, ending, Math.trunc(Number(fields.get("step"))));
    return true;
  }
  const state = fields.get("state")?.split(",").map(Number) ?? [];
  if (!isStateOf(stage.rings, state)) return false;
  const route = Number(fields.get("route")) - 1;
  const isRoute = String(stage.judge?.checked.puzzle.routes[route]?.example) === String(state);
  stage.show(state, stage.sightOf(state, isRoute ? route : undefined));
  return true;
}

/**
 * What most needs looking at.
 * @param {Stage} stage
 */
export function showFirst(stage) {
  if (!stage.judge) return stage.show(stage.state);
  const {puzzle, findings} = stage.judge.checked;
  const ending = findings.endings.find(({fails}) => fails) ?? findings.endings[0];
  if (ending && !puzzle.controls?.initial_solved && (ending.fails || puzzle.ok))
    return showStep(stage, ending, 0);
  const state =
    (puzzle.controls?.initial_solved ? puzzle.controls.initial : null) ??
    puzzle.missing[0] ??
    puzzle.routes[0]?.example ??
    puzzle.doubts.find(doubt => doubt.state)?.state ??
    puzzle.controls?.initial ??
    puzzle.solutions[0]?.state;
  stage.show(state ?? puzzle.rings.map(() => 0));
}

export class Address {
  /** @param {Stage} stage @param {() => Record<string, string>} fieldsOfPage */
  constructor(stage, fieldsOfPage) {
    this.stage = stage;
    this.fieldsOfPage = fieldsOfPage;
    this.isFollowing = false;
    this.isTurning = false;
    this.timer = 0;
    this.written = "";
    stage.listeners.add(isPick => this.note(isPick));
  }

  /**
   * Shows something without adding to the history, as when the address itself has changed.
   * @param {() => void} show
   */
  follow(show) {
    this.isFollowing = true;
    show();
    this.isFollowing = this.isTurning = false;
    clearTimeout(this.timer);
    history.replaceState(null, "", (this.written = this.current()));
  }

  current() {
    const {state, sight, judge} = this.stage;
    const isRoute = judge && hasFreeRing(judge.checked.puzzle) && sight.route !== undefined;
    return addressOf({
      ...this.fieldsOfPage(),
      ...(sight.ending
        ? {play: sight.ending.name, step: String(sight.step)}
        : {state: state.join()}),
      ...(isRoute && {route: String(Number(sight.route) + 1)}),
    });
  }

  /**
   * Each pick is a place to go back to, and so is each run of turns. Browsers refuse to have the
   * address changed many times a second.
   * @param {boolean} isPick
   */
  note(isPick) {
    const address = this.current();
    if (this.isFollowing || address === this.written) return;
    clearTimeout(this.timer);
    if (this.isTurning && isPick) history.replaceState(null, "", this.written);
    if (this.isTurning && !isPick)
      this.timer = window.setTimeout(() => history.replaceState(null, "", address), 300);
    else history.pushState(null, "", address);
    this.written = address;
    this.isTurning = !isPick;
  }
}
