// Gives each element its own style, so that it keeps that style wherever <use> copies it.
import {SVG, elementsOf, isDrawn, refuse, unsure} from "./parse";

/** All that reaches the browser. librsvg ignores the rest, or needs it only for text and filters. */
export const PROPERTIES = `clip-path clip-rule color display fill fill-opacity fill-rule filter
  marker-end marker-mid marker-start mask mask-type mix-blend-mode opacity overflow paint-order
  shape-rendering stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap
  stroke-linejoin stroke-miterlimit stroke-opacity stroke-width visibility`.split(/\s+/);
const GEOMETRY = "transform transform-origin d x y cx cy r rx ry width height".split(" ");
const PLAIN_PARTS = /url\((["']?)#[^"'()\\]*\1\)|(rgb|hsl)a?\([\d\s.,%]*\)|#[\da-f]+/gi;
/** Functions, relative units, newer keywords and the colours of the desktop. */
const BROWSERS_ONLY =
  /[(\\;]|\d(?!p[xtc]|[cm]m|in|e[\d+-])[a-z]|initial|unset|revert|(?<!con)text|canvas|button|field|highlight|window|active|menu|threed|background|accent|select|scroll|workspace|mark\b|-webkit|-moz/i;
/** As in flatten.c, an odd miter limit marks a non-scaling stroke. */
export const UNSCALED = "4.0625";
const MARK = `stroke-miterlimit:${UNSCALED}!important;`;

export function checked(name: string, value: string): string {
  if (BROWSERS_ONLY.test(value.replace(PLAIN_PARTS, "")))
    unsure(`\`${name}: ${value.slice(0, 60)}\``, "give it a plain value");
  return value;
}

/** What a browser would tidy away as it reads: capitals, escapes, negative widths and functions. */
const UNTIDY =
  /(^|[;{])\s*[a-z-]*[A-Z][\w-]{0,30}\s*:|\\|stroke-width\s*:\s*-|\b(?!(url|rgba?|hsla?|format|local)\()[a-z]{1,20}\(/;

function tidy(css: string): string {
  const found = UNTIDY.exec(css.replace(/font[\w-]*\s*:[^;}]*/g, ""));
  return found
    ? unsure(`\`${found[0].replace(/^[;{\s]+/, "")}\` in a style`, "write it plainly")
    : css;
}

function declarations(style: CSSStyleDeclaration): string {
  let text = style.getPropertyValue("vector-effect") === "non-scaling-stroke" ? MARK : "";
  for (const name of GEOMETRY)
    if (style.getPropertyValue(name)) unsure(`\`${name}\` in a style`, "make it an attribute");
  for (const name of PROPERTIES) {
    const value = checked(name, style.getPropertyValue(name));
    if (value) text += `${name}:${value}${style.getPropertyPriority(name) && "!important"};`;
  }
  return text;
}

function specificity(selector: string): number {
  const count = (pattern: RegExp) => selector.match(pattern)?.length ?? 0;
  if (/[^\w\s.#*>\u0080-\uffff-]/.test(selector))
    unsure(`the CSS selector \`${selector}\``, "use a class");
  return count(/#/g) * 1e6 + count(/\./g) * 1e3 + count(/(^|[\s>])[^\s.#*>]/g);
}

function rulesOf(node: Element) {
  // A sheet that belongs to no document loads nothing and styles nothing.
  const sheet = new CSSStyleSheet();
  if ((node.getAttribute("type") ?? "text/css") !== "text/css")
    unsure("a style sheet that is not CSS");
  sheet.replaceSync(tidy(node.textContent ?? ""));
  return [...sheet.cssRules].flatMap(rule => {
    if (rule instanceof CSSFontFaceRule || rule instanceof CSSKeyframesRule) return [];
    if (!(rule instanceof CSSStyleRule) || rule.cssRules?.length)
      unsure(`the CSS rule \`${rule.cssText.split("{")[0]?.trim()}\``);
    const text = declarations(rule.style);
    return text
      ? rule.selectorText
          .split(",")
          .map(selector => ({selector, text, rank: specificity(selector)}))
      : [];
  });
}

export function stylesOf(root: Element): Map<Element, string> {
  const nodes = elementsOf(root).filter(isDrawn);
  const rules = nodes.filter(node => node.localName === "style").flatMap(rulesOf);
  if (rules.length * nodes.length > 2e7) refuse("has too many CSS rules");
  const styles = new Map<Element, string>();
  const add = (node: Element, text: string) => styles.set(node, (styles.get(node) ?? "") + text);
  for (const {selector, text} of rules.sort((a, b) => a.rank - b.rank))
    for (const node of root.ownerDocument.querySelectorAll(selector)) add(node, text);
  const {style} = root.ownerDocument.createElementNS(SVG, "g");
  for (const node of nodes) {
    style.cssText = tidy(node.getAttribute("style") ?? "");
    let text = style.length ? declarations(style) : "";
    if (node.getAttribute("vector-effect")?.includes("non-scaling-stroke")) text += MARK;
    add(node, /^(g|svg)$/.test(node.localName) ? text.replaceAll(MARK, "") : text);
  }
  return styles;
}
