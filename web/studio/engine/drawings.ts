/* Answers a worker's questions about SVG, which only the page itself can draw. */
import {findName, folderOf} from "../names.ts";
import {contents, newPicture, type Picture} from "../project.ts";
import {drawSvg, linkedPictures, measureSvg, withStrokes} from "../svg/index.ts";
import type {Folder, Stroke, SvgAnswer, SvgQuestion} from "./calls.ts";

const MOST_KEPT = 32;
const answers = new Map<string, Promise<SvgAnswer>>();
const painted = new WeakMap<Picture, Promise<string>>();

async function draw({name, size}: SvgQuestion, {pictures}: Folder): Promise<SvgAnswer> {
  const bytesOf = (own = "") => contents.get(pictures.get(own)?.id ?? "");
  const bytes = bytesOf(name) ?? new Uint8Array();
  try {
    if (!size) return {...(await measureSvg(bytes)), links: await linkedPictures(bytes)};
    return await drawSvg(
      bytes,
      link => bytesOf(findName(pictures.keys(), folderOf(name) + link)),
      size,
    );
  } catch (error) {
    return {error: error instanceof Error ? error.message : String(error)};
  }
}

export function answerSvg(question: SvgQuestion, folder: Folder) {
  const answer = answers.get(question.key) ?? draw(question, folder);
  answers.delete(question.key);
  answers.set(question.key, answer);
  for (const key of [...answers.keys()].slice(0, -MOST_KEPT)) answers.delete(key);
  return answer;
}

function clipped({center, within: [inner, outer], ...stroke}: Stroke) {
  return outer > 0 ? {...stroke, clip: {center, inner, outer}} : stroke;
}

/** The id of an SVG's content with its strokes written in. */
export function paintedSvg(picture: Picture) {
  const bytes = contents.get(picture.id) ?? new Uint8Array();
  const id =
    painted.get(picture) ??
    withStrokes(bytes, picture.strokes.map(clipped)).then(text => newPicture(text).id);
  painted.set(picture, id);
  return id;
}
