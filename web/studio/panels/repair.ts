/* Asks for a repair, shows it on the board, and takes it or leaves it. */
import {placeItem} from "../../viewer/details.js";
import {button, html, remark} from "../../viewer/dom.js";
import {circled} from "../../viewer/marks.js";
import {turnedPoint} from "../../viewer/paths.js";
import {faultsOf, hasFreeRing} from "../../viewer/verdicts.js";
import {capitalized, keyOf, plural} from "../../viewer/words.js";
import type {Blocker, Repair} from "../engine/calls.ts";
import {buttonRow, primary} from "../notices.ts";
import {withPainting, type Project} from "../project.ts";
import type {Session} from "../session.ts";
import {stepCard} from "./panel.ts";

export class Repairs {
  outcome?: Repair;
  /** The project that the outcome belongs to: the repaired one, if there is a repair. */
  private shown?: Project;

  /** Whether `intend: routes` would leave fewer states unwanted. */
  private routesHelp = false;

  constructor(private readonly session: Session) {}

  async find() {
    const {session} = this;
    const project = await session.latest();
    const repair = await session.wait("Looking for a repair", session.checker, async () => {
      const found = await session.checker.call(project, "repair", {});
      this.routesHelp =
        "examples" in found &&
        found.examples.some(own => own.hasSameDoors) &&
        (await this.tryRoutes(project));
      return found;
    });
    if (!repair || project !== session.project) return;
    this.outcome = repair;
    this.shown = "walls" in repair ? withPainting(project, repair) : project;
    if (this.shown === project) session.tell();
    else session.showPreview(this.shown);
    document.getElementById("accept")?.focus();
  }

  discard() {
    this.outcome = undefined;
    if (this.session.preview) this.session.showPreview(undefined);
  }

  /** Any other change outdates the outcome. */
  follow() {
    if (this.shown !== this.session.project) this.outcome = undefined;
    const {board} = this.session.stage;
    const walls = this.outcome && "walls" in this.outcome ? this.outcome.walls : [];
    board.moreMarks = turns =>
      circled(
        walls.map(({points, ring}) => turnedPoint(points, turns[ring] ?? 0)),
        "added",
      );
    board.redraw();
  }

  private afterwards() {
    const {current, isChecking} = this.session;
    if (!current)
      return remark(
        isChecking ? "Checking the repaired puzzle…" : "The repaired puzzle was not checked.",
      );
    const {puzzle} = current;
    const left = plural(puzzle.solved, hasFreeRing(puzzle) ? "route" : "solution");
    if (puzzle.ok)
      return remark(
        `Checked again: with them it passes${puzzle.solved === "0" ? "" : `, and has ${left}`}.`,
        "good",
      );
    const faults = [
      ...faultsOf(current),
      ...(puzzle.doubts.length > 0 ? [plural(puzzle.doubts.length, "doubt")] : []),
    ];
    return remark(`Checked again: with them there is still ${faults.join("; ")}.`, "unsure");
  }

  private async tryRoutes(project: Project) {
    const {session} = this;
    const text = await session.checker.call(project, "change", {changes: [["intend", "routes"]]});
    const before = session.checked?.puzzle.unwanted;
    return (await session.verify({...project, text})).puzzle.unwanted !== before;
  }

  /** Changes that let a repair of the rest through. */
  private waysOut(examples: Blocker[]) {
    const {session} = this;
    const andFind = async (change: Promise<boolean>) => {
      if ((await change) && (await session.verdict())?.puzzle.ok === false) await this.find();
    };
    const states = examples.map(({state}) => state);
    const allow = async (project: Project) => {
      for (const state of states)
        project = {
          ...project,
          text: await session.drawer.call(project, "mark", {state, list: "allowed"}),
        };
      return project;
    };
    const named = states.length === 1 ? `[${keyOf(states[0])}]` : `these ${states.length} states`;
    const areUnwanted =
      states.length > 0 &&
      session.checked?.puzzle.missing_count === "0" &&
      !session.checked.findings.faults;
    return [
      this.routesHelp &&
        primary(
          "Count all that go my way as intended",
          () => andFind(session.set("Intend the route", {intend: "routes"})),
          "intend-routes",
        ),
      areUnwanted &&
        button(
          `Allow ${named}, and repair the rest`,
          () => andFind(session.edit(`Allow ${named}`, allow)),
          {id: "allow", class: !this.routesHelp && "primary"},
        ),
    ];
  }

  card() {
    const {outcome, session} = this;
    if (!outcome) return null;
    const close = (label: string) =>
      button(label, () => (this.discard(), session.tell()), {id: "discard"});
    if ("refusal" in outcome)
      return stepCard(
        "bad",
        "Walls alone cannot repair it",
        remark(outcome.why ?? `${capitalized(outcome.refusal)}.`, "plain"),
        ...outcome.examples.map(({words, state}) =>
          html(
            "p",
            {class: "faint"},
            `${words.replace(" It takes these doors:", "")} `,
            button("Show", () => session.stage.show(state)),
          ),
        ),
        remark(outcome.advice, "plain"),
        buttonRow(...this.waysOut(outcome.examples), close("Close")),
      );
    const accept = () => {
      this.outcome = undefined;
      session.commit(session.project, "Repair");
    };
    const places = outcome.walls.map(
      ({door}, i) => door && placeItem(session.stage.rings, door, i + 1),
    );
    return stepCard(
      "accent",
      `${capitalized(plural(outcome.walls.length, "new wall"))} would do it`,
      remark(`They are circled on the board.${outcome.provenLeast ? " No fewer will do." : ""}`),
      html("ul", {class: "places added"}, ...places),
      this.afterwards(),
      buttonRow(primary("Accept the repair", accept, "accept"), close("Leave it")),
    );
  }
}
