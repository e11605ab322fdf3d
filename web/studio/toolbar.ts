/* The bar at the top: the verdict, what is being worked on, and the commands for the whole puzzle. */
import {badge, button, html, icon, iconButton, refill} from "../viewer/dom.js";
import type {Verdict} from "../viewer/types";
import {faultsOf, verdictOf} from "../viewer/verdicts.js";
import {capitalized} from "../viewer/words.js";
import {download} from "./download.ts";
import {ICONS} from "./icons.ts";
import type {Session} from "./session.ts";

function verdictNow({current, preview, isChecking, editing, project}: Session): Verdict {
  if (isChecking || editing > 0) return {tone: "faint", words: "Checking…"};
  if (preview) return {tone: "unsure", words: "Preview"};
  if (!current) return {tone: "unsure", words: "Not checked"};
  if (current.puzzle.ok && project.unsure) return {tone: "unsure", words: "Passes, as guessed"};
  return verdictOf(current);
}

export class Toolbar {
  readonly element: HTMLElement;
  private readonly summary = html("div", {class: "summary"});
  private readonly verdict = html("span", {id: "verdict", role: "status"});
  private readonly bar = html("progress", {"aria-label": "Progress"});
  private readonly doing = html("span", {});
  private readonly working: HTMLElement;
  private readonly commands: HTMLElement;
  private readonly steps: [HTMLElement, -1 | 1, string][];
  private readonly saving: HTMLButtonElement;

  constructor(
    private readonly session: Session,
    goHome: () => void,
    choose: () => void,
  ) {
    const step = (way: -1 | 1, name: "undo" | "redo"): (typeof this.steps)[0] => [
      iconButton(capitalized(name), ICONS[name], () => session.go(way), {id: name}),
      way,
      capitalized(name),
    ];
    const labelled = (label: string, outline: string) => [icon(outline), html("span", {}, label)];
    this.steps = [step(-1, "undo"), step(1, "redo")];
    this.saving = button(labelled("Download", ICONS.download), () => download(session), {
      id: "download",
      class: "primary",
      "aria-label": "Download",
    });
    this.commands = html(
      "div",
      {class: "commands"},
      ...this.steps.map(([element]) => element),
      button(labelled("Add files", ICONS.add), choose, {id: "add", "aria-label": "Add files"}),
      this.saving,
    );
    this.working = html(
      "div",
      {id: "working"},
      this.doing,
      this.bar,
      button("Stop", () => session.stop(), {id: "stop"}),
    );
    const home = button(labelled("ringproof", ICONS.logo), goHome, {
      id: "home",
      title: "Open another puzzle",
      "aria-label": "Open another puzzle",
    });
    this.element = html(
      "header",
      {id: "toolbar"},
      home,
      this.verdict,
      this.summary,
      this.commands,
      this.working,
    );
    session.onProgress = () => this.showProgress();
  }

  show(isAtWork: boolean) {
    const {session} = this;
    const {current, history, opened, preview, project} = session;
    this.commands.hidden = this.summary.hidden = this.verdict.hidden = !isAtWork;
    const faults = current && !preview ? capitalized(faultsOf(current).join("; ")) : "";
    const name = opened?.setup?.name ?? project.file;
    refill(this.summary, html("h1", {}, name), html("span", {class: "faint"}, faults));
    document.title = isAtWork ? `${name} · ringproof` : "ringproof studio";
    for (const [element, way, verb] of this.steps) {
      const label = preview && way < 0 ? "the preview" : history.label(way);
      element.setAttribute("aria-disabled", String(label === undefined));
      element.title = label ? `${verb}: ${label}` : verb;
    }
    this.saving.disabled = Boolean(preview);
    this.showProgress();
  }

  private showProgress() {
    const {task, isChecking, checker} = this.session;
    const verdict = verdictNow(this.session);
    if (this.verdict.textContent !== verdict.words) refill(this.verdict, badge(verdict));
    const {progress} = task?.engine ?? checker;
    this.working.hidden = !task && !isChecking;
    this.doing.textContent = `${task?.words ?? "Checking"}${progress ? `: ${progress.stage}` : "…"}`;
    if (progress) this.bar.value = progress.fraction;
    else this.bar.removeAttribute("value");
  }
}
