// Builds the drawing anew from known elements and attributes, so no script or link gets through.
// Each <use> becomes a real copy, since each needs stroke widths of its own.
import {
  MOST_ELEMENTS,
  NUMBER,
  SVG,
  TOO_MANY,
  elementsOf,
  isDrawn,
  linkOf,
  pixelsOf,
  refuse,
  unsure,
} from "./parse";
import {PROPERTIES, checked, stylesOf} from "./style";

export const SHAPES = /^(path|rect|circle|ellipse|line|polyline|polygon)$/;
const KEPT = /^(svg|g|image|clipPath|mask|linearGradient|radialGradient|stop|text)$/;
const DEEPEST = 200;
const numbers = (counts: string) =>
  String.raw`\s*\(\s*${NUMBER}(?:(?:\s*,\s*|\s+|(?=-))${NUMBER})${counts}\s*\)`;
const STEP = `matrix${numbers("{5}")}|(translate|scale)${numbers("?")}|rotate(${numbers("{2}")}|${numbers("{0}")})|skew[XY]${numbers("{0}")}`;
const LENGTH = `${NUMBER}(p[xtc]|[cm]m|in|%)?`;
/** librsvg drops an element with a faulty attribute, where a browser drops only the attribute. */
const FORMS = Object.entries({
  "x y x1 y1 x2 y2 cx cy fx fy offset": LENGTH,
  "width height r rx ry fr": `(?!-)${LENGTH}`,
  "stroke-width": `inherit|(?!-)${LENGTH}`,
  "transform gradientTransform": String.raw`((${STEP})(\s*,?\s*(?=[a-z])|$))*`,
  "clipPathUnits maskUnits maskContentUnits gradientUnits": "userSpaceOnUse|objectBoundingBox",
  viewBox: String.raw`${NUMBER}([\s,]+${NUMBER}){3}`,
  preserveAspectRatio: String.raw`(none|xM(in|id|ax)YM(in|id|ax))(\s+(meet|slice))?`,
  spreadMethod: "pad|reflect|repeat",
  "d points": "[^]*",
  "transform-origin systemLanguage requiredFeatures requiredExtensions": "(?!)",
}).flatMap(([names, form]) =>
  names.split(" ").map(name => [name, new RegExp(`^(?:${form})$`)] as const),
);
const FORM_OF = new Map(FORMS);

function isPairs(points: string): boolean {
  const bare = points.replace(new RegExp(NUMBER, "g"), "0").replace(/\s/g, "");
  return !/[^0,]|^,|,,|,$/.test(bare) && bare.replaceAll(",", "").length % 2 === 0;
}

function copyAttributes(from: Element, to: Element): void {
  for (const {name, value} of from.attributes) {
    const form = FORM_OF.get(name);
    if (form && !(name === "points" ? isPairs(value) : form.test(value.trim())))
      unsure(`\`${name}="${value.slice(0, 60)}"\``, "correct or remove that");
    if (form || PROPERTIES.includes(name))
      to.setAttribute(name, form ? value.trim() : checked(name, value));
  }
}

function kindOf(node: Element, isUsed: boolean): string {
  const name = isDrawn(node) ? node.localName : "";
  if (name === "symbol" && isUsed) return "g";
  if (name === "use" && node.parentElement?.localName === "clipPath") return name;
  if (/^(a|switch|use)$/.test(name)) return "g";
  // The rest is not drawn, but may hold parts that are used elsewhere.
  return SHAPES.test(name) || KEPT.test(name) ? name : "defs";
}

/** `pictures` has the data URL for each link. */
export function copyOf(root: Element, pictures: Map<string, string>): SVGElement {
  const nodes = elementsOf(root);
  const byLink = new Map(
    nodes
      .reverse()
      .filter(node => node.id)
      .map(node => [`#${node.id}`, node]),
  );
  const targetOf = (node: Element) =>
    node.localName === "use" ? byLink.get(linkOf(node)) : undefined;
  let total = 0;
  (function count(node: Element | undefined, depth: number): void {
    if (!node) return;
    if (++total > MOST_ELEMENTS) refuse(TOO_MANY);
    if (depth > DEEPEST) refuse("has groups nested too deeply, or a <use> of itself");
    for (const child of [targetOf(node), ...node.children]) count(child, depth + 1);
  })(root, 0);
  const styles = stylesOf(root);

  function copy(node: Element, keepsIds: boolean, isUsed = false): SVGElement {
    const kind = kindOf(node, isUsed);
    const made = root.ownerDocument.createElementNS(SVG, kind);
    if (kind !== "defs" || node.localName === "defs") copyAttributes(node, made);
    if (styles.get(node)) made.setAttribute("style", styles.get(node) ?? "");
    if (keepsIds && node.id) made.id = node.id;
    if (kind === "text")
      return node.textContent?.trim() ? made : root.ownerDocument.createElementNS(SVG, "defs");
    const link = linkOf(node);
    if (link)
      made.setAttribute(
        "href",
        link[0] === "#" && kind !== "image" ? link : (pictures.get(link) ?? ""),
      );
    if (kind === "svg" && node.hasAttribute("transform"))
      unsure("a transform on <svg>", "move it to a group");
    if (isUsed && /^(svg|symbol)$/.test(node.localName) && !isOpenSymbol(node, styles.get(node)))
      unsure("a copy of a <symbol> or <svg> with bounds of its own", "unlink the copies");

    let children = [...node.children];
    if (node.localName === "switch")
      children = children.filter(child => !child.getAttribute("requiredExtensions")).slice(0, 1);
    if (node.localName !== "use") for (const child of children) made.append(copy(child, keepsIds));
    const target = targetOf(node);
    if (node.localName === "use" && !target) unsure("a <use> of a part that is missing");
    if (target && kind === "g") {
      const [x, y] = ["x", "y"].map(name => pixelsOf(node.getAttribute(name) ?? "0"));
      if (Number.isNaN(x) || Number.isNaN(y))
        unsure("a <use> placed in percent", "place it in units");
      made.setAttribute(
        "transform",
        `${made.getAttribute("transform") ?? ""} translate(${x} ${y})`,
      );
      made.append(copy(target, false, true));
    }
    return made;
  }
  return copy(root, true);
}

/** librsvg sizes and clips a copied viewport in its own way, so only a mere group is taken. */
function isOpenSymbol(node: Element, style = ""): boolean {
  const overflow = /.*overflow:(\w+)/.exec(style)?.[1] ?? node.getAttribute("overflow");
  const hasBounds = ["x", "y", "viewBox", "transform"].some(name => node.hasAttribute(name));
  return node.localName === "symbol" && overflow === "visible" && !hasBounds;
}
