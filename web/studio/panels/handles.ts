/* The centre, the seams, the start and the goal, as things to drag on the board or move by key. */
import {refill, svg} from "../../viewer/dom.js";
import {pin, pinLabel} from "../../viewer/marks.js";
import {pointOf} from "../../viewer/paths.js";
import type {Drag, Point} from "../../viewer/types";
import type {Setup} from "../engine/calls.ts";
import type {Session} from "../session.ts";

/** In the screen's pixels. */
const GRIP = 22;
const FLAG = 34;
/** Edges of two bands that are nearer than this, in the board's pixels, are one seam. */
const SAME_SEAM = 4;

interface Handle {
  id: string;
  name: string;
  kind: "center" | "seam" | "start" | "goal";
  at: Point;
  drop(at: Point): unknown;
}

export function arrowOf({key}: KeyboardEvent): Point | undefined {
  const arrows: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  return arrows[key];
}

/** In the file's units, to about a pixel. */
export function inUnits({unit}: Setup, pixels: number) {
  return Number((pixels / unit).toFixed(Math.max(0, Math.ceil(Math.log10(unit)))));
}

/** A length that the file may have given, as it gave it. */
export function unrounded({unit}: Setup, pixels: number) {
  return Number((pixels / unit).toPrecision(6));
}

function seamHandles(session: Session, setup: Setup): Handle[] {
  const bands = setup.parts.map(({band}) => band);
  const edges = bands.flatMap(band => band ?? []).filter(radius => radius > 0);
  const seams = edges.filter(
    (radius, i) => edges.findIndex(other => Math.abs(other - radius) < SAME_SEAM) === i,
  );
  return seams.map((radius, i) => ({
    id: `seam-${i}`,
    name: `Seam at radius ${inUnits(setup, radius)}`,
    kind: "seam",
    at: pointOf({radius, angle: 135}),
    drop(to) {
      const isMoved = (edge: number) => Math.abs(edge - radius) < SAME_SEAM;
      const written = (edge: number) =>
        isMoved(edge) ? inUnits(setup, Math.hypot(...to)) : unrounded(setup, edge);
      const radii = bands.flatMap((band, ring): [string, number[]][] =>
        band?.some(isMoved) ? [[`rings/${ring}/radii`, band.map(written)]] : [],
      );
      return session.set("Move a seam", Object.fromEntries(radii));
    },
  }));
}

export function setEnd(session: Session, setup: Setup, kind: "start" | "goal", at: Point) {
  return session.set(`Move the ${kind}`, {
    [kind]: at.map((offset, axis) => inUnits(setup, setup.center[axis] + offset)),
  });
}

export function endPoint(session: Session, setup: Setup, kind: "start" | "goal"): Point {
  const end = setup[kind];
  const top = session.stage.board.scenery?.art.box[1] ?? 0;
  return end === "center" ? [0, 0] : end === "outside" ? [0, top + 4] : end;
}

function handlesOf(session: Session, setup: Setup): Handle[] {
  const ends = (["start", "goal"] as const).map(kind => ({
    id: kind,
    name: `${kind === "start" ? "Start" : "Goal"}${setup[kind] === "outside" ? ": outside" : ""}`,
    kind,
    at: endPoint(session, setup, kind),
    drop: (at: Point) => setEnd(session, setup, kind, at),
  }));
  const drop = (by: Point) => session.editText("Move the centre", "center", {by});
  return [
    ...seamHandles(session, setup),
    {id: "center", name: "Centre", kind: "center", at: [0, 0], drop},
    ...ends,
  ];
}

/** A flag's head points to the middle of the board, where there is room for it. */
function flagOffset({kind, at}: Handle) {
  return kind === "start" || kind === "goal" ? (at[1] < 0 ? FLAG : -FLAG) : 0;
}

function shapeOf(handle: Handle) {
  const {kind, name} = handle;
  const y = flagOffset(handle);
  if (kind === "seam") return [svg("circle", {class: "knob", r: 9})];
  if (kind === "center")
    return [
      svg("circle", {class: "knob", r: 12}),
      svg("path", {class: "cross", d: "M-7 0h14M0-7v14"}),
    ];
  return [
    svg("path", {class: "pole", d: `M0 0V${y}`}),
    svg("circle", {class: "foot", r: 3}),
    svg("circle", {class: "knob", cy: y, r: 11}),
    pinLabel(name, y + Math.sign(y) * 22),
  ];
}

export class Handles {
  private handles: Handle[] = [];

  constructor(private readonly session: Session) {}

  show(setup: Setup | undefined) {
    this.handles = setup && !setup.exact ? handlesOf(this.session, setup) : [];
    this.draw();
  }

  private draw() {
    const center = this.handles.find(({kind}) => kind === "center")?.at ?? [0, 0];
    const circles = this.handles.flatMap(({kind, at}) =>
      kind === "seam"
        ? svg("circle", {class: "seam", cx: center[0], cy: center[1], r: Math.hypot(...at)})
        : [],
    );
    refill(
      this.session.stage.board.tools,
      ...circles,
      ...this.handles.map(handle => this.element(handle)),
    );
  }

  /** Arrow keys move it, and letting go of them sets it down. */
  private element(handle: Handle) {
    const element = pin(
      handle.at,
      `handle ${handle.kind}`,
      svg("title", {}, handle.name),
      ...shapeOf(handle),
    );
    element.id = `handle-${handle.id}`;
    element.tabIndex = 0;
    element.role = "button";
    element.ariaLabel = `${handle.name}. The arrow keys move it.`;
    element.addEventListener("keydown", event => {
      const arrow = arrowOf(event);
      if (!arrow) return;
      event.preventDefault();
      const by = event.shiftKey ? 10 : 1;
      handle.at = [handle.at[0] + by * arrow[0], handle.at[1] + by * arrow[1]];
      this.draw();
    });
    element.addEventListener("keyup", event => arrowOf(event) && handle.drop(handle.at));
    return element;
  }

  /** A seam can be taken anywhere along its circle. */
  grab([x, y]: Point): Drag | null {
    const {pixel} = this.session.stage.board.camera;
    const missBy = (handle: Handle) => {
      const miss =
        Math.hypot(x - handle.at[0], y - handle.at[1] - flagOffset(handle) * pixel) / pixel;
      const besideSeam = GRIP / 2 + Math.abs(Math.hypot(x, y) - Math.hypot(...handle.at)) / pixel;
      return handle.kind === "seam" ? Math.min(miss, besideSeam) : miss / 2;
    };
    const handle = this.handles
      .filter(own => missBy(own) < (own.kind === "seam" ? GRIP : GRIP / 2))
      .sort((a, b) => missBy(a) - missBy(b))
      .at(0);
    if (!handle) return null;
    const from = handle.at;
    const moveTo = (at: Point) => {
      handle.at = at;
      this.draw();
    };
    return {
      move: ([toX, toY]) =>
        moveTo(
          handle.kind === "seam"
            ? pointOf({
                radius: Math.hypot(...from) + Math.hypot(toX, toY) - Math.hypot(x, y),
                angle: 135,
              })
            : [from[0] + toX - x, from[1] + toY - y],
        ),
      end: () => handle.at !== from && handle.drop(handle.at),
      cancel: () => moveTo(from),
    };
  }
}
