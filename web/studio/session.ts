/* The project on show, and all that the library has said of it. One worker draws and edits, and
 * another verifies, so the page stays usable during a long check. */
import {showAddressed, showFirst} from "../viewer/address.js";
import {Scenery} from "../viewer/scenery.js";
import {Stage} from "../viewer/stage.js";
import type {Checked, Puzzle, Sight, State} from "../viewer/types";
import {busyWith} from "./busy.ts";
import type {Arguments, Opened, Problem, Progress} from "./engine/calls.ts";
import {Engine} from "./engine/engine.ts";
import {History} from "./history.ts";
import {clearNotices, notify, notifyOf, problemOf} from "./notices.ts";
import {NO_PROJECT, type Project} from "./project.ts";

/** A new worker costs about this much, so a check that is outdated is given so long to end. */
const PATIENCE_MILLISECONDS = 300;
const TYPING_MILLISECONDS = 350;

type TextCall = "change" | "mark" | "positions" | "center" | "recut";

function pause(milliseconds: number) {
  return new Promise(resolve => setTimeout(resolve, milliseconds));
}

export class Session {
  readonly history = new History();
  readonly stage = new Stage();
  readonly drawer = new Engine();
  readonly checker = new Engine();
  readonly listeners = new Set<() => void>();

  /** A change that is on show, and has not been accepted. */
  preview?: Project;
  /** These stay while they are outdated, so that the page does not flicker. */
  opened?: Opened;
  checked?: Checked;
  /** The project that the board shows. */
  drawn?: Project;
  isChecking = false;
  /** Known before the verdict is. */
  counts?: Progress["counts"];
  /** Why the check gave no verdict. */
  failure?: Problem;
  /** What else the designer is waiting for. */
  task?: {words: string; engine: Engine};

  /** How many edits are on their way, and how many saves. */
  editing = 0;
  saving = 0;
  /** The latest text that had no error. */
  soundText = "";
  /** Counts the edits that came to nothing, whose controls go back to what the file says. */
  refusals = 0;

  private round = 0;
  private checking = 0;
  private looks = 0;
  private looking: Promise<unknown> = Promise.resolve();
  private edits: Promise<unknown> = Promise.resolve();
  /** Where to turn the rings once a new puzzle has been checked. */
  private firstView?: URLSearchParams;

  constructor() {
    this.stage.look = state => this.look(state);
  }

  get project() {
    return this.preview ?? this.history.project ?? NO_PROJECT;
  }

  /** The verdict on the project as it is now. */
  get current() {
    return this.isChecking ? undefined : this.checked;
  }

  /** The same, once the check has ended. */
  verdict() {
    return new Promise<Checked | undefined>(resolve => {
      const listen = () =>
        this.isChecking || (this.listeners.delete(listen), resolve(this.checked));
      this.listeners.add(listen);
      listen();
    });
  }

  tell() {
    for (const listener of this.listeners) listener();
  }

  /** Starts on another puzzle, or on the one that was saved. */
  begin(project: Project | undefined, view = new URLSearchParams()) {
    this.opened = this.checked = this.drawn = undefined;
    this.firstView = view;
    this.soundText = "";
    this.stage.board.setScenery(null);
    this.stage.board.camera.zoomBy(0);
    this.stage.setRings([]);
    if (project) this.commit(project, `Open ${project.file}`);
    else this.refresh();
  }

  commit(project: Project, label: string, isTyping = false) {
    this.history.add(project, label, isTyping);
    this.changed(isTyping);
  }

  /** Undoes or redoes, after the edits that are on their way. */
  go(way: -1 | 1) {
    clearNotices();
    this.edits = this.edits.then(() => {
      if (this.preview) return this.showPreview(undefined);
      if (this.history.label(way) === undefined) return;
      const {file} = this.project;
      this.history.go(way);
      if (file !== this.project.file) this.begin(undefined);
      this.changed();
    });
  }

  /** The project, once the edits that are on their way have been made. */
  async latest() {
    await this.edits;
    return this.project;
  }

  showPreview(project: Project | undefined) {
    this.preview = project;
    this.refresh();
  }

  /** Edits are made in turn, each to the outcome of the last. Gives whether anything changed. */
  edit(label: string, change: (project: Project) => Promise<Project> | Project) {
    const outcome = this.edits.then(async () => {
      const before = this.history.project ?? NO_PROJECT;
      const after = await change(before);
      if (after === before) return false;
      if (this.history.project === before) this.commit(after, label);
      else notify(`"${label}" was left out, since the puzzle changed meanwhile.`);
      return this.history.project === after;
    });
    const told = outcome.catch((error: unknown) => (notifyOf(error), false));
    this.editing++;
    this.onProgress();
    this.edits = told.then(isMade => {
      this.editing--;
      this.refusals += Number(!isMade);
      this.tell();
    });
    return told;
  }

