/* The library, in a worker. Calls are made in turn, and each names the project that it is about. */
import {busyWith} from "../busy.ts";
import {embedded, fromBase64} from "../embedded.ts";
import {contents, type Project} from "../project.ts";
import type {Arguments, CallName, Folder, Progress, Reply, Request} from "./calls.ts";
import type {SvgAnswer, Value} from "./calls.ts";
import {answerSvg, paintedSvg} from "./drawings.ts";
import {Failure} from "./failure.ts";

export const compiled = WebAssembly.compile(fromBase64(embedded("engine")));
const script = URL.createObjectURL(new Blob([WORKER_SOURCE], {type: "text/javascript"}));
const STOPPED = new Failure({kind: "stopped", message: "It was stopped."});

const folders = new WeakMap<Project, Folder>();
let versions = 0;

async function folderFor(project: Project) {
  const known = folders.get(project);
  if (known) return known;
  const pictures: Folder["pictures"] = new Map();
  for (const [name, picture] of project.pictures) {
    const isWritten = picture.kind === "svg" && picture.strokes.length > 0;
    pictures.set(name, isWritten ? {id: await paintedSvg(picture), strokes: []} : picture);
  }
  const folder = {version: ++versions, file: project.file, text: project.text, pictures};
  folders.set(project, folder);
  return folder;
}

export class Engine {
  /** Of the call that is being made. */
  progress?: Progress;
  onProgress = () => {};
  private worker?: Worker;
  private sent = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private stops = 0;
  private reject?: (failure: Failure) => void;

  call<Name extends CallName>(project: Project, name: Name, given: Arguments<Name>) {
    const {stops} = this;
    const value = this.queue.then(async () => {
      const [code, folder] = [await compiled, await folderFor(project)];
      for (const drawn = new Map<string, SvgAnswer>(); ;) {
        if (stops !== this.stops) throw STOPPED;
        const reply = await this.ask(code, {
          name,
          given,
          folder,
          drawn,
          contents: this.unsent(folder),
        });
        if ("value" in reply) return reply.value as Value<Name>;
        drawn.clear();
        for (const question of reply.questions)
          drawn.set(question.key, await answerSvg(question, folder));
      }
    });
    this.queue = value.catch(() => {});
    busyWith(value);
    return value;
  }

  /** Fails all calls so far. A worker cannot be interrupted, so the next call gets a new one. */
  stop(failure = STOPPED) {
    this.stops++;
    this.worker?.terminate();
    this.worker = this.progress = undefined;
    this.sent.clear();
    this.reject?.(failure);
  }

  private unsent({pictures}: Folder) {
    const fresh = new Map<string, Uint8Array>();
    for (const {id} of pictures.values()) {
      const bytes = contents.get(id);
      if (bytes && !this.sent.has(id)) fresh.set(id, bytes);
      this.sent.add(id);
    }
    return fresh;
  }

  private ask(code: WebAssembly.Module, request: Request) {
    if (!this.worker) (this.worker = new Worker(script)).postMessage(code);
    const {worker} = this;
    return new Promise<Extract<Reply, {value: unknown} | {questions: unknown}>>(
      (resolve, reject) => {
        this.reject = reject;
        worker.onerror = ({message}) => this.stop(new Failure({kind: "other", message}));
        worker.onmessage = ({data: reply}: MessageEvent<Reply>) => {
          this.progress = "progress" in reply ? reply.progress : undefined;
          if ("progress" in reply) this.onProgress();
          else if (!("error" in reply)) resolve(reply);
          else if (reply.isFatal) this.stop(new Failure(reply.error));
          else reject(new Failure(reply.error));
        };
        worker.postMessage(request);
      },
    );
  }
}
