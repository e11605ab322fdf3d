/* The picture of a state: the art, and over it the route. */
/* global svg, turnOf, angleAt, shortTurn, turnedPoints, sector, mapOutline, linePath, pointOf */
/* exported Board */

class Board {
  /** @param {Ring[]} rings @param {Art} art */
  constructor(rings, art) {
    this.rings = rings;
    this.art = art;
    /** By ring, in degrees. They add up, so that a ring always takes the short way round. */
    this.turns = rings.map(() => 0);
    /** @type {SVGGElement[][]} What turns with each ring. */
    this.parts = rings.map(() => []);
    this.markSize = Math.min(art.box[2], art.box[3]) / 90;
    this.chosen = svg("g", {});
    this.route = svg("g", {});
    this.spots = svg("g", {},
      this.attach(art.start.ring, this.spot("start", art.start.points)),
      this.attach(art.goal.ring, this.spot("goal", art.goal.points)));
    /** @type {{gate: number, element: SVGElement}[]} */
    this.gateParts = [];
    /** @type {SVGElement[]} By key. */
    this.keyParts = [];
    /** @type {Way | undefined} */
    this.way = undefined;
    /** @type {{ring: number, element: SVGElement}[]} What turns back, to stay readable. */
    this.upright = [];
    const gates = art.badges.filter(({gate}, i, all) =>
      gate !== null && (i === 0 || gate !== all[i - 1].gate));
    /** Where the marks of a game go: on the board, and then on each ring. */
    this.seats = Object.keys(art.steps).length === 0 ? [] :
      [-1, ...rings.keys()].map(ring => this.attach(ring));
    const [x, y, width, height] = art.box;
    const layers = art.cutouts.length > 0 ? art.cutouts.map(cutout => this.picture(cutout)) : [
      svg("rect", {class: "paper", x, y, width, height, rx: this.markSize}),
      ...rings.map((_, ring) => this.map(ring)),
    ];
    this.element = svg("svg", {
      class: "board", viewBox: art.box.join(" "), tabindex: 0, role: "application",
      "aria-label": "The maze. Up and down choose a ring, left and right turn it.",
    }, ...layers, ...gates.map(gate => this.gate(gate)), this.chosen, this.spots, this.route,
    ...art.badges.map(badge => this.badge(badge)), ...this.seats);
  }

  /**
   * Fixes things to a ring, to turn with it.
   * @param {number} ring @param {Child[]} things
   */
  attach(ring, ...things) {
    const part = svg("g", ring < 0 ? {} : {class: "turning", "data-ring": ring}, ...things);
    if (ring >= 0) this.parts[ring].push(part);
    return part;
  }

  /** @param {Cutout} cutout */
  picture({ring, box: [x, y, width, height], png}) {
    const href = `data:image/png;base64,${png}`;
    return this.attach(ring, svg("image", {x, y, width, height, href}));
  }

  /** @param {number} ring */
  map(ring) {
    const {maps, bands} = this.art;
    const d = maps ? mapOutline(maps[ring], bands[ring]) : sector(bands[ring][0], bands[ring][1], 0, 360);
    const kind = `wall${ring % 2 ? " odd" : ""}${maps ? "" : " plain"}`;
    return this.attach(ring, svg("path", {class: kind, d}));
  }

  /**
   * Part of a key or gate, in its colour and on its ring.
   * @param {Badge} badge @param {Child[]} things
   */
  lock({ring, color, gate}, ...things) {
    const kind = gate === null ? "key" : "gate";
    const element = svg("g", {class: kind, color: `rgb(${color.join()})`}, ...things);
    if (gate === null) this.keyParts.push(element);
    else this.gateParts.push({gate, element});
    return this.attach(ring, element);
  }

  /**
   * A gate's cells, or its disc as far as its ring goes.
   * @param {Badge} badge
   */
  gate(badge) {
    const {ring, at: [cx, cy], text, radius: r, band: [inner, outer]} = badge;
    const {maps, bands} = this.art;
    if (maps)
      return this.lock(badge, svg("path", {class: "bars", d: mapOutline(maps[ring], bands[ring], text)}));
    const id = `gate-${badge.gate}`;
    return this.lock(badge, svg("clipPath", {id}, svg("path", {d: sector(inner, outer, 0, 360)})),
      svg("circle", {class: "bars", cx, cy, r, "clip-path": `url(#${id})`}));
  }

