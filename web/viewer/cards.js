/* The cards beside the board: a function for each kind of finding. */
/** @import {Checked, Doubt, Ending, FaultList, Place, Puzzle, Ring, Route, Solution, State} from "./types" */
/** @import {Child} from "./dom.js" */
/** @import {Stage} from "./stage.js" */
import {doorsOnShow, placeItem} from "./details.js";
import {button, card, html, prose, refill, remark} from "./dom.js";
import {isFree} from "./rings.js";
import {showStep, stepsOf} from "./stepper.js";
import {faultsOf, hasFreeRing, listedSolutions, rides} from "./verdicts.js";
import {capitalized, formatCount, keyOf, plural, ringLabel, unitName} from "./words.js";

/**
 * @typedef {object} CardsOptions
 * @property {string} toListMore  advice for a list that is cut
 * @property {(doubt: Doubt, number: number) => Child} toSettle
 */

/**
 * Shows a few at first, and more each time that it is asked.
 * @template T @param {HTMLElement} list @param {T[]} items @param {(item: T) => Node} make
 */
function unfolding(list, items, make) {
  let shown = 0;
  const more = button("", () => unfold(), {class: "more"});
  function unfold() {
    const batch = items.slice(shown, shown + Math.min(8 + 4 * shown, 1000));
    more.before(...batch.map(make));
    shown += batch.length;
    more.textContent = `${formatCount(items.length - shown)} more…`;
    if (shown === items.length) more.remove();
  }
  list.append(more);
  unfold();
  return list;
}

/** @param {Puzzle} puzzle @param {Route} route */
function routeRemark(puzzle, {kind, gap}) {
  if (kind === "unknown") return "Its doors are not known.";
  const doors = kind === "intended_doors" ? "Through intended doors only. " : "";
  if (!gap) return doors;
  if (gap.pixels === undefined) return `${doors}Narrowest gap ${gap.degrees}°.`;
  const width = puzzle.pixels_per_unit ? Number(gap.pixels.toPrecision(3)) : Math.round(gap.pixels);
  return `${doors}Narrowest gap ${width} ${unitName(puzzle)}.`;
}

/** @param {Ring[]} rings @param {[number, number][]} ranges */
function rangesRemark(rings, ranges) {
  const parts = ranges.flatMap(([from, to], ring) => {
    const angles = `from ${Number(from.toFixed(2))}° to ${Number(to.toFixed(2))}°`;
    return isFree(rings[ring])
      ? `${ringLabel(rings, ring)} ${to - from >= 360 ? "at any angle" : angles}`
      : [];
  });
  return html("p", {class: "ranges"}, `Open with ${parts.join(", ")}.`);
}

/** @param {Place} a @param {Place} b */
function isSameDoor(a, b) {
  return a.ring === b.ring && a.edge === b.edge && a.angle === b.angle;
}

export class Cards {
  /** @param {Stage} stage @param {Checked} checked @param {CardsOptions} options */
  constructor(stage, checked, options) {
    this.stage = stage;
    this.checked = checked;
    this.puzzle = checked.puzzle;
    this.options = options;
    this.solutions = [...listedSolutions(checked).values()];
    /** @type {(() => void)[]} Each brings a part up to date with what is on show. */
    this.updates = [];
    this.tally = html("div", {class: "counts"});
  }

  update() {
    for (const update of this.updates) update();
  }

  /** @param {() => void} update */
  follow(update) {
    this.updates.push(update);
    update();
  }

  /** @param {HTMLElement} element @param {() => boolean} isOnShow */
  pressedWhile(element, isOnShow) {
    this.follow(() => element.setAttribute("aria-pressed", String(isOnShow())));
    return element;
  }

  /** @param {State[]} states @param {number} [route]  of free rings */
  states(states, route) {
    const {stage} = this;
    return unfolding(html("div", {class: "states"}), states, state => {
      const key = keyOf(state);
      const label =
        state.length > 12 ? `${keyOf(state.slice(0, 5))} … ${keyOf(state.slice(-5))}` : key;
      const pick = () => stage.show(state, stage.sightOf(state, route));
      return this.pressedWhile(
        button(label, pick, {"data-state": key, title: key}),
        () =>
          keyOf(stage.state) === key &&
          !stage.sight.ending &&
          (route ?? stage.sight.route) === stage.sight.route,
      );
    });
  }

  /** @param {unknown[]} listed @param {string} count */
  cutRemark(listed, count) {
    const words = `${formatCount(listed.length)} of ${formatCount(count)} are listed.`;
    return String(listed.length) !== count && remark(`${words} ${this.options.toListMore}`);
  }

