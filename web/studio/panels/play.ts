/* Playing the puzzle, and stepping through its win, bypass and trap. The library says what each
 * action comes to. */
import {Cards} from "../../viewer/cards.js";
import {button, card, changes, html, prose, refill, remark, svg} from "../../viewer/dom.js";
import {pin} from "../../viewer/marks.js";
import {isFree} from "../../viewer/rings.js";
import type {Mode} from "../../viewer/stage.js";
import type {Point, Spot, Turn} from "../../viewer/types";
import {plural} from "../../viewer/words.js";
import type {Action, Game} from "../engine/calls.ts";
import {buttonRow, notifyOf} from "../notices.ts";
import type {Project} from "../project.ts";
import type {Session} from "../session.ts";
import {failureCard, stepCard, type Links, type Panel} from "./panel.ts";

/** In the screen's pixels. */
const TAP_REACH = 24;

export class PlayPanel implements Panel {
  private readonly playing = html("div", {});
  private readonly endings = html("div", {});
  readonly element = html("div", {}, this.playing, this.endings);
  readonly mode: Mode = {
    turn: turn => this.turn(turn),
    tap: point => this.tap(point),
    restart: () => this.restart(),
  };
  /** The project that is being played; undefined while the panel is not in front. */
  private project?: Project;
  /** The latest is last. */
  private games: {game: Game; moves: number}[] = [];
  private actions = Promise.resolve();
  private pending = 0;
  private readonly endingsChange = changes();
  private cards?: Cards;

  constructor(
    private readonly session: Session,
    private readonly links: Links,
  ) {
    session.stage.listeners.add(() => {
      this.cards?.update();
      if (this.project) this.showCard();
    });
  }

  leave() {
    this.project = undefined;
  }

  show() {
    const {session} = this;
    const {checked, drawn, opened, stage} = session;
    if (drawn === session.project && drawn !== this.project && !opened?.problem) {
      this.project = drawn;
      this.restart();
    } else if (!stage.sight.verdict) {
      this.showGame();
    }
    this.showCard();
    if (!this.endingsChange(checked)) return;
    this.cards = checked && new Cards(stage, checked, {toListMore: "", toSettle: () => null});
    const endings = this.cards?.endings() ?? [];
    refill(
      this.endings,
      endings.length > 0 && html("h2", {class: "divider"}, "What ringproof found, to step through"),
      ...endings,
    );
  }

  private restart() {
    this.act(null);
  }

  /** Null starts over. */
  private act(action: Action | null) {
    const {project} = this;
    if (!project) return;
    this.pending++;
    const make = async () => {
      const last = action ? this.games.at(-1) : undefined;
      if (last?.game.won) return;
      const game = await this.session.drawer.call(project, "play", {
        situation: last?.game.situation ?? null,
        action,
      });
      const moves =
        (last?.moves ?? 0) + Number(action !== null && "move" in action && !game.refusal);
      const kept = !last ? [] : game.refusal ? this.games.slice(0, -1) : this.games;
      this.games = [...kept, {game, moves}];
    };
    this.actions = this.actions
      .then(make)
      .catch(notifyOf)
      .then(() => {
        if (--this.pending === 0 && project === this.project) this.showGame();
      });
  }

  private turn({state, ring, move, times}: Turn) {
    const {stage} = this.session;
    if (stage.sight.ending) return this.showGame();
    // The ring follows the pointer at once, and the walker with it.
    stage.show(
      state,
      {...stage.sight, way: stage.sight.way && {...stage.sight.way, legs: [], reach: null}},
      false,
    );
    const isAlone = move === null && isFree(stage.rings[ring]);
    this.act(isAlone ? {free: ring, times: Math.round(100 * times)} : {move: move ?? ring, times});
  }

  private targets() {
    return this.games.at(-1)?.game.choices.filter(({action}) => !("walk" in action)) ?? [];
  }

  private tap([x, y]: Point) {
    const {board, sight} = this.session.stage;
    if (sight.ending) return this.showGame();
    const places = (choice: {action: Action; at: Point}) =>
      Math.hypot(choice.at[0] - x, choice.at[1] - y) / board.camera.pixel;
    const [nearest] = this.targets().sort((a, b) => places(a) - places(b));
    this.act(nearest && places(nearest) < TAP_REACH ? nearest.action : {walk: [x, y]});
  }

  private takeBack() {
    if (this.games.length > 1) this.games.pop();
    this.showGame();
  }

  private showGame() {
    const {stage} = this.session;
    const latest = this.games.at(-1);
    const art = stage.board.scenery?.art;
    if (!latest || !art || !this.project || this.pending > 0) return;
    const {situation, way, shapes, won, refusal} = latest.game;
    const spots = [
      art.goal && {...art.goal, kind: "goal"},
      way.walker && {...way.walker, kind: "walker"},
    ];
    const made = plural(latest.moves, "move");
    stage.board.moreMarks = () =>
      stage.sight.ending || this.pending > 0
        ? []
        : this.targets().map(({at}) => pin(at, "target", svg("circle", {r: 18})));
    stage.show(
      situation.state,
      {
        way,
        shapes,
        spots: spots.filter(Boolean) as Spot[],
        verdict: won
          ? {tone: "good", words: `You won, in ${made}`}
          : {tone: refusal ? "unsure" : "faint", words: refusal ?? `${made} so far`},
      },
      false,
    );
  }

  private showCard() {
    const {session} = this;
    const game = this.games.at(-1)?.game;
    const failure = failureCard(session, this.links, "play");
    if (!game || session.opened?.problem) return refill(this.playing, failure);
    if (session.stage.sight.ending)
      return refill(
        this.playing,
        card(
          "Your game",
          button("Go back to it", () => this.showGame(), {id: "resume-game"}),
        ),
      );
    const rules = session.opened?.setup?.rides
      ? "The walker rides the ring that it stands on."
      : "The rings are set first, so turning one takes the walker back to the start.";
    const held = game.held.map(({name, count}) => `\`${name}\`${count > 1 ? ` ×${count}` : ""}`);
    const choices = game.choices.map(({action, words}, i) =>
      button(prose(words), () => this.act(action), {
        id: `choice-${i}`,
        class: "finish" in action && "primary",
      }),
    );
    const hadFocus = this.playing.contains(document.activeElement);
    refill(
      this.playing,
      stepCard(
        game.won ? "good" : "accent",
        game.won ? "You reached the goal" : "Get the walker to the goal",
        !game.won &&
          remark(
            `Drag a ring to turn it, and click where it is tinted blue to walk there. ${rules}`,
          ),
        held.length > 0 && remark(`In hand: ${held.join(", ")}`, "plain"),
        html("div", {class: "choices"}, ...choices),
        buttonRow(
          button("Take back", () => this.takeBack(), {
            id: "take-back",
            "aria-disabled": String(this.games.length < 2),
          }),
          button("Start over", () => this.restart(), {id: "start-over"}),
        ),
      ),
    );
    if (hadFocus && !this.playing.contains(document.activeElement))
      this.playing.querySelector("button")?.focus({preventScroll: true});
  }
}