  editText<Name extends TextCall>(label: string, name: Name, given: Arguments<Name>) {
    return this.edit(label, async project => {
      const text = await this.drawer.call(project, name, given);
      return text === project.text ? project : {...project, text};
    });
  }

  /** Sets keys of the puzzle file, by paths such as "rings/1/radii". Undefined removes one. */
  set(label: string, values: Record<string, unknown>) {
    const changes = Object.entries(values).map(([path, value]): [string, string | null] => [
      path,
      value === undefined ? null : JSON.stringify(value),
    ]);
    return this.editText(label, "change", {changes});
  }

  /** Shows that work is being done, and how to stop it. Undefined if it fails or is stopped. */
  async wait<Value>(words: string, engine: Engine, work: () => Promise<Value>) {
    const task = (this.task = {words, engine});
    engine.onProgress = () => this.onProgress();
    this.tell();
    try {
      return await work();
    } catch (error) {
      return void notifyOf(error);
    } finally {
      if (this.task === task) this.task = undefined;
      this.tell();
    }
  }

  onProgress = () => {};

  stop() {
    (this.task?.engine ?? this.checker).stop();
    if (this.drawn !== this.project) this.drawer.stop();
  }

  private changed(isTyping = false) {
    this.preview = undefined;
    const warn = () =>
      notify("This browser would not keep your work, so a reload would lose it. Download it.");
    this.saving++;
    // After a failure the count stays up, so that leaving the page is questioned.
    busyWith(this.history.save().then(() => this.saving--, warn));
    this.refresh(isTyping ? TYPING_MILLISECONDS : 0);
  }

  refresh(delay = 0) {
    const round = ++this.round;
    this.isChecking = true;
    this.failure = this.counts = undefined;
    this.stage.setChecked(null);
    this.tell();
    const begin = async () => {
      if (round !== this.round) return;
      const checking = this.check(this.project, round);
      // With few cores, drawing would hold up a verdict that is about to come.
      if (this.checked) await Promise.race([checking, pause(PATIENCE_MILLISECONDS)]);
      if (round === this.round) await this.draw(this.project, round).catch(notifyOf);
    };
    busyWith(delay > 0 ? pause(delay).then(begin) : begin());
  }

  private async draw(project: Project, round: number) {
    const opened = await this.drawer.call(project, "open", {});
    const {setup} = opened;
    if (round !== this.round) return;
    const art = setup && (await this.drawer.call(project, "art", {}));
    const scenery = art && (await Scenery.load(art));
    if (round !== this.round) return;
    if (setup) {
      const {controls} = setup;
      const hasControls = controls.moves || !controls.reversible || controls.initial.some(Boolean);
      this.stage.setRings(setup.rings, hasControls ? controls : undefined);
      this.stage.board.setScenery(scenery);
      this.soundText = project.text;
    }
    this.opened = opened;
    this.drawn = project;
    this.showAgain();
  }

  async verify(project: Project): Promise<Checked> {
    const report = JSON.parse(await this.checker.call(project, "verify", {})) as {
      puzzles: Puzzle[];
    };
    return {puzzle: report.puzzles[0], findings: await this.checker.call(project, "findings", {})};
  }

  private async check(project: Project, round: number) {
    for (let waited = 0; this.checking > 0 || this.task?.engine === this.checker; waited += 10) {
      if (waited >= PATIENCE_MILLISECONDS) this.checker.stop();
      await pause(10);
      if (round !== this.round) return;
    }
    this.checking++;
    this.checker.onProgress = () => {
      const counts = round === this.round && this.checker.progress?.counts;
      if (!counts) return this.onProgress();
      this.counts = counts;
      this.tell();
    };
    const [verified] = await Promise.allSettled([this.verify(project)]);
    this.checking--;
    if (round !== this.round) return;
    this.isChecking = false;
    this.checked = verified.status === "fulfilled" ? verified.value : undefined;
    if (verified.status === "rejected") this.failure = problemOf(verified.reason);
    this.showAgain();
  }

  private showAgain() {
    const {stage, firstView} = this;
    if (this.drawn === this.project) {
      stage.setChecked(this.current ?? null);
      if (firstView && this.current) {
        this.firstView = undefined;
        if (!showAddressed(stage, firstView)) showFirst(stage);
      } else if (this.opened?.problem) {
        stage.show(stage.state, {verdict: {tone: "unsure", words: "Not checked"}}, false);
      } else {
        stage.show(stage.state, undefined, false);
      }
    }
    this.tell();
  }

  /** While a ring is dragged, only its latest position is traced. */
  private look(state: State): Promise<Sight | null> {
    const mine = ++this.looks;
    const sight = this.looking.then(() =>
      mine === this.looks && this.drawn === this.project && !this.opened?.problem
        ? this.drawer.call(this.project, "look", {state}).catch(() => null)
        : null,
    );
    this.looking = sight;
    return sight;
  }
}
