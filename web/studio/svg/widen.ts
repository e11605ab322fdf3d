// Makes every stroke wide enough to be a wall, as flatten.c does, and refuses effects that a
// browser draws in its own way, or might take for ever to draw.
import {hasLooseArc} from "./arcs";
import {SHAPES} from "./copy";
import {MOST_ELEMENTS, TOO_MANY, refuse, unsure} from "./parse";
import {UNSCALED} from "./style";

/** The command draws about this many within its time limit. A mask takes as long as many. */
const MOST_LAYERS = 200;
const LAYERS_A_MASK = 20;
/** In pixels. Further from its origin than this, a browser rounds a point visibly. */
const FARTHEST = 1e6;
/** In pixels. Renderers measure curves differently, so dashes drift apart along them. */
const LONGEST_DASHED = 4000;
const MOST_DASHES = 100_000;

/** The least that the matrix stretches any direction, but not much less than the most. */
function strokeScale({a, b, c, d}: DOMMatrix): number {
  const [even, uneven] = [Math.hypot(a + d, b - c) / 2, Math.hypot(a - d, b + c) / 2];
  return Math.max(Math.abs(even - uneven), (even + uneven) / 2);
}

function checkArcs(shape: Element | undefined, scale: number): void {
  if (hasLooseArc(shape?.getAttribute("d") ?? "", scale))
    unsure("an arc whose ends all but meet", "draw it as a circle or as two arcs");
}

function widenIn(view: Window, root: Element, least: number): number {
  const widths = new Map<SVGElement, number>();
  let [visits, layers, dashes, hasPictures] = [0, 0, 0, false];

  function partOf(value: string, kind: RegExp): Element {
    const part = view.document.getElementById(/#([^"')]*)/.exec(value)?.[1] ?? "");
    return part && kind.test(part.localName) && view.getComputedStyle(part).display !== "none"
      ? part
      : unsure("a pattern, or a missing gradient, clip or mask", "expand or remove that");
  }

  function checkClip(clip: Element, user: SVGGraphicsElement): void {
    const parts = [...clip.children].filter(part => part.localName !== "defs");
    const shapes = parts.map(part =>
      part.localName === "use" ? partOf(part.getAttribute("href") ?? "", /./) : part,
    );
    const isClipped = [clip, ...parts, ...shapes].some(
      part => view.getComputedStyle(part).clipPath !== "none",
    );
    if (shapes.length !== 1 || !SHAPES.test(shapes[0]?.localName ?? "") || isClipped)
      unsure("a clip that is not one plain shape", "unite it into one path");
    checkArcs(shapes[0], strokeScale(user.getScreenCTM() ?? new DOMMatrix()));
  }

  function widen(shape: SVGGeometryElement, style: CSSStyleDeclaration, scale: number): void {
    if (/%/.test(style.strokeWidth + style.strokeDasharray))
      unsure("a stroke in percent", "give it in units");
    const period = style.strokeDasharray
      .split(",")
      .reduce((sum, dash) => sum + parseFloat(dash), 0);
    if (period > 0) {
      const length = shape.getTotalLength();
      if ((dashes += length / period) > MOST_DASHES) refuse("has too many dashes");
      if (length * scale > LONGEST_DASHED)
        unsure("a very long dashed line", "convert it to a filled path");
    }
    const width = parseFloat(style.strokeWidth);
    const pixels = style.strokeMiterlimit === UNSCALED ? width : width * scale;
    if (width * scale > 0 && Math.max(pixels, least) !== width * scale)
      widths.set(shape, Math.max(pixels, least) / scale);
  }

  function visit(node: Element, isInMask: boolean): void {
    const name = node.localName;
    const style = view.getComputedStyle(node);
    if (++visits > MOST_ELEMENTS) refuse(TOO_MANY);
    if (!(SHAPES.test(name) || /^(svg|g|image|text)$/.test(name)) || style.display === "none")
      return;
    if (name === "text") unsure("text", "convert the text to paths");
    if (style.filter !== "none" || style.mixBlendMode !== "normal")
      unsure("a filter or a blend mode");
    if (name === "image" && !(node.hasAttribute("width") && node.hasAttribute("height")))
      unsure("a picture of no stated size", "give it a width and a height");
    hasPictures ||= name === "image";

    const mask = `${style.maskImage} ${style.mask}`;
    const [isClipped, isMasked] = [style.clipPath !== "none", mask.includes("url")];
    layers += Number(isClipped || style.opacity !== "1") + (isMasked ? LAYERS_A_MASK : 0);
    if (layers > MOST_LAYERS) refuse("has too many clips, masks and see-through objects");
    if (name === "svg" && (isClipped || isMasked))
      unsure("a clip or mask on <svg>", "move it to a group");
    if (isClipped) checkClip(partOf(style.clipPath, /^clipPath$/), node as SVGGraphicsElement);
    if (isMasked) {
      if (isInMask) unsure("a mask within a mask");
      for (const child of partOf(mask, /^mask$/).children) visit(child, true);
    }
    if (!SHAPES.test(name)) return [...node.children].forEach(child => visit(child, isInMask));

    if (/url/.test(style.markerStart + style.markerMid + style.markerEnd))
      unsure("markers, such as arrowheads", "convert them to paths");
    for (const paint of [style.fill, style.stroke])
      if (paint.startsWith("url")) partOf(paint, /Gradient$/);
    if (/context/.test(style.fill + style.stroke))
      unsure("paint from its context", "give it a plain colour");
    const shape = node as SVGGeometryElement;
    const matrix = shape.getScreenCTM() ?? new DOMMatrix();
    if (Math.hypot(matrix.e, matrix.f) > FARTHEST)
      unsure("shapes very far from their origin", "move them nearer");
    checkArcs(shape, strokeScale(matrix));
    if (style.stroke === "none") return;
    if (isInMask) unsure("a stroke within a mask", "convert it to a filled path");
    widen(shape, style, strokeScale(matrix));
  }

  visit(root, false);
  // Only now, or the browser would lay the drawing out again for each shape.
  for (const [shape, width] of widths)
    shape.style.setProperty("stroke-width", `${width}px`, "important");
  // As in draw.c, more samples would only blur a picture.
  return hasPictures ? 1 : 4;
}

/** Gives the most samples worth taking along a pixel's side. */
export function widenStrokes(root: Element, least: number): number {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-same-origin");
  // Some browsers work out no styles in a frame that is not displayed.
  frame.style.cssText = "display:block;position:fixed;width:1px;height:1px;visibility:hidden";
  document.documentElement.append(frame);
  try {
    const view =
      frame.contentWindow ?? refuse("cannot be drawn in this browser", "export it as PNG");
    view.document.documentElement.append(root);
    return widenIn(view, root, least);
  } finally {
    root.remove();
    frame.remove();
  }
}
