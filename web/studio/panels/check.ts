/* The findings, under the one thing that is best done next. */
import {Cards} from "../../viewer/cards.js";
import {button, changes, html, refill, remark, type Child} from "../../viewer/dom.js";
import type {Checked} from "../../viewer/types";
import {hasFreeRing, rides} from "../../viewer/verdicts.js";
import {capitalized, keyOf, plural} from "../../viewer/words.js";
import {download} from "../download.ts";
import {buttonRow, primary} from "../notices.ts";
import type {Session} from "../session.ts";
import {compareReadings} from "./doubts.ts";
import {failureCard, stepCard, type Links, type Panel} from "./panel.ts";
import {Repairs} from "./repair.ts";
import {positionFields} from "./rings.ts";

export class CheckPanel implements Panel {
  private readonly guess = html("div", {});
  private readonly findings = html("div", {class: "findings"});
  readonly element = html("div", {}, this.guess, this.findings);
  private readonly repairs: Repairs;
  private readonly guessChanges = changes();
  private readonly findingsChange = changes();
  private cards?: Cards;

  constructor(
    private readonly session: Session,
    private readonly links: Links,
  ) {
    this.repairs = new Repairs(session);
    session.stage.listeners.add(() => this.cards?.update());
  }

  leave() {
    this.repairs.discard();
  }

  show() {
    const {session, repairs} = this;
    const {checked, failure, opened, project, preview} = session;
    repairs.follow();
    if (this.guessChanges(opened?.setup, project.unsure, preview))
      refill(this.guess, !preview && this.guessCard());
    this.findings.classList.toggle("outdated", session.isChecking);
    const awaited = preview && session.isChecking;
    if (
      !this.findingsChange(
        checked,
        failure,
        (failure ?? checked?.puzzle.solved === "0") && opened,
        repairs.outcome,
        awaited,
      )
    )
      return;
    this.cards = checked && this.cardsOf(checked);
    if (preview) refill(this.findings, repairs.card());
    else
      refill(
        this.findings,
        failureCard(session, this.links, "check"),
        ...(this.cards ? this.allOf(this.cards) : []),
      );
  }

  private cardsOf(checked: Checked) {
    return new Cards(this.session.stage, checked, {
      toListMore: "Any other can be seen by turning the rings.",
      toSettle: (doubt, number) =>
        button("Compare both readings", () => compareReadings(this.session, doubt), {
          id: `doubt-${number}`,
        }),
    });
  }

  private allOf(cards: Cards): Child[] {
    const {puzzle} = cards;
    const isUnmarked = puzzle.intended === "0" && puzzle.unwanted !== "0" && !rides(puzzle);
    const rest = isUnmarked
      ? [...cards.endings(), cards.doubts(), cards.warnings(), cards.method()]
      : cards.all();
    const next = this.repairs.card() ?? this.nextStep(cards, isUnmarked);
    return [next, cards.summary(false), ...rest];
  }

  private guessCard() {
    const {session} = this;
    const {unsure} = session.project;
    const setup = session.opened?.setup;
    const confirm = () =>
      session.edit("Confirm the guess", project => ({...project, unsure: undefined}));
    return (
      unsure &&
      setup &&
      stepCard(
        "unsure",
        "How many positions does each ring have?",
        remark(
          "Pictures cannot tell, so these are guesses. Count where a ring can stand in a full turn, as in your game. Ring 1 is the innermost.",
        ),
        ...positionFields(session, setup),
        ...unsure.map(note => remark(`Also unsure: ${note}.`, "unsure")),
        buttonRow(
          primary("These are right", confirm, "confirm"),
          button("See what was read as wall", () => this.links.goTo("reading")),
        ),
      )
    );
  }

