/* How the art was read, and the controls that correct it. */
import {button, card, changes, html, refill, remark} from "../../viewer/dom.js";
import type {Mode} from "../../viewer/stage.js";
import {plural} from "../../viewer/words.js";
import type {Setup} from "../engine/calls.ts";
import {withPictures} from "../project.ts";
import type {Session} from "../session.ts";
import {Colors} from "./colors.ts";
import {endPoint, Handles, setEnd, unrounded} from "./handles.ts";
import {RoomsOverlay} from "./overlay.ts";
import {choice, failureCard, labelled, numberField, type Links, type Panel} from "./panel.ts";
import {positionFields} from "./rings.ts";

export class ReadingPanel implements Panel {
  readonly element: HTMLElement;
  readonly mode: Mode;
  private readonly failure = html("div", {});
  private readonly settings = html("div", {});
  private readonly overlay: RoomsOverlay;
  private readonly handles: Handles;
  private readonly colors: Colors;
  private readonly settingsChange = changes();
  private handlesChange = changes();

  constructor(
    private readonly session: Session,
    private readonly links: Links,
  ) {
    this.overlay = new RoomsOverlay(session, 80);
    this.handles = new Handles(session);
    this.colors = new Colors(session);
    this.mode = {
      asDrawn: {tone: "faint", words: "The rings as they are drawn"},
      grab: point => {
        const setup = session.opened?.setup;
        return (setup && this.colors.grab(setup)) ?? this.handles.grab(point);
      },
    };
    this.element = html(
      "div",
      {},
      this.failure,
      card("What ringproof sees", this.overlay.controls),
      this.settings,
    );
  }

  leave() {
    this.overlay.hide();
    this.colors.picking = undefined;
    this.handlesChange = changes();
  }

  show() {
    const {session, colors} = this;
    const {board} = session.stage;
    const setup = session.opened?.setup ?? undefined;
    refill(this.failure, failureCard(session, this.links, "reading"));
    board.element.dataset.tool = colors.picking ? "pick" : "arrange";
    // The wall's own colour is hidden under the overlay.
    if (colors.picking) {
      this.overlay.hide();
      board.overlay = null;
      board.redraw();
    } else {
      this.overlay.show();
    }
    if (session.drawn !== session.project) return;
    if (this.handlesChange(session.drawn, session.refusals)) this.handles.show(setup);
    if (this.settingsChange(setup, colors.picking, colors.scope, session.refusals))
      refill(this.settings, ...(setup ? this.cards(setup) : []));
  }

  private cards(setup: Setup) {
    const counted = remark(
      "How many positions each ring has in a full turn. Ring 1 is the innermost.",
    );
    const rings = card("Rings", counted, ...positionFields(this.session, setup));
    return setup.exact
      ? [rings]
      : [this.colors.card(setup), this.walkerCard(setup), rings, this.picturesCard()];
  }

  private endField(setup: Setup, kind: "start" | "goal") {
    const {session} = this;
    const end = setup[kind];
    const options: [string, string][] = [
      ["outside", "anywhere outside"],
      ["center", "the centre"],
      ["point", "where its flag is"],
    ];
    const set = (value: string) =>
      value === "point"
        ? setEnd(session, setup, kind, endPoint(session, setup, kind))
        : session.set(`Move the ${kind}`, {[kind]: value});
    return labelled(
      kind === "start" ? "Start" : "Goal",
      choice(`end-${kind}`, options, typeof end === "string" ? end : "point", set),
    );
  }

  private walkerCard(setup: Setup) {
    const width = unrounded(setup, setup.clearance);
    const set = (clearance: number) => this.session.set("Set the walker's width", {clearance});
    return card(
      "The walker",
      labelled(
        `Width, in ${setup.unit === 1 ? "pixels" : "the SVG's units"}`,
        numberField("clearance", width, {min: 0, max: 2048, step: "any"}, set),
      ),
      this.endField(setup, "start"),
      this.endField(setup, "goal"),
      remark("Drag the two flags, the centre or a seam on the board to move it."),
    );
  }

  private picturesCard() {
    const {session} = this;
    const rows = [...session.project.pictures].map(([name, picture]) => {
      const wipe = () =>
        session.edit(`Take the paint off ${name}`, project =>
          withPictures(project, [[name, {...picture, strokes: []}]]),
        );
      return html(
        "div",
        {class: "field"},
        html("span", {}, name),
        picture.strokes.length > 0 && button("Take my paint off", wipe),
      );
    });
    return card(
      plural(rows.length, "picture"),
      ...rows,
      remark("Drop a newer export anywhere on the page. Your settings and paint stay."),
    );
  }
}