  /**
   * A map's letter stands on its cell. A name would hide the place, so it goes below.
   * @param {Badge} badge
   */
  badge(badge) {
    const size = this.markSize, isKey = badge.gate === null, isLetter = this.art.cutouts.length === 0;
    const r = isKey ? (isLetter ? 1.6 : 1) * size : Math.min(badge.radius, 4 * size);
    const y = isLetter ? 0 : r + 1.5 * size;
    const element = svg("g", {class: "upright"}, isKey ? svg("circle", {r}) : null,
      svg("text", {y, "font-size": 2.2 * size, "stroke-width": size / 2}, badge.text));
    this.upright.push({ring: badge.ring, element});
    return this.lock(badge, svg("g", {transform: `translate(${badge.at.join()})`}, element));
  }

  /**
   * The goal is a target, so that the two differ without colour.
   * @param {string} kind @param {number[]} point @param {number} turn  of the ring that it is on
   */
  spot(kind, [x, y], turn = 0) {
    const [left, top, width, height] = this.art.box;
    const r = this.markSize * (kind.startsWith("walker") ? 1.9 : 1);
    const cx = Math.max(left + r, Math.min(x, left + width - r));
    const cy = Math.max(top + r, Math.min(y, top + height - r));
    return svg("g", {}, svg("title", {}, kind), svg("circle", {class: `spot ${kind}`, cx, cy, r}),
      kind === "goal" ? svg("circle", {class: "spot bull", cx, cy, r: r * 0.45}) : null,
      kind.endsWith("trapped") ? svg("path", {
        class: "spot", d: `M${cx - r / 2} ${cy - r / 2}l${r} ${r}m0 ${-r}l${-r} ${r}`,
        transform: `rotate(${-turn} ${cx} ${cy})`,
      }) : null);
  }

  /** @param {State} state @param {Sight} sight */
  show(state, {way, marks = []}) {
    const before = this.way && this.way.turns, after = way && way.turns;
    this.way = way;
    this.rings.forEach((ring, i) => {
      // From step to step a ring turns as the moves do, which may be the long way.
      if (before && after) this.turns[i] += after[i] - before[i];
      this.turns[i] += shortTurn(turnOf(ring, state[i]) - this.turns[i]);
      for (const part of this.parts[i]) part.style.transform = `rotate(${this.turns[i]}deg)`;
    });
    for (const {ring, element} of this.upright)
      element.style.transform = `rotate(${ring < 0 ? 0 : -this.turns[ring]}deg)`;
    const gates = way ? way.gates : [], taken = way && way.taken || [];
    for (const {gate, element} of this.gateParts) element.classList.toggle("opened", gates.includes(gate));
    this.keyParts.forEach((element, key) => element.classList.toggle("taken", taken.includes(key)));
    this.seats.forEach((seat, i) => seat.replaceChildren(...marks.filter(({ring}) => ring === i - 1)
      .map(({kind, points}) => this.spot(kind, points, this.turns[i - 1]))));
    const drawn = way && way.legs.length > 0;
    this.route.replaceChildren(...drawn ? [this.drawWay(way)] : []);
    // A route marks its own ends, since `outside` is anywhere along the edge.
    this.spots.style.visibility = drawn || marks.length > 0 ? "hidden" : "";
  }

  /** @param {Way} way */
  drawWay(way) {
    const {shapes} = this.art;
    const turnOfShape = (/** @type {Shape} */ shape) => shape.ring < 0 ? 0 : this.turns[shape.ring];
    const legs = way.legs.map(number => shapes[number]);
    const turned = legs.map(leg => ({...leg, points: turnedPoints(leg, turnOfShape(leg))}));
    const points = turned.flatMap(leg => leg.points);
    const d = linePath(turned);
    const doors = way.offending.map(number => shapes[number]).flatMap(door => {
      const [cx, cy] = door.points;
      const circle = {cx, cy, r: 2.4 * this.markSize, transform: `rotate(${turnOfShape(door)})`};
      return ["halo", "door"].map(kind => svg("circle", {class: kind, ...circle}));
    });
    const line = legs.some(leg => leg.sketched) ? "line sketched" : "line";
    return svg("g", {class: "route"},
      svg("path", {class: "halo", d}), svg("path", {class: line, d}), ...doors,
      ...way.walker ? [] :
        [this.spot("start", pointOf(points[0])), this.spot("goal", pointOf(points[points.length - 1]))]);
  }

  /**
   * Outlines the ring that the keys turn.
   * @param {number} ring
   */
  choose(ring) {
    this.chosen.replaceChildren(...this.art.bands[ring].map(r => svg("circle", {class: "chosen", r})));
  }

  /**
   * The ring under the pointer, or -1, and the pointer's angle.
   * @param {MouseEvent} event
   */
  locate(event) {
    const toScreen = this.element.getScreenCTM() || new DOMMatrix();
    const {x, y} = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    const radius = Math.hypot(x, y);
    const ring = this.art.bands.findIndex(([inner, outer]) => inner <= radius && radius < outer);
    return {ring, angle: angleAt(x, y)};
  }
}
