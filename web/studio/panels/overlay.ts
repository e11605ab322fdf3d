/* What was read as wall, room and door, laid over the art. */
import {html} from "../../viewer/dom.js";
import {turnOf} from "../../viewer/rings.js";
import type {Project} from "../project.ts";
import type {Session} from "../session.ts";
import {labelled, slider} from "./panel.ts";

const LEGEND = {
  wall: "wall",
  rooms: "rooms",
  doorway: "door",
  seam: "seam",
  tight: "too narrow for the walker",
};

export class RoomsOverlay {
  readonly controls: HTMLElement;
  private made?: {project: Project; bitmap: Promise<ImageBitmap | null>};
  private isShown = false;

  constructor(
    private readonly session: Session,
    private percent: number,
  ) {
    const input = (value: number) => {
      this.percent = value;
      this.show();
    };
    const keys = Object.entries(LEGEND).map(([kind, words]) =>
      html("li", {}, html("i", {class: kind}), words),
    );
    this.controls = html(
      "div",
      {},
      labelled("Show it over the art", slider("overlay", percent, {min: 0, max: 100}, {input})),
      html("ul", {class: "legend"}, ...keys),
    );
  }

  hide() {
    this.isShown = false;
  }

  show() {
    this.isShown = true;
    void this.lay();
  }

  private async lay() {
    const {drawn: project, drawer, stage} = this.session;
    if (project && this.percent > 0 && this.made?.project !== project) {
      const bitmap = drawer
        .call(project, "rooms", {})
        .then(picture => picture && createImageBitmap(picture));
      this.made = {project, bitmap: bitmap.catch(() => null)};
    }
    const {made} = this;
    const bitmap = await made?.bitmap;
    if (!this.isShown || made !== this.made) return;
    const turns = stage.rings.map(ring => turnOf(ring, 0));
    stage.board.overlay =
      bitmap && this.percent > 0 ? {bitmap, turns, opacity: this.percent / 100} : null;
    stage.board.redraw();
  }
}
