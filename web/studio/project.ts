/* The designer's work. A project never changes, so undoing is going back to an earlier one. */
import type {Point} from "../viewer/types";
import type {Painting, Stroke} from "./engine/calls.ts";
import {findName} from "./names.ts";

export interface Picture {
  /** Of its file's content, in `contents`. */
  readonly id: string;
  readonly kind: "pixels" | "svg";
  readonly size: Point;
  /** Kept apart from the file, so that they outlast a newer export of it. */
  readonly strokes: Stroke[];
}

export interface Project {
  readonly file: string;
  readonly text: string;
  readonly pictures: ReadonlyMap<string, Picture>;
  /** What could not be told from the pictures, until the designer has looked at that guess. */
  readonly unsure?: string[];
}

export const NO_PROJECT: Project = {file: "", text: "", pictures: new Map()};

export const contents = new Map<string, Uint8Array>();

export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function newPicture(
  bytes: Uint8Array,
  kind: Picture["kind"] = "pixels",
  size: Point = [0, 0],
): Picture {
  const id = newId();
  contents.set(id, bytes);
  return {id, kind, size, strokes: []};
}

export function withPictures(project: Project, pictures: Iterable<[string, Picture]>): Project {
  return {...project, pictures: new Map([...project.pictures, ...pictures])};
}

export function withPainting(project: Project, {text, painted}: Painting): Project {
  if (text === project.text && painted.length === 0) return project;
  const pictures = new Map(project.pictures);
  for (const {path, strokes} of painted) {
    const name = findName(pictures.keys(), path) ?? "";
    const picture = pictures.get(name);
    if (picture) pictures.set(name, {...picture, strokes: [...picture.strokes, ...strokes]});
  }
  return {...project, text, pictures};
}