  /** @param {Partial<Puzzle>} newer  counts of a check that has not ended */
  counts(newer = {}) {
    const puzzle = {...this.puzzle, ...newer};
    const counts = [
      hasFreeRing(puzzle) ? ["routes", puzzle.solved, ""] : ["solved", puzzle.solved, ""],
      !rides(puzzle) && puzzle.intended !== "0" && ["unwanted", puzzle.unwanted, "bad"],
      puzzle.missing_count !== "0" && ["missing", puzzle.missing_count, "bad"],
      puzzle.borderline !== "0" && ["borderline", puzzle.borderline, "unsure"],
      !hasFreeRing(puzzle) && ["states", puzzle.states, "faint"],
    ];
    const shown = counts
      .filter(count => count !== false)
      .map(([label, count, tone]) =>
        html(
          "div",
          {class: count === "0" ? "faint" : tone, title: count},
          html("b", {id: `count-${label}`}, formatCount(count)),
          label,
        ),
      );
    refill(this.tally, ...shown);
    return this.tally;
  }

  summary(withFaults = true) {
    const {puzzle} = this;
    const faults = withFaults && !puzzle.baseline?.new ? faultsOf(this.checked) : [];
    return html(
      "section",
      {class: "card"},
      this.counts(),
      faults.length > 0 &&
        html("p", {id: "faults", class: "bad"}, `It fails: ${faults.join("; ")}.`),
      withFaults &&
        !rides(puzzle) &&
        puzzle.farthest &&
        remark(`Every way stops ${puzzle.farthest.where}.`),
      rides(puzzle) &&
        remark("The walker rides, so no state need be solved, and none is unwanted."),
    );
  }

  baseline() {
    const {baseline} = this.puzzle;
    if (!baseline) return [];
    const added = new Set(baseline.new?.unwanted_states?.map(keyOf));
    /** @param {string} label @param {FaultList | null} faults @param {string} tone */
    const line = (label, faults, tone) =>
      faults && remark(`${label}: ${faults.words || "nothing"}.`, faults.words ? tone : "faint");
    return [
      card(
        "Since the baseline",
        line("New", baseline.new, "bad"),
        line("Known", baseline.known, "unsure"),
        line("Fixed", baseline.fixed, "good"),
        remark(baseline.note),
      ),
      this.listed("New unwanted solutions", ({state}) => added.has(keyOf(state))),
    ];
  }

  /** @param {Ending} ending */
  ending(ending) {
    const {stage} = this;
    const steps = ["the start", ...stepsOf(this.checked, ending).map(({words}) => words)];
    const items = steps.map((words, step) => {
      const pick = button(prose(words), () => showStep(stage, ending, step), {
        "data-step": `${ending.name} ${step}`,
      });
      const isOnShow = () => stage.sight.ending?.name === ending.name && stage.sight.step === step;
      return html("li", {}, this.pressedWhile(pick, isOnShow));
    });
    const list = html("ol", {class: "steps", start: 0}, ...items);
    // Only the list scrolls, so that the board stays where it is.
    this.follow(() => {
      const step = list.querySelector("[aria-pressed=true]");
      if (!(step instanceof HTMLElement)) return;
      const least = step.offsetTop + step.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(step.offsetTop, Math.max(list.scrollTop, least));
    });
    return card(
      capitalized(ending.name),
      remark(ending.words, ending.fails ? "bad" : "faint"),
      list,
    );
  }

  endings() {
    return [...this.checked.findings.endings].reverse().map(ending => this.ending(ending));
  }

  /**
   * The doors of the state on show if that is one of the route's, and else those that all its
   * states take.
   * @param {Route} route @param {number} number
   */
  doors(route, number) {
    const {stage, puzzle} = this;
    const shared = route.doors.filter(door => door.offending && door.shared);
    const list = html("ul", {class: "places"});
    this.follow(() => {
      const own = stage.sight.route === number ? doorsOnShow(stage) : [];
      const items = own.map(({door, number: circle}) =>
        placeItem(
          puzzle.rings,
          door,
          circle,
          shared.some(other => isSameDoor(other, door)),
        ),
      );
      refill(
        list,
        ...(own.length > 0
          ? items
          : shared.map(door => placeItem(puzzle.rings, door, undefined, true))),
      );
    });
    return list;
  }

