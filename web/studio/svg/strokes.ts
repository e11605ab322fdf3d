// Adds strokes to a drawing as add.c does, and leaves the rest as its designer made it.
import {boxOf, parse} from "./parse";

/** A plain Brushstroke of support/image/stroke.h, in units from the viewBox's top left. */
export interface Stroke {
  from: [number, number];
  to: [number, number];
  radius: number;
  isOverHalf: boolean;
  width: number;
  rgba: [number, number, number, number];
  /** Paint only within this annulus. */
  clip?: {center: [number, number]; inner: number; outer: number};
}

const short = (number: number, digits: number) => Number(number.toPrecision(digits));

/** The drawing as UTF-8, with the strokes on top in a group of their own. */
export async function withStrokes(bytes: Uint8Array, strokes: Stroke[]): Promise<Uint8Array> {
  const root = await parse(bytes);
  const drawing = root.ownerDocument;
  const [left, top] = boxOf(root);
  const point = (x: number, y: number) => `${short(left + x, 9)} ${short(top + y, 9)}`;
  const arc = (radius: number, isOverHalf: boolean) =>
    `A${short(radius, 7)} ${short(radius, 7)} 0 ${Number(isOverHalf)} 1`;
  const circle = ([x, y]: [number, number], radius: number) =>
    `M${point(x - radius, y)} ${arc(radius, true)} ${point(x + radius, y)} ${arc(radius, true)} ${point(x - radius, y)}Z`;
  function add(parent: Element, name: string, attributes: Record<string, string>): Element {
    const node = drawing.createElementNS(
      root.namespaceURI,
      root.prefix ? `${root.prefix}:${name}` : name,
    );
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    return parent.appendChild(node);
  }

  const group = add(root, "g", {class: "ringproof-walls"});
  let clips = 0;
  const clipIds = new Map<string, string>();
  for (const {from, to, radius, isOverHalf, width, rgba, clip} of strokes) {
    const colour = rgba
      .slice(0, 3)
      .map(part => part.toString(16).padStart(2, "0"))
      .join("");
    // As a style, which the drawing's own style sheets do not override.
    let style =
      `fill:none;stroke:#${colour};stroke-opacity:${short(rgba[3] / 255, 3)};` +
      `stroke-width:${short(width, 7)};stroke-linecap:${radius ? "butt" : "round"};` +
      "stroke-dasharray:none;vector-effect:none";
    if (clip) {
      const d =
        circle(clip.center, clip.outer) + (clip.inner > 0 ? circle(clip.center, clip.inner) : "");
      if (!clipIds.has(d)) {
        // An earlier repair may have left clips of its own.
        while (drawing.getElementById(`ringproof-clip-${clips}`)) clips++;
        clipIds.set(d, `ringproof-clip-${clips}`);
        add(add(group, "clipPath", {id: `ringproof-clip-${clips}`}), "path", {
          d,
          style: "clip-rule:evenodd",
        });
      }
      style += `;clip-path:url(#${clipIds.get(d)})`;
    }
    add(group, "path", {
      d: `M${point(...from)} ${radius ? arc(radius, isOverHalf) : "L"} ${point(...to)}`,
      style,
    });
  }
  const text = new XMLSerializer().serializeToString(drawing);
  return new TextEncoder().encode(`<?xml version="1.0" encoding="UTF-8"?>\n${text}\n`);
}
