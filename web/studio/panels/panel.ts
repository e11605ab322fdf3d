/* What the panels have in common. */
import {button, card, html, remark, type Child} from "../../viewer/dom.js";
import type {Mode} from "../../viewer/stage.js";
import {buttonRow, primary, problemWords} from "../notices.ts";
import type {Session} from "../session.ts";

export type TabName = "check" | "reading" | "paint" | "play" | "text";

export interface Panel {
  readonly element: HTMLElement;
  readonly mode?: Mode;
  /** Is called after any change, while the panel is in front. */
  show(): void;
  leave?(): void;
}

export interface Links {
  choose: () => void;
  goTo: (tab: TabName, line?: number) => void;
}

export function stepCard(tone: string, title: string, ...children: Child[]) {
  const element = card(title, ...children);
  element.classList.add("next", `next-${tone}`);
  return element;
}

/** Why there is no verdict, and the ways on from there. */
export function failureCard(session: Session, {choose, goTo}: Links, tab: TabName) {
  const {failure, opened, history} = session;
  if (!failure) return null;
  if (failure.kind === "stopped")
    return stepCard(
      "unsure",
      "The check was stopped",
      remark("So there is no verdict."),
      primary("Check again", () => session.refresh()),
    );
  const missing = opened?.missing ?? [];
  const isOfArt = opened?.problem && opened.setup && missing.length === 0;
  const words =
    missing.length > 0
      ? `The puzzle file names ${missing.join(", ")}. Add ${missing.length > 1 ? "them" : "it"} here.`
      : problemWords(failure);
  return stepCard(
    "bad",
    missing.length > 0 ? "A picture is missing" : "This cannot be checked yet",
    remark(words, "plain"),
    buttonRow(
      missing.length > 0 && primary("Add files", choose),
      isOfArt && tab !== "reading" && primary("Correct the setup", () => goTo("reading")),
      Boolean(failure.line) &&
        button(`Show line ${failure.line}`, () => goTo("text", failure.line)),
      history.label(-1) !== undefined && button("Undo", () => session.go(-1)),
    ),
  );
}

/** It takes only a number within its limits. */
export function numberField(
  id: string,
  value: number,
  limits: {min: number; max: number; step?: number | "any"},
  set: (value: number) => unknown,
) {
  const field = html("input", {id, type: "number", required: true, value, ...limits});
  field.addEventListener("change", () => field.reportValidity() && set(field.valueAsNumber));
  return field;
}

export function slider(
  id: string,
  value: number,
  limits: {min: number; max: number},
  on: {input?: (value: number) => unknown; change?: (value: number) => unknown},
) {
  const field = html("input", {id, type: "range", ...limits, value});
  field.addEventListener("input", () => on.input?.(field.valueAsNumber));
  field.addEventListener("change", () => on.change?.(field.valueAsNumber));
  return field;
}

export function choice(
  id: string,
  options: [value: string, words: string][],
  value: string,
  set: (value: string) => unknown,
) {
  const field = html(
    "select",
    {id},
    ...options.map(([own, words]) => html("option", {value: own}, words)),
  );
  field.value = value;
  field.addEventListener("change", () => set(field.value));
  return field;
}

export function labelled(words: string, ...controls: Child[]) {
  return html("label", {class: "field"}, html("span", {}, words), ...controls);
}
