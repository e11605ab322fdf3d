/* The board, and beside it one panel at a time. */
import {button, html, icon, refill} from "../viewer/dom.js";
import {ICONS} from "./icons.ts";
import {CheckPanel} from "./panels/check.ts";
import {MarkButtons} from "./panels/marking.ts";
import {PaintPanel} from "./panels/paint.ts";
import type {Panel, TabName} from "./panels/panel.ts";
import {PlayPanel} from "./panels/play.ts";
import {ReadingPanel} from "./panels/reading.ts";
import {TextPanel} from "./panels/text.ts";
import type {Session} from "./session.ts";

const TITLES: Record<TabName, string> = {
  check: "Check",
  reading: "Set up",
  paint: "Paint",
  play: "Play",
  text: "File",
};
const NAMES = Object.keys(TITLES) as TabName[];

export class Workbench {
  readonly element: HTMLElement;
  tab: TabName = "check";
  private readonly panels: Record<TabName, Panel>;
  private readonly tabs: HTMLElement[];
  private readonly body = html("div", {id: "panel", role: "tabpanel"});
  private readonly marks: MarkButtons;

  constructor(
    private readonly session: Session,
    choose: () => void,
  ) {
    const text = new TextPanel(session);
    const links = {
      choose,
      goTo: (tab: TabName, line?: number) => {
        this.select(tab);
        if (line) text.showLine(line);
      },
    };
    this.panels = {
      check: new CheckPanel(session, links),
      reading: new ReadingPanel(session, links),
      paint: new PaintPanel(session, links),
      play: new PlayPanel(session, links),
      text,
    };
    this.marks = new MarkButtons(session);
    this.tabs = NAMES.map(name =>
      button([icon(ICONS[name]), TITLES[name]], () => this.select(name), {
        id: `tab-${name}`,
        role: "tab",
      }),
    );
    const list = html("div", {class: "tabs", role: "tablist", "aria-label": "Tools"}, ...this.tabs);
    list.addEventListener("keydown", event => this.followKey(event));
    const side = html("div", {class: "side"}, list, this.body);
    this.element = html("main", {class: "workspace"}, session.stage.element, side);
    this.enter();
  }

  select(tab: string | null) {
    const name = NAMES.find(own => own === tab) ?? "check";
    if (name === this.tab) return;
    const {stage} = this.session;
    this.panels[this.tab].leave?.();
    this.tab = name;
    this.enter();
    stage.show(stage.state);
    this.show();
    scrollTo(0, 0);
  }

  private enter() {
    const {stage} = this.session;
    const panel = this.panels[this.tab];
    stage.mode = panel.mode ?? {};
    stage.board.overlay = null;
    stage.board.moreMarks = () => [];
    stage.board.element.dataset.tool = "";
    refill(stage.board.tools);
    refill(this.body, panel.element);
    this.body.setAttribute("aria-labelledby", `tab-${this.tab}`);
    this.tabs.forEach((element, i) => {
      element.setAttribute("aria-selected", String(NAMES[i] === this.tab));
      element.tabIndex = NAMES[i] === this.tab ? 0 : -1;
    });
  }

  show() {
    this.panels[this.tab].show();
    this.marks.show();
  }

  private followKey(event: KeyboardEvent) {
    const by = {ArrowLeft: -1, ArrowRight: 1}[event.key];
    if (!by) return;
    event.preventDefault();
    const next = (NAMES.indexOf(this.tab) + by + NAMES.length) % NAMES.length;
    this.select(NAMES[next]);
    this.tabs[next].focus();
  }
}
