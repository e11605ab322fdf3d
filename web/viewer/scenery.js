/* The art of a board, on a canvas: pictures or maps, gates, and the floor that is reached. */
/** @import {Art, Picture, Reach, Way} from "./types" */
import {mapOutline, sector} from "./paths.js";

const PAPER = "#faf8f2";
const WALLS = ["#2c364a", "#52607a"];
const TINT = "rgb(20 130 255 / 42%)";

/** @param {Picture} picture */
export function bitmapOf(picture) {
  if (typeof picture !== "string") return createImageBitmap(picture);
  return createImageBitmap(new Blob([Uint8Array.from(atob(picture), byte => byte.charCodeAt(0))]));
}

/** @param {Art} art @param {Reach} reach */
function tintOf({box}, {step, runs}) {
  const canvas = new OffscreenCanvas(Math.ceil(box[2] / step), Math.ceil(box[3] / step));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = TINT;
  for (let i = 0; i < runs.length; i += 3) context.fillRect(runs[i + 1], runs[i], runs[i + 2], 1);
  return canvas;
}

/**
 * A picture of the whole board that is laid over the art, and turns with the rings.
 * @typedef {{bitmap: ImageBitmap, turns: number[], opacity: number}} Overlay
 */

export class Scenery {
  /** @param {Art} art */
  static async load(art) {
    return new Scenery(art, await Promise.all(art.cutouts.map(({picture}) => bitmapOf(picture))));
  }

  /** @param {Art} art @param {ImageBitmap[]} bitmaps  by cutout */
  constructor(art, bitmaps) {
    this.art = art;
    this.bitmaps = bitmaps;
    const {maps, bands} = art;
    this.bands = bands.map(([inner, outer]) => new Path2D(sector(inner, outer, 0, 360)));
    this.walls = maps?.map((rows, ring) => new Path2D(mapOutline(rows, bands[ring])));
    this.gates = art.badges.filter(
      ({gate}, i, all) => gate !== null && (i === 0 || gate !== all[i - 1].gate),
    );
    /** @type {{reach: Reach, canvas: OffscreenCanvas} | undefined} */
    this.tint = undefined;
  }

  /**
   * @param {CanvasRenderingContext2D} context  whose unit is the board's pixel
   * @param {number[]} turns @param {Way | undefined} way @param {?Overlay} overlay
   */
  draw(context, turns, way, overlay) {
    /** @param {number} ring @param {() => void} draw */
    const onRing = (ring, draw, from = 0) => {
      context.save();
      context.rotate((((turns[ring] ?? 0) - from) * Math.PI) / 180);
      draw();
      context.restore();
    };
    const {box, cutouts} = this.art;
    cutouts.forEach(({ring, box: own}, i) =>
      onRing(ring, () => context.drawImage(this.bitmaps[i], ...own)),
    );
    if (cutouts.length === 0) {
      context.fillStyle = PAPER;
      context.fillRect(...box);
      this.bands.forEach((_, ring) => onRing(ring, () => this.drawMap(context, ring)));
    }
    if (overlay) {
      const outside = new Path2D();
      outside.rect(...box);
      for (const band of this.bands) outside.addPath(band);
      [outside, ...this.bands].forEach((part, i) => {
        const draw = () => {
          context.clip(part, "evenodd");
          context.globalAlpha = overlay.opacity;
          context.drawImage(overlay.bitmap, ...box);
        };
        onRing(i - 1, draw, overlay.turns[i - 1]);
      });
    }
    if (way?.reach) this.drawTint(context, way.reach);
    for (const gate of this.gates)
      onRing(gate.ring, () => this.drawGate(context, gate, way?.gates.includes(gate.gate ?? -1)));
  }

  /** @param {CanvasRenderingContext2D} context @param {number} ring */
  drawMap(context, ring) {
    context.fillStyle = context.strokeStyle = WALLS[ring % 2];
    context.globalAlpha = this.walls ? 1 : 0.25;
    context.fill((this.walls ?? this.bands)[ring]);
    // Or the paper would glint between two rows.
    context.lineWidth = 0.7 / Math.hypot(context.getTransform().a, context.getTransform().b);
    if (this.walls) context.stroke(this.walls[ring]);
  }

  /** @param {CanvasRenderingContext2D} context @param {Reach} reach */
  drawTint(context, reach) {
    if (this.tint?.reach !== reach) this.tint = {reach, canvas: tintOf(this.art, reach)};
    context.drawImage(this.tint.canvas, ...this.art.box);
  }

  /**
   * A gate's cells, or its disc as far as its ring goes. It is hollow while it is open.
   * @param {CanvasRenderingContext2D} context @param {Art["badges"][0]} gate
   */
  drawGate(context, {ring, at, text, radius, band, color}, isOpen = false) {
    const {maps, bands, box} = this.art;
    const shape = new Path2D(maps ? mapOutline(maps[ring], bands[ring], text) : "");
    if (!maps) {
      context.clip(new Path2D(sector(...band, 0, 360)));
      shape.arc(...at, radius, 0, 2 * Math.PI);
    }
    context.fillStyle = context.strokeStyle = `rgb(${color.join()})`;
    context.lineWidth = box[2] / 350;
    context.stroke(shape);
    context.globalAlpha = isOpen ? 0.2 : 1;
    context.fill(shape);
  }
}
