/* The card for the colour rule, and picking a colour from the art. */
import {button, card, html, icon, iconButton, remark} from "../../viewer/dom.js";
import type {Drag} from "../../viewer/types";
import {ringLabel} from "../../viewer/words.js";
import type {Rule, Setup} from "../engine/calls.ts";
import {ICONS} from "../icons.ts";
import {buttonRow, notify} from "../notices.ts";
import type {Session} from "../session.ts";
import {choice, labelled, slider} from "./panel.ts";

const FIRST_TOLERANCE = 60;
const ALL = -1;

type Picking = Rule["key"] | "more";

export class Colors {
  /** What the next click on the art gives. */
  picking?: Picking;
  /** The ring whose rule is on show. */
  scope = ALL;

  constructor(private readonly session: Session) {}

  private ruleOf(setup: Setup) {
    return setup.parts[this.scope]?.rule ?? setup.rule;
  }

  private set({key, colors}: Rule) {
    const path = this.scope === ALL ? key : `rings/${this.scope}/${key}`;
    return this.session.set("Set the colours", {
      [path]: colors.length > 1 ? colors : (colors[0] ?? "opaque"),
    });
  }

  grab(setup: Setup): Drag | null {
    const {session, picking} = this;
    if (!picking) return null;
    const pick = async (at: [number, number]) => {
      const color = await session.drawer.call(session.project, "color", {at});
      if (!color) return notify("That place is transparent. Pick one that is painted.");
      const rule = this.ruleOf(setup);
      const kept = picking === "more" ? rule.colors : [];
      this.picking = undefined;
      await this.set({
        key: picking === "more" ? rule.key : picking,
        colors: [...kept, {color, tolerance: FIRST_TOLERANCE}],
      });
    };
    return {move() {}, cancel() {}, end: at => void pick(at)};
  }

  private colorRow(rule: Rule, index: number) {
    const own = rule.colors[index];
    const set = (change: Partial<typeof own>) =>
      this.set({
        ...rule,
        colors: rule.colors.map(other => (other === own ? {...own, ...change} : other)),
      });
    const swatch = html("input", {
      id: `color-${index}`,
      type: "color",
      value: own.color,
      "aria-label": "Colour",
    });
    swatch.addEventListener("change", () => void set({color: swatch.value}));
    const shown = html("output", {}, String(own.tolerance));
    const tolerance = slider(
      `tolerance-${index}`,
      own.tolerance,
      {min: 0, max: 255},
      {
        input: value => (shown.value = String(value)),
        change: value => set({tolerance: value}),
      },
    );
    const remove = () => this.set({...rule, colors: rule.colors.filter(other => other !== own)});
    return html(
      "div",
      {class: "color"},
      swatch,
      labelled("Tolerance", tolerance, shown),
      rule.colors.length > 1 && iconButton("Remove this colour", ICONS.close, remove),
    );
  }

  private pickButton(picking: Picking, words: string) {
    const toggle = () => {
      this.picking = this.picking === picking ? undefined : picking;
      this.session.tell();
    };
    return button([icon(ICONS.pick), words], toggle, {
      id: `pick-${picking}`,
      "aria-pressed": String(this.picking === picking),
    });
  }

  card(setup: Setup) {
    const rule = this.ruleOf(setup);
    const rings = setup.parts.map(({rule: own}, i): [string, string] => [
      String(i),
      `${ringLabel(setup.rings, i)}${own ? ", which has its own" : " alone"}`,
    ]);
    const rescope = (value: string) => {
      this.scope = Number(value);
      this.session.tell();
    };
    const sides: [string, string][] = [
      ["wall", "wall, and the rest floor"],
      ["floor", "floor, and the rest wall"],
    ];
    const matched =
      rule.colors.length === 0
        ? "All that is painted is"
        : rule.colors.length === 1
          ? "This colour is"
          : "These colours are";
    return card(
      "Wall and floor",
      buttonRow(
        this.pickButton("wall", "Pick the wall"),
        this.pickButton("floor", "Pick the floor"),
        rule.colors.length > 0 && this.pickButton("more", "Add a colour"),
      ),
      this.picking &&
        remark(
          `Now click on the ${this.picking === "more" ? rule.key : this.picking} in the picture.`,
          "accent",
        ),
      labelled(
        matched,
        choice("side", sides, rule.key, key => this.set({...rule, key: key as Rule["key"]})),
      ),
      ...rule.colors.map((_, i) => this.colorRow(rule, i)),
      labelled(
        "For",
        choice("scope", [[String(ALL), "All the art"], ...rings], String(this.scope), rescope),
      ),
    );
  }
}
