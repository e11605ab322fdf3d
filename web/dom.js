/* Making elements. Strings only ever become text nodes, so no name can turn into markup. */
/* exported html, svg, button, badge */

/** @typedef {Object<string, string | number>} Attributes */
/** @typedef {Node | string | null} Child  null is left out */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function withContent(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) if (child !== null) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
function html(tag, attributes, ...children) {
  return withContent(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
function svg(tag, attributes, ...children) {
  return withContent(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} label @param {() => void} action @param {Attributes} attributes */
function button(label, action, attributes = {}) {
  const element = html("button", attributes, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {Verdict} verdict */
function badge(verdict) {
  return html("span", {class: `badge ${verdict.tone}`}, verdict.words);
}
