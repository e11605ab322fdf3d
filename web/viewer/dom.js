/* Making elements. Strings only ever become text nodes, so no name can turn into markup. */
/** @import {Verdict} from "./types" */

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | null | false | undefined} Child  all but nodes and text are left out */

/** @param {Child[]} children */
function present(children) {
  return children.filter(child => child instanceof Node || typeof child === "string");
}

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function withContent(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  element.append(...present(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes, ...children) {
  return withContent(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return withContent(element, attributes, children);
}

/** @param {Child | Child[]} label @param {() => unknown} action @param {Attributes} attributes */
export function button(label, action, attributes = {}) {
  const element = html("button", {type: "button", ...attributes}, ...[label].flat());
  element.addEventListener("click", action);
  return element;
}

/**
 * Replaces what an element holds. The focus stays on the control with the same id.
 * @param {Element} element @param {Child[]} children
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  element.replaceChildren(...present(children));
  if (focused) document.getElementById(focused)?.focus({preventScroll: true});
}

/**
 * Makes a test of whether a part has to be made again, since what it shows has changed. One that is
 * left alone keeps what is being typed or dragged in it.
 */
export function changes() {
  /** @type {unknown[] | undefined} */
  let last;
  return (/** @type {unknown[]} */ ...facts) => {
    const isSame = last && facts.every((fact, i) => fact === last?.[i]);
    last = facts;
    return !isSame;
  };
}

/**
 * A message of the library, whose `backticks` mark names and keys.
 * @param {string} message
 */
export function prose(message) {
  return message.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html("code", {}, part) : part));
}

/** @param {string | null | undefined} message */
export function remark(message, tone = "faint") {
  return message ? html("p", {class: `${tone} message`}, ...prose(message)) : null;
}

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  return html("section", {class: "card"}, html("h2", {}, title), ...children);
}

/** @param {Verdict} verdict */
export function badge(verdict) {
  return html("span", {class: `badge ${verdict.tone}`}, verdict.words);
}

/** @param {string} outline  a path in a box of 24 */
export function icon(outline) {
  const attributes = {class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true"};
  return svg("svg", attributes, svg("path", {d: outline}));
}

/** @param {string} label @param {string} outline @param {() => unknown} action */
export function iconButton(label, outline, action, attributes = {}) {
  const named = {class: "square", "aria-label": label, title: label};
  return button(icon(outline), action, {...named, ...attributes});
}
