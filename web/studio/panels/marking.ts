/* The two buttons that say what the state on screen is meant to be. */
import {button} from "../../viewer/dom.js";
import {keyOf} from "../../viewer/words.js";
import {notify} from "../notices.ts";
import type {Session} from "../session.ts";

export class MarkButtons {
  private readonly intended = button("Intended", () => this.toggle("solutions"), {
    id: "mark-intended",
    title: "This state is meant to solve the maze",
  });
  private readonly allowed = button("Allowed", () => this.toggle("allowed"), {
    id: "mark-allowed",
    title: "This state may solve the maze, and does no harm",
  });

  constructor(private readonly session: Session) {
    session.stage.actions.append(this.intended, this.allowed);
    session.stage.listeners.add(() => this.show());
  }

  private get decision() {
    const {sight, judge, state} = this.session.stage;
    return sight.decision ?? judge?.lookUp(keyOf(state));
  }

  show() {
    const {stage, preview, opened} = this.session;
    const {intended = false, allowed = false} = this.decision ?? {};
    stage.actions.hidden = Boolean(
      preview ?? opened?.problem ?? stage.mode.asDrawn ?? stage.mode.turn ?? stage.sight.ending,
    );
    this.intended.setAttribute("aria-pressed", String(intended));
    this.allowed.setAttribute("aria-pressed", String(allowed && !intended));
  }

  private async toggle(list: "solutions" | "allowed") {
    const {state} = this.session.stage;
    const isOn = (list === "solutions" ? this.intended : this.allowed).ariaPressed === "true";
    const label = `${isOn ? "Unmark" : "Mark"} [${keyOf(state)}]`;
    if (!(await this.session.editText(label, "mark", {state, list: isOn ? "" : list})))
      notify(
        "That state is covered by an entry that names others too. Change that entry under File.",
      );
  }
}