  private markingCard(cards: Cards) {
    const {session} = this;
    const {puzzle} = cards;
    const {stage} = session;
    const mark = () =>
      session.editText(`Mark [${keyOf(stage.state)}]`, "mark", {
        state: stage.state,
        list: "solutions",
      });
    const confirm = primary("", mark, "mark-meant");
    cards.follow(() => (confirm.textContent = `[${keyOf(stage.state)}] is the one I meant`));
    const states = puzzle.solutions.map(({state}) => state);
    const found = plural(puzzle.solved, hasFreeRing(puzzle) ? "route" : "state");
    return stepCard(
      "accent",
      "Which solution did you mean?",
      remark(
        `${capitalized(found)} ${puzzle.solved === "1" ? "leads" : "lead"} to the goal. Pick one to see its route, or turn the rings to yours.`,
      ),
      cards.states(states),
      cards.cutRemark(states, puzzle.solved),
      buttonRow(
        confirm,
        button("Any will do", () => session.set("Let any solution do", {solutions: "any"}), {
          id: "mark-any",
        }),
      ),
    );
  }

  private nextStep(cards: Cards, isUnmarked: boolean) {
    const {session, links} = this;
    const {puzzle, findings} = cards.checked;
    const setup = session.opened?.setup;
    const toSetup = () => button("See what was read as wall", () => links.goTo("reading"));
    const toPaint = () => button("Paint or erase", () => links.goTo("paint"));
    if (puzzle.doubts.length > 0)
      return stepCard(
        "unsure",
        "The art can be read in two ways",
        remark("The two give different answers. Say which is right."),
        primary(
          "Compare both readings",
          () => compareReadings(session, puzzle.doubts[0]),
          "compare",
        ),
      );
    if (puzzle.ok)
      return stepCard(
        "good",
        rides(puzzle) || puzzle.intended === "0"
          ? "It can be won, with no fault"
          : "Only what you meant solves it",
        remark(
          session.project.pictures.size > 0
            ? "The download has the puzzle file, and the art with your changes."
            : "",
        ),
        buttonRow(
          primary("Download", () => download(session)),
          button("Play it", () => links.goTo("play")),
        ),
      );
    if (puzzle.solved === "0" && !rides(puzzle))
      return stepCard(
        "bad",
        "No state leads to the goal",
        remark(puzzle.farthest && `Every way stops ${puzzle.farthest.where}.`, "plain"),
        remark("Doors meet only if each ring has as many positions as in your game."),
        // The card of guesses has the same fields.
        ...(setup && !session.project.unsure ? positionFields(session, setup) : []),
        remark(
          "If those are right, a door may have been read as wall, or the start may be walled in.",
        ),
        buttonRow(toSetup(), toPaint()),
      );
    if (isUnmarked) return this.markingCard(cards);
    if (puzzle.missing_count !== "0")
      return stepCard(
        "bad",
        "A solution that you meant does not work",
        remark(
          "Pick it below to see where the walker gets stuck. Then erase the wall that is in the way, or unmark the state.",
        ),
        buttonRow(toPaint(), toSetup()),
      );
    if (puzzle.unwanted_turns !== "0" && !rides(puzzle))
      return stepCard(
        "accent",
        "Does your solution count when the whole maze is turned?",
        remark(
          `Turning all the rings together keeps it solved, in ${plural(puzzle.unwanted_turns, "more state")}. That is usual for a maze with no fixed entrance.`,
        ),
        buttonRow(
          primary(
            "Yes, those are the same solution",
            () => session.set("Count turned copies", {symmetry: "whole"}),
            "symmetry",
          ),
          button("No, look for a repair", () => this.repairs.find(), {id: "repair"}),
        ),
      );
    const title = findings.faults
      ? capitalized(findings.faults)
      : puzzle.controls?.initial_solved
        ? "It is solved before the first move"
        : puzzle.unwanted === "0"
          ? "A gap is about as wide as the walker"
          : `${capitalized(plural(puzzle.unwanted, hasFreeRing(puzzle) ? "route" : "solution"))} that you did not mean`;
    return stepCard(
      "bad",
      title,
      remark(
        "ringproof can look for the fewest walls that stop this. You see them before anything changes.",
      ),
      primary("Find the smallest repair", () => this.repairs.find(), "repair"),
    );
  }
}
