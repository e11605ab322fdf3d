/* Painting and erasing wall, on the rings as they stand. */
import {Cards} from "../../viewer/cards.js";
import {button, card, changes, html, icon, refill, remark, svg} from "../../viewer/dom.js";
import type {Mode} from "../../viewer/stage.js";
import type {Drag, Point} from "../../viewer/types";
import {ICONS} from "../icons.ts";
import {buttonRow} from "../notices.ts";
import {withPainting} from "../project.ts";
import type {Session} from "../session.ts";
import {arrowOf} from "./handles.ts";
import {RoomsOverlay} from "./overlay.ts";
import {failureCard, labelled, slider, type Links, type Panel} from "./panel.ts";

const TOOLS = {paint: "Wall", erase: "Erase", turn: "Turn"};
type Tool = keyof typeof TOOLS;

export class PaintPanel implements Panel {
  readonly element: HTMLElement;
  readonly mode: Mode;
  private tool: Tool = "paint";
  /** In thousandths of the board's width. */
  private size = 14;
  private at: Point = [0, 0];
  /** The line that the keys are drawing. */
  private keyed?: Drag;
  private readonly tools = html("div", {});
  private readonly failure = html("div", {});
  private readonly findings = html("div", {class: "findings"});
  private readonly sizing: HTMLElement;
  private readonly cursor = svg("circle", {
    id: "brush",
    tabindex: 0,
    role: "button",
    "aria-label": "The brush. Arrow keys move it, and paint while Shift is held.",
  });
  /** Lines stay on the board until the art has them. */
  private readonly lines = svg("g", {});
  private readonly overlay: RoomsOverlay;
  private readonly findingsChange = changes();
  private cards?: Cards;

  constructor(
    private readonly session: Session,
    private readonly links: Links,
  ) {
    const {stage} = session;
    this.overlay = new RoomsOverlay(session, 0);
    this.mode = {grab: point => (this.tool === "turn" ? stage.grabRing(point) : this.grab(point))};
    const input = (size: number) => {
      this.size = size;
      this.moveCursor(this.at);
    };
    this.sizing = labelled(
      "Brush size",
      slider("brush-size", this.size, {min: 3, max: 60}, {input}),
    );
    const help = remark(
      "Paint stays on the ring that it lands on, in that ring's own wall or floor colour. Your files are only changed in the download.",
    );
    const seen = html(
      "details",
      {class: "card"},
      html("summary", {}, "What ringproof sees"),
      this.overlay.controls,
    );
    this.element = html(
      "div",
      {},
      this.failure,
      card("Paint", this.tools, this.sizing, help),
      this.findings,
      seen,
    );
    stage.board.element.addEventListener("pointermove", event =>
      this.moveCursor(stage.board.camera.locate([event.clientX, event.clientY])),
    );
    stage.listeners.add(() => this.cards?.update());
    this.cursor.addEventListener("keydown", event => this.followKey(event));
    for (const ending of ["keyup", "blur"])
      this.cursor.addEventListener(ending, event => this.endKeyed(event));
  }

  private get width() {
    const {scenery, camera} = this.session.stage.board;
    return this.session.opened?.setup?.exact
      ? 8 * camera.pixel
      : (this.size * (scenery?.art.box[2] ?? 0)) / 1000;
  }

  leave() {
    this.overlay.hide();
  }

  show() {
    const {session} = this;
    const {stage, checked} = session;
    const {board} = stage;
    board.element.dataset.tool = this.tool;
    if (!this.cursor.isConnected) refill(board.tools, this.lines, this.cursor);
    if (session.drawn === session.project)
      this.lines.querySelectorAll(".made").forEach(line => line.remove());
    this.moveCursor(this.at);
    this.sizing.hidden = session.opened?.setup?.exact ?? false;
    this.overlay.show();
    const buttons = (Object.keys(TOOLS) as Tool[]).map(tool => {
      const choose = () => {
        this.tool = tool;
        this.show();
      };
      return button([icon(ICONS[tool]), TOOLS[tool]], choose, {
        id: `tool-${tool}`,
        "aria-pressed": String(tool === this.tool),
      });
    });
    refill(this.tools, buttonRow(...buttons));
    refill(this.failure, failureCard(session, this.links, "paint"));
    this.findings.classList.toggle("outdated", session.isChecking);
    if (session.isChecking && session.counts) this.cards?.counts(session.counts);
    if (!this.findingsChange(checked)) return;
    const cards = (this.cards =
      checked && new Cards(stage, checked, {toListMore: "", toSettle: () => null}));
    refill(
      this.findings,
      ...(cards
        ? [
            cards.summary(),
            cards.missing(),
            cards.listed("Intended", ({intended}) => intended),
            cards.unwanted(),
          ]
        : []),
    );
  }

  private moveCursor([x, y]: Point) {
    this.at = [x, y];
    for (const [name, value] of Object.entries({cx: x, cy: y, r: this.width / 2}))
      this.cursor.setAttribute(name, String(value));
  }

  private grab(first: Point): Drag {
    const {session, width, tool} = this;
    const points = [first];
    const line = svg("polyline", {class: `stroke ${tool}`, "stroke-width": width});
    const draw = (last: Point) => line.setAttribute("points", [...points, last].join(" "));
    const end = async (last: Point) => {
      const {state} = session.stage;
      const given = {state, points: [...points, last].flat(), width, wall: tool === "paint"};
      const isMade = await session.edit(
        tool === "paint" ? "Paint wall" : "Erase wall",
        async project => withPainting(project, await session.drawer.call(project, "paint", given)),
      );
      if (isMade) line.classList.add("made");
      else line.remove();
    };
    this.lines.append(line);
    draw(first);
    return {
      move(to) {
        const [x, y] = points[points.length - 1];
        if (Math.hypot(to[0] - x, to[1] - y) > Math.max(width / 2, 2)) points.push(to);
        draw(to);
      },
      end: last => void end(last),
      cancel: () => line.remove(),
    };
  }

  private followKey(event: KeyboardEvent) {
    const arrow = arrowOf(event);
    const isDab = event.key === "Enter" || event.key === " ";
    if (!arrow && !isDab) return;
    event.preventDefault();
    if ((isDab || event.shiftKey) && this.tool !== "turn") this.keyed ??= this.grab(this.at);
    const step = Math.max(this.width / 2, 2) * (event.repeat ? 2 : 1);
    if (arrow) this.moveCursor([this.at[0] + step * arrow[0], this.at[1] + step * arrow[1]]);
    this.keyed?.move(this.at);
  }

  private endKeyed(event: Event) {
    if (event instanceof KeyboardEvent && event.shiftKey) return;
    this.keyed?.end(this.at, false);
    this.keyed = undefined;
  }
}
