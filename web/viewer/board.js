/* The picture of a state: the art on a canvas, and the marks over it. */
/** @import {Drag, Point, Sight} from "./types" */
/** @import {Overlay, Scenery} from "./scenery.js" */
/** @import {Child} from "./dom.js" */
import {Camera} from "./camera.js";
import {changes, html, iconButton, refill, svg} from "./dom.js";
import {marksOf} from "./marks.js";
import {shortTurn} from "./paths.js";

const TURN_MILLISECONDS = 280;

export class Board {
  /** @param {(point: Point) => ?Drag} grab */
  constructor(grab) {
    /** @type {?Scenery} */
    this.scenery = null;
    /** @type {?Overlay} */
    this.overlay = null;
    /** @type {Sight} */
    this.sight = {};
    /** @type {number[]} By ring, in degrees. They add up, so that a ring takes the short way round. */
    this.turns = [];
    /** @type {number[]} Where the rings were when they began to turn, and when that was. */
    this.before = [];
    this.began = 0;
    /** @type {(turns: number[]) => Child[]} More marks, which turn with the rings. */
    this.moreMarks = () => [];
    this.frame = 0;
    this.paintChanges = changes();

    this.canvas = html("canvas", {});
    this.marks = svg("g", {});
    this.chosen = svg("g", {});
    /** For a tool to draw in. */
    this.tools = svg("g", {});
    this.drawing = svg("svg", {}, this.chosen, this.marks, this.tools);
    /** These are of use only while it is zoomed. */
    this.zoomedButtons = [
      iconButton("Show all", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () => this.zoomBy(0)),
      iconButton("Zoom out", "M5 12h14", () => this.zoomBy(1 / 1.6)),
    ];
    const closer = iconButton("Zoom in", "M10 3a7 7 0 1 0 .01 0M15 15l6 6M10 7v6M7 10h6", () =>
      this.zoomBy(1.6),
    );
    const zoom = html("div", {class: "zoom"}, ...this.zoomedButtons, closer);
    const label = "The maze. Up and down choose a ring, and left and right turn it.";
    const attributes = {class: "board", tabindex: 0, role: "application", "aria-label": label};
    this.element = html("div", attributes, this.canvas, this.drawing, zoom);
    /** @type {Camera} */
    this.camera = new Camera(this.element, grab, () => this.redraw());
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.camera.zoomBy(factor);
    if (this.camera.zoom === 1) this.element.focus({preventScroll: true});
  }

  /** @param {?Scenery} scenery */
  setScenery(scenery) {
    for (const bitmap of this.scenery?.bitmaps ?? []) bitmap.close();
    this.scenery = scenery;
    if (scenery) this.camera.box = scenery.art.box;
    this.redraw();
  }

  /** @param {number[]} turns @param {Sight} sight */
  show(turns, sight, glides = true) {
    const [from, to] = [this.sight.way?.turns, sight.way?.turns];
    const isSamePuzzle = turns.length === this.turns.length;
    const next = turns.map((turn, i) => {
      // From step to step a ring turns as the moves do, which may be the long way.
      const moved = isSamePuzzle ? this.turns[i] + (from && to ? to[i] - from[i] : 0) : turn;
      return moved + shortTurn(turn - moved);
    });
    if (next.some((turn, i) => !(Math.abs(turn - this.turns[i]) < 1e-6))) {
      const isCalm = !glides || !isSamePuzzle || matchMedia("(prefers-reduced-motion)").matches;
      this.before = this.shownTurns();
      this.began = isCalm ? -Infinity : performance.now();
    }
    this.turns = next;
    this.sight = sight;
    this.redraw();
  }

  isTurning() {
    return performance.now() - this.began < TURN_MILLISECONDS;
  }

  shownTurns() {
    if (!this.isTurning()) return this.turns;
    const left = (1 - (performance.now() - this.began) / TURN_MILLISECONDS) ** 3;
    return this.turns.map((turn, i) => turn + left * ((this.before[i] ?? turn) - turn));
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  /**
   * Without a graphics card this takes a tenth of a second, so it is done only if it must be.
   * @param {number[]} turns @param {Sight["way"]} way
   */
  paint(turns, way) {
    const {canvas, camera, scenery, overlay} = this;
    const scale = devicePixelRatio / camera.pixel;
    const numbers = String([camera.view, scale, turns, way?.gates ?? [], overlay?.opacity]);
    if (!this.paintChanges(scenery, way?.reach ?? null, overlay?.bitmap, numbers)) return;
    const [x, y, width, height] = camera.view;
    canvas.width = Math.round(width * scale);
    canvas.height = Math.round(height * scale);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    context.imageSmoothingQuality = "medium";
    scenery?.draw(context, turns, way, overlay);
  }

  draw() {
    this.frame = 0;
    const {camera, scenery} = this;
    const [isTurning, turns] = [this.isTurning(), this.shownTurns()];
    this.drawing.setAttribute("viewBox", camera.view.join(" "));
    this.drawing.style.setProperty("--pixel", String(camera.pixel));
    for (const button of this.zoomedButtons) button.hidden = camera.zoom === 1;
    this.element.dataset.turns = turns.map(turn => turn.toFixed(2)).join();
    // A route is drawn for rings that have come to rest.
    const {way} = this.sight;
    const unfinished = way && {legs: [], gates: way.gates, taken: way.taken};
    const sight = isTurning ? {...this.sight, way: unfinished} : this.sight;
    this.paint(turns, sight.way);
    const marks = scenery ? [...marksOf(scenery.art, sight, turns), ...this.moreMarks(turns)] : [];
    refill(this.marks, ...marks);
    if (isTurning) this.redraw();
  }

  /**
   * Outlines the ring that the keys turn.
   * @param {number} ring
   */
  choose(ring) {
    const band = this.scenery?.art.bands[ring] ?? [];
    refill(this.chosen, ...band.map(r => svg("circle", {class: "chosen", r})));
  }

  /** @param {Point} point @returns {number} -1 for none */
  ringAt([x, y]) {
    const radius = Math.hypot(x, y);
    return (this.scenery?.art.bands ?? []).findIndex(
      ([inner, outer]) => inner <= radius && radius < outer,
    );
  }
}
