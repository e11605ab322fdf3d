/* The cards beside the board. Each kind of finding is one function in CARDS. */
/* global html, button, keyOf, plural, formatCount, ringLabel, unitName, isFree, hasFreeRing, rides */
/* global titleOf */
/* exported findingCards */

/** @typedef {{puzzle: Puzzle, drawing: Drawing, stage: Stage}} View */

/** @param {string} title @param {Child[]} children */
function card(title, ...children) {
  return html("section", {class: "card"}, html("h2", {}, title), ...children);
}

/** @param {?string | undefined} words */
function remark(words) {
  return words ? html("p", {class: "faint message"}, words) : null;
}

/**
 * Shows a few at first, and more each time that it is asked.
 * @template T @param {HTMLElement} list @param {T[]} items @param {(item: T) => Node} make
 */
function unfolding(list, items, make) {
  let shown = 0;
  const more = button("", unfold, {class: "more"});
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

/**
 * On a narrow screen the board is above the cards, and may be out of sight.
 * @param {Stage} stage
 */
function reveal(stage) {
  if (stage.element.getBoundingClientRect().top < 0) stage.element.scrollIntoView();
}

/** @param {View} view @param {State[]} states @param {number} [route]  of free rings */
function stateButtons({stage}, states, route) {
  return unfolding(html("div", {class: "states"}), states, state => {
    const key = keyOf(state), sight = stage.sightOf(state, route), name = sight.name || key;
    const label = state.length > 12 ? `${keyOf(state.slice(0, 5))} … ${keyOf(state.slice(-5))}` : key;
    return button(label, () => stage.show(state, sight),
      {"data-state": key, "data-name": name, title: key, "aria-pressed": String(name === stage.sight.name)});
  });
}

/** @param {State[]} states @param {string} count */
function cutRemark(states, count) {
  return remark(String(states.length) === count ? null :
    `${formatCount(states.length)} of ${formatCount(count)} are listed. Raise --limit to list more.`);
}

/** @param {View} view */
function countsCard({puzzle, drawing}) {
  const isRouted = hasFreeRing(puzzle);
  const counts = [
    ...isRouted ? [] : [["states", puzzle.states, ""]], [isRouted ? "routes" : "solved", puzzle.solved, ""],
    ...rides(puzzle) ? [] : [["unwanted", puzzle.unwanted, "bad"]],
    ["missing", puzzle.missing_count, "bad"], ["borderline", puzzle.borderline, "unsure"],
  ];
  const stop = puzzle.farthest ? ` Every way stops ${puzzle.farthest.where}.` : "";
  return html("section", {class: "card"},
    html("div", {class: "counts"}, ...counts.map(([label, count, tone]) =>
      html("div", {class: count === "0" ? "faint" : tone, title: count},
        html("b", {}, formatCount(count)), label))),
    puzzle.solved === "0" && !rides(puzzle) ? html("p", {class: "bad"}, `No state is solved.${stop}`) : null,
    drawing.faults ? html("p", {id: "faults", class: "bad"}, `As a game it fails: ${drawing.faults}.`) : null,
    remark(rides(puzzle) ? "The walker rides, so no state need be solved, and none is unwanted." : null));
}

/** @param {View} view @param {string} name */
function endingCard({drawing, stage}, name) {
  const ending = drawing.endings.find(other => other.name === name), {stepper} = stage;
  if (!ending || !stepper) return null;
  const items = ["the start", ...stepper.stepsOf(ending).map(({words}) => words)].map((words, step) =>
    html("li", {}, button(words, () => {
      stepper.go(ending, step);
      reveal(stage);
    }, {"data-name": `${name} ${step}`})));
  return card(titleOf(ending), html("p", {class: ending.fails ? "bad" : "faint"}, ending.words),
    html("ol", {class: "steps", start: 0}, ...items));
}

/** @param {?Source} source */
function sourceWords(source) {
  if (!source) return "";
  if ("row" in source) return `row ${source.row + 1}, column ${source.column + 1}`;
  return `${source.image.split("/").pop()} (${source.x}, ${source.y})`;
}

/** @param {Ring[]} rings @param {Door} door */
function doorItem(rings, door) {
  const minutes = Math.round(door.angle * 2) % 720;
  const clock = `${Math.floor(minutes / 60) || 12}:${String(minutes % 60).padStart(2, "0")}`;
  return html("li", door.shared ? {class: "shared"} : {title: "Only some of these states take it"},
    `${ringLabel(rings, door.ring)}, ${door.edge} edge, at ${clock} `,
    html("span", {class: "faint"}, sourceWords(door.source)));
}

/** @param {Puzzle} puzzle @param {Group} group */
function groupRemark(puzzle, {kind, gap}) {
  if (kind === "unknown") return "Its doors are not known.";
  const doors = kind === "intended_doors" ? "Through intended doors only. " : "";
  if (!gap) return doors;
  if (gap.pixels === undefined) return `${doors}Narrowest gap ${gap.degrees}°.`;
  const width = puzzle.pixels_per_unit ? Number(gap.pixels.toPrecision(3)) : Math.round(gap.pixels);
  return `${doors}Narrowest gap ${width} ${unitName(puzzle)}.`;
}

/** @param {Ring[]} rings @param {number[][]} ranges */
function rangesRemark(rings, ranges) {
  const parts = ranges.flatMap(([from, to], ring) => !isFree(rings[ring]) ? [] : [
    `${ringLabel(rings, ring)} ${to - from >= 360 ? "at any angle" :
      `from ${Number(from.toFixed(2))}° to ${Number(to.toFixed(2))}°`}`]);
  return html("p", {class: "ranges"}, `Open with ${parts.join(", ")}.`);
}

/**
 * With a free ring, each route stands by itself.
 * @param {View} view
 */
function routesCard(view) {
  const {puzzle} = view;
  if (puzzle.unwanted === "0" || rides(puzzle) || !hasFreeRing(puzzle)) return null;
  return card("Unwanted routes",
    remark("Each has the doors to blame, placed as they are drawn, and an example. It is open at some of " +
      "the angles in its ranges, and at no others."),
    cutRemark(puzzle.routes.map(route => route.example), puzzle.unwanted),
    unfolding(html("div", {}), [...puzzle.routes.entries()], ([number, route]) =>
      html("div", {class: "group"}, html("b", {}, `Route ${number + 1}`),
        unfolding(html("ul", {}), route.doors.filter(door => door.offending),
          door => doorItem(puzzle.rings, door)),
        rangesRemark(puzzle.rings, route.ranges || []), remark(groupRemark(puzzle, route)),
        stateButtons(view, [route.example], number))));
}

/** @param {View} view */
function unwantedCard(view) {
  const {puzzle, drawing} = view;
  if (puzzle.unwanted === "0" || rides(puzzle) || hasFreeRing(puzzle)) return null;
  const states = puzzle.solutions.filter(s => !s.intended && !s.allowed).map(s => s.state);
  const groups = puzzle.routes.map((group, number) =>
    ({group, number, members: /** @type {State[]} */ ([])}));
  for (const state of states) groups[drawing.group_of[keyOf(state)]].members.push(state);
  return card("Unwanted solutions",
    remark(groups.length === 0 ? null : "Grouped by the doors to blame, placed as they are drawn. " +
      "All of a route's states take its doors in bold; only some take the others."),
    cutRemark(states, puzzle.unwanted),
    unfolding(html("div", {}), groups, ({group, number, members}) => html("div", {class: "group"},
      html("b", {}, `Route ${number + 1}`), ` · ${plural(group.count, "state")}`,
      unfolding(html("ul", {}), group.doors.filter(door => door.offending),
        door => doorItem(puzzle.rings, door)),
      remark(groupRemark(view.puzzle, group)), stateButtons(view, members))));
}

/** @param {View} view */
function nearestCard(view) {
  const states = (view.puzzle.nearest_unwanted || []).map(solution => solution.state);
  return states.length === 0 || rides(view.puzzle) ? null :
    card("Unwanted, by fewest moves", stateButtons(view, states));
}

/** @param {View} view */
function missingCard(view) {
  const {missing, missing_count: count, why_missing: why} = view.puzzle;
  return count === "0" ? null : card("Meant to work, but not solved",
    remark(why && why.message), cutRemark(missing, count), stateButtons(view, missing));
}

/** @param {View} view @param {string} title @param {(solution: Solution) => boolean} belongs */
function solutionsCard(view, title, belongs) {
  const states = view.puzzle.solutions.filter(belongs).map(solution => solution.state);
  return states.length === 0 ? null : card(title, stateButtons(view, states));
}

/** @param {View} view */
function borderlineCard(view) {
  const states = view.puzzle.borderline_states.map(solution => solution.state);
  return view.puzzle.borderline === "0" ? null : card("Borderline",
    remark("The two engines disagree: a gap is within a few pixels of the walker's width."),
    cutRemark(states, view.puzzle.borderline), stateButtons(view, states));
}

/** @param {View} view */
function nearCard(view) {
  const {near_pixels: pixels, near_count: count, near_note: note, near_states: near} = view.puzzle;
  if (!near) return null;
  const states = near.map(solution => solution.state);
  return card(`Closed by less than ${pixels} ${unitName(view.puzzle)}`, remark(note),
    remark(count === "0" ? "None." : null),
    count ? cutRemark(states, count) : null, stateButtons(view, states));
}

/** @param {View} view */
function doubtsCard(view) {
  const {doubts} = view.puzzle;
  return doubts.length === 0 ? null : card("Doubts about the art",
    remark("This page shows the best reading of the art. Another would change what is solved."),
    ...doubts.map((doubt, index) => html("div", {class: "group"},
      html("b", {class: "unsure"}, `Doubt ${index + 1}`), ` · line ${doubt.line}`,
      html("p", {class: "message"}, doubt.message),
      html("p", {class: "faint"}, html("code", {}, `ringproof render --doubt ${index + 1}`),
        " shows both readings. If the art was read as you meant it, add ",
        html("code", {}, `accept: [${doubt.id}]`), " to the file."),
      doubt.state && stateButtons(view, [doubt.state]))));
}

/** @param {View} view */
function warningsCard({puzzle}) {
  return puzzle.warnings.length === 0 ? null :
    card("Warnings", ...puzzle.warnings.map(words => html("p", {class: "unsure message"}, words)));
}

/** @param {View} view */
function methodCard({puzzle}) {
  return card("How it was checked", remark(`Engines: ${puzzle.engines.join(" and ")}.`),
    remark(puzzle.engine_note), ...puzzle.cuts.map(remark));
}

/** @type {((view: View) => ?HTMLElement)[]} */
const CARDS = [
  countsCard,
  ...["trap", "bypass", "win"].map(name => (/** @type {View} */ view) => endingCard(view, name)),
  doubtsCard,
  warningsCard,
  missingCard,
  view => solutionsCard(view, "Intended solutions", solution => solution.intended),
  nearestCard,
  unwantedCard,
  routesCard,
  borderlineCard,
  nearCard,
  view => solutionsCard(view, "Allowed solutions", solution => solution.allowed && !solution.intended),
  view => solutionsCard(view, "Solved states",
    solution => rides(view.puzzle) && !solution.intended && !solution.allowed),
  methodCard,
];

/** @param {View} view */
function findingCards(view) {
  const cards = html("div", {}, ...CARDS.map(make => make(view)));
  view.stage.onChange = () => {
    for (const pick of cards.querySelectorAll("[data-name]"))
      pick.setAttribute("aria-pressed", String(pick.getAttribute("data-name") === view.stage.sight.name));
    // Only the list scrolls, so that the board stays where it is.
    const step = cards.querySelector(".steps [aria-pressed=true]"), list = step && step.closest("ol");
    if (step instanceof HTMLElement && list)
      list.scrollTop = Math.min(step.offsetTop,
        Math.max(list.scrollTop, step.offsetTop + step.offsetHeight - list.clientHeight));
  };
  return cards;
}
