/* Messages and questions that are not part of a panel. */
import {button, html, iconButton, prose, type Child} from "../viewer/dom.js";
import {capitalized} from "../viewer/words.js";
import type {Problem} from "./engine/calls.ts";
import {Failure} from "./engine/failure.ts";
import {ICONS} from "./icons.ts";

export const notices = html("div", {id: "notices", role: "alert"});

/** Good news goes by itself. */
export function notify(message: string, tone: "bad" | "plain" = "bad") {
  const close = iconButton("Dismiss", ICONS.close, () => notice.remove());
  const notice = html("div", {class: `notice ${tone}`}, html("p", {}, ...prose(message)), close);
  for (const old of [...notices.children])
    if (
      old.textContent === notice.textContent ||
      (old.matches(".plain") && notices.children.length > 1) ||
      notices.children.length > 3
    )
      old.remove();
  notices.append(notice);
  if (tone === "plain") setTimeout(() => notice.remove(), 8000);
}

export function clearNotices() {
  notices.replaceChildren();
}

export function problemOf(error: unknown): Problem {
  return error instanceof Failure ? error.problem : {kind: "other", message: String(error)};
}

/** The page has one puzzle file, and no flags. */
export function problemWords({kind, message, line}: Problem) {
  if (kind === "memory" || message.includes("memory cap"))
    return "This is too big for the browser's memory. Make the art smaller or the positions fewer, or check it with the `ringproof` command.";
  const words = line
    ? message.slice(message.indexOf(": ", message.indexOf(`:${line}`)) + 2)
    : message;
  const startsWithName = /^(\S*[./]|ringproof)/.test(words);
  return `${startsWithName ? words : capitalized(words)}${/[.?]$/.test(words) ? "" : "."}`;
}

export function notifyOf(error: unknown) {
  if (problemOf(error).kind !== "stopped") notify(problemWords(problemOf(error)));
}

/** Undefined if it is closed without an answer. */
export function ask<Answer>(title: string, content: (answer: (value: Answer) => void) => Child[]) {
  return new Promise<Answer | undefined>(resolve => {
    const heading = html("h2", {id: "question"}, title);
    const dialog = html("dialog", {"aria-labelledby": "question"});
    const answer = (value?: Answer) => {
      resolve(value);
      dialog.close();
    };
    const close = iconButton("Close", ICONS.close, () => answer(), {autofocus: true});
    dialog.append(html("header", {}, heading, close), html("div", {}, ...content(answer)));
    dialog.addEventListener("close", () => {
      resolve(undefined);
      dialog.remove();
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

export function primary(label: Child | Child[], action: () => unknown, id?: string) {
  return button(label, action, {class: "primary", id});
}

export function buttonRow(...buttons: Child[]) {
  return html("div", {class: "row"}, ...buttons);
}
