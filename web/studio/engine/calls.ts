/* The calls of web/engine, and the messages that carry them to a worker and back. */
import type {Art, Band, Controls, Decision, Findings, Point, Puzzle} from "../../viewer/types";
import type {Ring, Shape, State, Way} from "../../viewer/types";
import type {SvgSize} from "../svg/index.ts";

/** Brushstroke, of support/image/stroke.h. */
export interface Stroke {
  from: Point;
  to: Point;
  width: number;
  rgba: [number, number, number, number];
  center: Point;
  radius: number;
  isOverHalf: boolean;
  within: Band;
  /** Where a repair copies its wall from, in place of `rgba`. Never for an SVG. */
  source?: {turn: number; shift: Point; fades: [number, number, number]; shade: number};
}

export interface Painted {
  path: string;
  strokes: Stroke[];
  /** Of a GIF. */
  frame?: number;
  /** It differs from what was last opened. */
  isNew?: boolean;
}

/** A change to the puzzle's maps or pictures. */
export interface Painting {
  text: string;
  painted: Painted[];
}

export interface Problem {
  kind: "memory" | "stopped" | "other";
  message: string;
  line?: number;
  column?: number;
}

export interface Rule {
  key: "wall" | "floor";
  /** With none, all that is opaque matches. */
  colors: {color: string; tolerance: number}[];
}

export type End = "outside" | "center" | Point;

/** Lengths are in board pixels, of which the file's unit has `unit`. */
export interface Setup {
  name: string;
  rings: Ring[];
  parts: {image: string | null; band: Band | null; rule: Rule | null}[];
  controls: Controls;
  /** It is made of maps. */
  exact: boolean;
  rides: boolean;
  unit: number;
  center: Point;
  image: string | null;
  clearance: number;
  start: End;
  goal: End;
  rule: Rule;
}

export interface Opened {
  problem: Problem | null;
  /** Null if the text has an error. */
  setup: Setup | null;
  /** The pictures that the text names, and that are not there. */
  missing: string[];
}

export interface Blocker {
  words: string;
  state: State;
  /** As an intended solution. */
  hasSameDoors: boolean;
}

export type Repair =
  | (Painting & {walls: Shape[]; provenLeast: boolean})
  | {refusal: string; why: string | null; examples: Blocker[]; advice: string};

export interface Situation {
  state: State;
}

export type Action =
  | {move: number; times: number}
  | {free: number; times: number}
  | {walk: Point}
  | {take: number}
  | {pay: number}
  | {finish: true};

export interface Game {
  situation: Situation;
  way: Way;
  shapes: Shape[];
  choices: {action: Action; words: string; at: Point}[];
  held: {name: string; count: number}[];
  won: boolean;
  refusal: string | null;
}

export interface Written {
  name: string;
  bytes: Uint8Array;
}

type None = Record<string, never>;

/** By name, the arguments and the value. */
export interface Calls {
  probe: [{path: string}, {kind: "puzzle"} | {kind: "pixels" | "svg"; size: Point}];
  pictures: [{file: string}, {paths: string[]; frame: number}];
  guess: [{paths: string[]; file: string}, {text: string; unsure: string[]}];
  generate: [{difficulty: number; seed: number}, string];
  open: [{file?: string; painted?: Painted[]; keepsPaint?: boolean}, Opened];
  verify: [None, string];
  findings: [None, Findings];
  repair: [None, Repair];
  art: [None, Art | null];
  look: [{state: State}, {decision: Decision; way: Way; shapes: Shape[]}];
  rooms: [None, ImageData | null];
  thumbnail: [None, ImageData];
  color: [{at: Point}, string | null];
  /** A path such as "rings/1/radii", and its value as YAML; null removes it. */
  change: [{changes: [string, string | null][]}, string];
  mark: [{state: State; list: "solutions" | "allowed" | ""}, string];
  positions: [{ring: number; positions: number}, string];
  center: [{by: Point}, string];
  recut: [{rings: number}, string];
  readings: [{id: string}, {picture: ImageData; solved: boolean}[]];
  settle: [{id: string; other: boolean}, {text: string; masks: Written[]}];
  paint: [{state: State; points: number[]; width: number; wall: boolean}, Painting];
  play: [{situation: Situation | null; action: Action | null}, Game];
  bundle: [{painted?: Painted[]}, {text: string; files: Written[]}];
}

export type CallName = keyof Calls;
export type Arguments<Name extends CallName> = Calls[Name][0];
export type Value<Name extends CallName> = Calls[Name][1];

/** A project as a worker sees it. Strokes that are part of an SVG's text are not listed. */
export interface Folder {
  version: number;
  file: string;
  text: string;
  pictures: Map<string, {id: string; strokes: Stroke[]}>;
}

/** What the library wants to know of an SVG: its size and links, or else its pixels. */
export interface SvgQuestion {
  key: string;
  name: string;
  size?: {width: number; height: number; pixelsPerUnit: number; leastStroke: number};
}

export type SvgAnswer = {error: string} | (SvgSize & {links: string[]}) | ImageData;

export interface Request {
  name: CallName;
  given: object;
  folder: Folder;
  /** Those that this worker has not had yet. */
  contents: Map<string, Uint8Array>;
  drawn: Map<string, SvgAnswer>;
}

export interface Progress {
  stage: string;
  fraction: number;
  counts?: Pick<Puzzle, "solved" | "unwanted" | "missing_count">;
}

export type Reply =
  | {value: unknown}
  | {error: Problem; isFatal?: boolean}
  | {questions: SvgQuestion[]}
  | {progress: Progress};
