/* A worker's script. Its first message is the compiled module, and the rest are requests. */
import {folderOf} from "../names.ts";
import type {Folder, Progress, Reply, Request, SvgAnswer, SvgQuestion} from "./calls.ts";
import {Disk} from "./disk.ts";
import {Failure} from "./failure.ts";
import {Library} from "./library.ts";

type Question = Progress | {svg: string; size?: SvgQuestion["size"]; address?: number};

const drawn = new Map<string, SvgAnswer>();
let unanswered: SvgQuestion[] = [];
let folder: Folder;
let library: Library;
let disk: Disk;

function reply(message: Reply) {
  postMessage(message);
}

function answer(question: Question): object | undefined {
  if ("stage" in question) return void reply({progress: question});
  const {svg: path, size, address = 0} = question;
  const {name = "", id = ""} = disk.placed.get(path) ?? {};
  // A drawing may show any of the other pictures.
  const others = [...folder.pictures].filter(([other]) => !/\.svgz?$/i.test(other));
  const key = JSON.stringify([id, size, others.map(([, picture]) => picture.id)]);
  const known = drawn.get(key);
  if (!known) unanswered.push({key, name, size});
  if (known instanceof ImageData) library.module.HEAPU8.set(known.data, address);
  else if (known && "links" in known)
    known.links.forEach(link => disk.placeLink(folderOf(path) + link));
  return known instanceof ImageData ? {} : known;
}

function makeCall({name, given}: Request): unknown {
  const opened = disk.open(folder);
  if (name === "open") return opened;
  if (name === "verify" && opened.problem) throw new Failure(opened.problem);
  return library.call(name, name === "bundle" ? {painted: disk.painted} : given);
}

function serve(request: Request): Reply {
  folder = request.folder;
  for (const [id, bytes] of request.contents) disk.contents.set(id, bytes);
  for (const [key, known] of request.drawn) drawn.set(key, known);
  unanswered = [];
  let outcome: Reply;
  try {
    outcome = {value: makeCall(request)};
  } catch (error) {
    // After a trap, nothing that the module holds can be trusted.
    const message = `ringproof failed unexpectedly: ${String(error)}`;
    if (!(error instanceof Failure)) return {error: {kind: "other", message}, isFatal: true};
    outcome = {error: error.problem};
  }
  if (unanswered.length === 0) return outcome;
  disk.forget();
  return {questions: unanswered};
}

onmessage = ({data: code}: MessageEvent<WebAssembly.Module>) => {
  const loaded = Library.load(code, question => answer(question as Question)).then(own => {
    library = own;
    disk = new Disk(own);
  });
  onmessage = ({data}: MessageEvent<Request>) => {
    loaded.then(
      () => reply(serve(data)),
      (error: unknown) => reply({error: {kind: "memory", message: String(error)}, isFatal: true}),
    );
  };
};
