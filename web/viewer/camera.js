/* Which part of the board is on screen, and the pointers that change that. One pointer goes to the
 * board's tool; a second takes it back, and the two then zoom. */
/** @import {Box, Drag, Point} from "./types" */

const MOST_ZOOM = 16;
/** In the screen's pixels: room for marks on the board's edge, and how far a tap may stray. */
const MARGIN = 10;
const TAP = 6;

export class Camera {
  /**
   * @param {HTMLElement} element @param {(point: Point) => ?Drag} grab
   * @param {() => void} onChange
   */
  constructor(element, grab, onChange) {
    this.element = element;
    this.grab = grab;
    this.onChange = onChange;
    /** @type {Box} */
    this.box = [-1, -1, 2, 2];
    this.zoom = 1;
    /** From the middle of the box, in its pixels. */
    this.shift = [0, 0];
    /** @type {Map<number, Point>} */
    this.pointers = new Map();
    /** @type {?Drag} */
    this.drag = null;
    this.strayed = 0;
    element.addEventListener("pointerdown", event => this.press(event));
    element.addEventListener("pointermove", event => this.move(event));
    element.addEventListener("pointerup", event => this.release(event, true));
    element.addEventListener("pointercancel", event => this.release(event, false));
    element.addEventListener("wheel", event => this.scroll(event), {passive: false});
    new ResizeObserver(onChange).observe(element);
  }

  /** The board's pixels to one of the screen's. */
  get pixel() {
    const {clientWidth: width, clientHeight: height} = this.element;
    const fit = Math.max(this.box[2] / (width - 2 * MARGIN), this.box[3] / (height - 2 * MARGIN));
    return fit > 0 ? fit / this.zoom : 1;
  }

  /** @returns {Box} */
  get view() {
    const [x, y, width, height] = this.box;
    const [wide, high] = [
      this.element.clientWidth * this.pixel,
      this.element.clientHeight * this.pixel,
    ];
    return [
      x + (width - wide) / 2 + this.shift[0],
      y + (height - high) / 2 + this.shift[1],
      wide,
      high,
    ];
  }

  /** @param {number[]} client @returns {Point} */
  locate([clientX, clientY]) {
    const {left, top} = this.element.getBoundingClientRect();
    const [x, y] = this.view;
    return [x + (clientX - left) * this.pixel, y + (clientY - top) * this.pixel];
  }

  /** @param {number} right @param {number} down  in the board's pixels */
  pan(right, down) {
    this.shift = [right, down].map((by, axis) => {
      const most = (this.box[axis + 2] / 2) * Math.min(this.zoom - 1, 1);
      return Math.max(-most, Math.min(this.shift[axis] + by, most));
    });
    this.onChange();
  }

  /** @param {number} factor @param {number[]} [client]  the point that stays */
  zoomBy(factor, client) {
    const before = client ? this.locate(client) : [0, 0];
    this.zoom = Math.max(1, Math.min(this.zoom * factor, MOST_ZOOM));
    const after = client ? this.locate(client) : [0, 0];
    this.pan(before[0] - after[0], before[1] - after[1]);
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button > 1 || (event.target instanceof Element && event.target.closest("button")))
      return;
    /** @type {Point} */
    const client = [event.clientX, event.clientY];
    this.pointers.set(event.pointerId, client);
    this.element.setPointerCapture(event.pointerId);
    this.drag?.cancel();
    this.drag =
      this.pointers.size === 1 && event.button === 0 ? this.grab(this.locate(client)) : null;
    this.strayed = 0;
  }

  /** @param {PointerEvent} event */
  move(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    /** @type {Point} */
    const client = [event.clientX, event.clientY];
    const other = [...this.pointers.values()].find(point => point !== last);
    this.pointers.set(event.pointerId, client);
    this.strayed += Math.hypot(client[0] - last[0], client[1] - last[1]);
    if (this.drag) return this.drag.move(this.locate(client));
    if (other) {
      const spread = (/** @type {Point} */ [x, y]) => Math.hypot(x - other[0], y - other[1]) + 1;
      this.zoomBy(spread(client) / spread(last), other);
    }
    const share = other ? this.pixel / 2 : this.pixel;
    this.pan((last[0] - client[0]) * share, (last[1] - client[1]) * share);
  }

  /** @param {PointerEvent} event @param {boolean} isMeant */
  release(event, isMeant) {
    if (!this.pointers.delete(event.pointerId)) return;
    if (isMeant) this.drag?.end(this.locate([event.clientX, event.clientY]), this.strayed < TAP);
    else this.drag?.cancel();
    this.drag = null;
  }

  /**
   * A pinch on a touchpad comes as the wheel with Ctrl. Unless zoomed, the page scrolls as usual.
   * @param {WheelEvent} event
   */
  scroll(event) {
    if (!event.ctrlKey && this.zoom === 1) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(event.deltaY / 30, 1));
    if (event.ctrlKey) this.zoomBy(1.3 ** -notches, [event.clientX, event.clientY]);
    else this.pan(event.deltaX * this.pixel, event.deltaY * this.pixel);
  }
}