  /** With a free ring, each route stands by itself. */
  unwanted() {
    const {puzzle} = this;
    if (puzzle.unwanted === "0" || rides(puzzle)) return null;
    const isRouted = hasFreeRing(puzzle);
    const members = puzzle.routes.map(route => (isRouted ? [route.example] : []));
    for (const {state} of isRouted ? [] : puzzle.solutions)
      members[this.checked.findings.group_of[keyOf(state)] ?? -1]?.push(state);
    const groups = unfolding(html("div", {}), [...puzzle.routes.entries()], ([number, route]) =>
      html(
        "div",
        {class: "group"},
        html(
          "h3",
          {},
          `Route ${number + 1}`,
          !isRouted && html("span", {class: "faint"}, ` · ${plural(route.count, "state")}`),
        ),
        this.states(members[number], isRouted ? number : undefined),
        this.doors(route, number),
        route.ranges && rangesRemark(puzzle.rings, route.ranges),
        remark(routeRemark(puzzle, route)),
      ),
    );
    return card(
      isRouted ? "Unwanted routes" : "Unwanted solutions",
      remark(
        isRouted
          ? "Each is open at some of the angles in its ranges, and at no others."
          : "Grouped by the doors to blame. All of a route's states take those in bold. Clock times are as the rings are drawn.",
      ),
      this.cutRemark(members.flat(), puzzle.unwanted),
      groups,
    );
  }

  nearest() {
    const states = this.puzzle.nearest_unwanted?.map(({state}) => state) ?? [];
    return (
      states.length > 0 &&
      !rides(this.puzzle) &&
      card("Unwanted, by fewest moves", this.states(states))
    );
  }

  solvedAtStart() {
    const {controls} = this.puzzle;
    const words = "The rings begin in a state that is solved, so the player has nothing to do.";
    return (
      controls?.initial_solved &&
      card("Solved from the start", remark(words, "bad"), this.states([controls.initial]))
    );
  }

  missing() {
    const {missing, missing_count: count, why_missing: why} = this.puzzle;
    return (
      count !== "0" &&
      card(
        "Meant to work, but not solved",
        remark(why?.message),
        this.cutRemark(missing, count),
        this.states(missing),
      )
    );
  }

  /** @param {string} title @param {(solution: Solution) => boolean} belongs */
  listed(title, belongs) {
    const states = this.solutions.filter(belongs).map(({state}) => state);
    return states.length > 0 && card(title, this.states(states));
  }

  borderline() {
    const {borderline: count, borderline_states: listed} = this.puzzle;
    const words = "The two engines disagree: a gap is within a few pixels of the walker's width.";
    return (
      count !== "0" &&
      card(
        "Borderline",
        remark(words),
        this.cutRemark(listed, count),
        this.states(listed.map(({state}) => state)),
      )
    );
  }

  near() {
    const {
      near_pixels: pixels,
      near_count: count,
      near_note: note,
      near_states: near,
    } = this.puzzle;
    return (
      near &&
      card(
        `Closed by less than ${pixels} ${unitName(this.puzzle)}`,
        remark(count === "0" ? "None." : note),
        count ? this.cutRemark(near, count) : null,
        this.states(near.map(({state}) => state)),
      )
    );
  }

  doubts() {
    const groups = this.puzzle.doubts.map((doubt, i) =>
      html(
        "div",
        {class: "group"},
        html(
          "h3",
          {class: "unsure"},
          `Doubt ${i + 1}`,
          html("span", {class: "faint"}, ` · line ${doubt.line}`),
        ),
        remark(doubt.message, "plain"),
        doubt.state && this.states([doubt.state]),
        this.options.toSettle(doubt, i + 1),
      ),
    );
    const words = "The art can be read in another way, which would change what is solved.";
    return groups.length > 0 && card("Doubts about the art", remark(words), ...groups);
  }

  warnings() {
    const {warnings} = this.puzzle;
    return (
      warnings.length > 0 && card("Warnings", ...warnings.map(words => remark(words, "unsure")))
    );
  }

  method() {
    const {engines, engine_note: note, cuts, readings} = this.puzzle;
    const notes = [`Engines: ${engines.join(" and ")}.`, note ?? "", ...cuts, ...readings];
    return html(
      "details",
      {class: "card"},
      html("summary", {}, "How it was checked"),
      ...notes.map(words => remark(capitalized(words))),
    );
  }

  /** @returns {Child[]} All that follows the summary. */
  all() {
    return [
      ...this.baseline(),
      this.solvedAtStart(),
      ...this.endings(),
      this.doubts(),
      this.missing(),
      this.listed("Intended", ({intended}) => intended),
      this.nearest(),
      this.unwanted(),
      this.borderline(),
      this.near(),
      this.listed("Allowed", ({intended, allowed}) => allowed && !intended),
      this.listed(
        "Solved states",
        ({intended, allowed}) => rides(this.puzzle) && !intended && !allowed,
      ),
      this.warnings(),
      this.method(),
    ];
  }
}
