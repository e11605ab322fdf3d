/* What the viewer is given. */

/* The JSON report, as `verify --format json` writes it. */

export type State = number[];

export interface Ring {
  name: string | null;
  positions: number | "free";
  direction: "clockwise" | "counterclockwise";
  angle: number;
  travel?: [number, number];
}

export interface Solution {
  state: State;
  intended: boolean;
  allowed: boolean;
  borderline: boolean;
  moves?: number;
  sequence?: {move: number; times: number}[];
}

export interface Place {
  ring: number | null;
  edge: string | null;
  angle: number;
  source: {image: string; x: number; y: number} | {row: number; column: number} | null;
}

export interface Door extends Place {
  offending: boolean;
  shared: boolean;
}

export interface Route {
  count: string;
  example: State;
  kind: string;
  doors: Door[];
  gap: {pixels?: number; degrees?: number} | null;
  ranges?: [number, number][];
}

export interface Stop {
  where: string;
  ring: number | null;
  edge: string | null;
  doors: [number, number] | null;
}

export interface Controls {
  initial: State;
  moves: number[][] | null;
  reversible: boolean;
}

export interface Doubt {
  id: string;
  cause: string;
  line: number;
  state: State | null;
  message: string;
}

export type EndingName = "win" | "bypass" | "trap";
export type Sequence = {steps: {kind: string; words: string; state: State}[]};

export interface FaultList {
  words: string;
  unwanted_states?: State[];
}

export interface Puzzle {
  baseline?: {note: string | null} & Record<"new" | "known" | "fixed", FaultList | null>;
  file: string;
  name: string;
  ok: boolean;
  rings: Ring[];
  engines: string[];
  engine_note: string | null;
  pixels_per_unit?: number;
  states: string;
  intended: string;
  solved: string;
  unwanted: string;
  unwanted_turns: string;
  borderline: string;
  borderline_failing: string;
  missing_count: string;
  solutions: Solution[];
  missing: State[];
  borderline_states: Solution[];
  why_missing: {message: string} | null;
  farthest: Stop | null;
  routes: Route[];
  near_pixels?: number;
  near_count?: string | null;
  near_states?: Solution[];
  near_note?: string | null;
  controls?: Controls & {initial_solved: boolean; unreachable: State[]; note: string | null};
  nearest_unwanted?: Solution[];
  play?: {walker: string} & Record<EndingName, Sequence | null>;
  doubts: Doubt[];
  warnings: string[];
  cuts: string[];
  readings: string[];
}

export interface Unchecked {
  file: string;
  error: string;
}

/* What report/html adds. Points are in board pixels from the centre, as their ring is drawn, and
 * ring -1 is the board. */

export type Point = [number, number];
export type Box = [number, number, number, number];
export type Band = [number, number];

export interface Shape {
  ring: number;
  /** x, y, x, y... */
  points: number[];
  /** It only joins its ends, whatever lies between. */
  sketched?: boolean;
  door?: Place;
}

/** A PNG in base64, or pixels. */
export type Picture = string | ImageData;

/** A key, unless it has a gate's number. */
export interface Badge {
  ring: number;
  at: Point;
  color: number[];
  text: string;
  /** Of the key, or of what the gate needs. */
  name: string;
  gate: number | null;
  radius: number;
  band: Band;
}

export interface Art {
  box: Box;
  bands: Band[];
  cutouts: {ring: number; box: Box; picture: Picture}[];
  badges: Badge[];
  maps?: string[][] | null;
  start?: Shape;
  goal?: Shape;
  note?: string | null;
}

/** Rows of blocks of `step` pixels, from the top left of the box: y, x, length, y, x, length... */
export interface Reach {
  step: number;
  runs: number[];
}

/** A route, a dead end, or a step of a game. */
export interface Way {
  /** These two are numbers of shapes. */
  legs: number[];
  offending?: number[];
  /** Those that are open. */
  gates: number[];
  /** Those that the route fetches, in order. */
  keys?: number[];
  reach?: Reach | null;
  stop?: Stop | null;
  /** The keys that are gone. */
  taken?: number[];
  walker?: Shape;
  /** Each ring's degrees, with whole turns counted. */
  turns?: number[];
}

export interface Ending {
  name: EndingName;
  words: string;
  fails: boolean;
}

export interface Findings {
  /** The route of each listed unwanted state. */
  group_of: Record<string, number | undefined>;
  passed_as_read: boolean;
  faults: string;
  endings: Ending[];
  /** Solved states that matter, and that a cut list may lack. */
  unlisted: Solution[];
  /** By state; but an unwanted route of free rings is "route 0" and so on. */
  ways: Record<string, Way | undefined>;
  steps: Partial<Record<EndingName, Way[]>>;
  shapes: Shape[];
}

/* The viewer's own. */

export interface Checked {
  puzzle: Puzzle;
  findings: Findings;
}

export interface Verdict {
  tone: "good" | "bad" | "unsure" | "faint" | "plain";
  words: string;
}

/** What the engines say of one state. */
export interface Decision {
  solved: boolean;
  intended: boolean;
  allowed: boolean;
  borderline: boolean;
  unreachable: boolean;
}

export interface Spot extends Shape {
  kind: "start" | "goal" | "walker" | "trapped";
}

/** What is shown of a state. */
export interface Sight {
  way?: Way | undefined;
  shapes?: Shape[];
  decision?: Decision;
  /** In place of the state's own. */
  verdict?: Verdict;
  spots?: Spot[];
  route?: number | undefined;
  ending?: Ending;
  step?: number;
}

/** One press of a control. `move` is the puzzle's; without one a ring turns alone. */
export interface Turn {
  state: State;
  ring: number;
  move: number | null;
  /** Moves, or positions of that ring; negative for backwards. */
  times: number;
  /** Of that ring, clockwise. */
  degrees: number;
}

/** What a pointer does while it is down. */
export interface Drag {
  move(point: Point): void;
  end(point: Point, isTap: boolean): void;
  cancel(): void;
}
