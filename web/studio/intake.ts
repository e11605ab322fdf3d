/* What becomes of the files that are handed over: a new puzzle, or newer art for this one. The work
 * so far stays until what replaces it is known to open. */
import {button, html, remark} from "../viewer/dom.js";
import {baseName, plural} from "../viewer/words.js";
import {busyWith} from "./busy.ts";
import type {Written} from "./engine/calls.ts";
import {Engine} from "./engine/engine.ts";
import {Failure} from "./engine/failure.ts";
import {readFiles, textOf, type Given} from "./files.ts";
import {findName, folderOf, matchNames, stemOf} from "./names.ts";
import {ask, buttonRow, clearNotices, notify, notifyOf, primary, problemOf} from "./notices.ts";
import {newPicture, NO_PROJECT, withPictures, type Picture, type Project} from "./project.ts";
import type {Session} from "./session.ts";

type Pictures = Map<string, Picture>;

export class Intake {
  /** A puzzle file that has come without some of its pictures. */
  waiting?: {project: Project; missing: string[]};
  /** Its own, so that a file that is too much for it takes nothing else along. */
  private readonly engine = new Engine();

  constructor(
    private readonly session: Session,
    private readonly open: (project: Project) => void,
  ) {}

  /** `isFresh`: the files are meant for a new puzzle. */
  receive(given: Given[], isFresh: boolean) {
    clearNotices();
    const reading = readFiles(given);
    busyWith(reading);
    return this.work("Reading the files", async () => this.take(await reading, isFresh));
  }

  generate(difficulty: number) {
    const seed = Math.floor(Math.random() * 1e6);
    return this.work("Making a maze", async () => {
      const text = await this.engine.call(NO_PROJECT, "generate", {difficulty, seed});
      this.open({...NO_PROJECT, file: `maze-${seed}.yaml`, text});
    });
  }

  private async work(words: string, work: () => Promise<void>) {
    if (this.session.task?.engine === this.engine)
      return notify("The last files are still being read.");
    await this.session.wait(words, this.engine, work);
    this.engine.stop();
  }

  private async sort(files: Written[]) {
    const puzzles: Written[] = [];
    const pictures: Pictures = new Map();
    for (const file of files) {
      const picture = newPicture(file.bytes);
      const path = baseName(file.name);
      try {
        const found = await this.engine.call(withPictures(NO_PROJECT, [[path, picture]]), "probe", {
          path,
        });
        if (found.kind === "puzzle") puzzles.push(file);
        else pictures.set(file.name, {...picture, ...found});
      } catch (error) {
        if (problemOf(error).kind === "stopped") throw error;
        notifyOf(error);
      }
    }
    return {puzzles, pictures};
  }

  private async take(files: Written[], isFresh: boolean) {
    const {puzzles, pictures} = await this.sort(files);
    const current = isFresh ? undefined : this.session.history.project;
    if (puzzles.length > 0) return this.takePuzzle(puzzles, pictures, current);
    if (pictures.size === 0) return;
    if (this.waiting) return this.tryOpening(withPictures(this.waiting.project, pictures));
    return current ? this.takeNewer(current, pictures) : this.guess(pictures);
  }

  /** A puzzle file that comes alone, under the same name, is a newer one for the same art. */
  private async takePuzzle(puzzles: Written[], pictures: Pictures, current?: Project) {
    const chosen =
      puzzles.length === 1
        ? puzzles[0]
        : await ask<Written>("Which puzzle?", answer => [
            buttonRow(...puzzles.map(puzzle => button(puzzle.name, () => answer(puzzle)))),
          ]);
    if (!chosen) return;
    const [file, folder] = [baseName(chosen.name), folderOf(chosen.name)];
    const beside = [...pictures].map(([name, picture]): [string, Picture] => [
      name.startsWith(folder) ? name.slice(folder.length) : `../${name}`,
      picture,
    ]);
    const base = current?.file === file && pictures.size === 0 ? current : NO_PROJECT;
    await this.tryOpening(withPictures({...base, file, text: await textOf(chosen.bytes)}, beside));
  }

  private async tried(project: Project) {
    const opened = await this.engine.call(project, "open", {});
    if (opened.problem?.kind === "memory") throw new Failure(opened.problem);
    return opened;
  }

  private async tryOpening(project: Project) {
    const {missing} = await this.tried(project);
    this.waiting = missing.length > 0 ? {project, missing} : undefined;
    if (!this.waiting) this.open(project);
  }

  private async guess(pictures: Pictures) {
    const paths = [...pictures.keys()];
    const file = `${paths.length === 1 ? stemOf(paths[0]) : "maze"}.yaml`;
    const art = withPictures(NO_PROJECT, pictures);
    await this.tryOpening({...art, file, ...(await this.engine.call(art, "guess", {paths, file}))});
  }

  /** By name: the picture of the project that each stands in for, or its own name if it is new. */
  private async askPlaces(current: Project, strangers: string[]) {
    const lists = strangers.map(name =>
      html(
        "select",
        {"aria-label": `What ${name} is`},
        ...[...current.pictures.keys()].map(own => html("option", {value: own}, `a newer ${own}`)),
        html("option", {value: name}, "another picture, for the puzzle file to name"),
      ),
    );
    strangers.forEach((name, i) => {
      const alike = [...current.pictures.keys()].find(own => stemOf(name).startsWith(stemOf(own)));
      lists[i].value = alike ?? name;
    });
    return ask<Map<string, string> | "new">("What are these pictures for?", answer => [
      remark(
        `${current.file} has no picture of ${strangers.length === 1 ? "this name" : "these names"}.`,
      ),
      ...strangers.map((name, i) =>
        html("label", {class: "field"}, html("span", {}, `${name} is`), lists[i]),
      ),
      buttonRow(
        primary("Use in this puzzle", () =>
          answer(new Map(strangers.map((name, i) => [name, lists[i].value]))),
        ),
        button("Start a new puzzle", () => answer("new")),
      ),
    ]);
  }

  private async takeNewer(current: Project, pictures: Pictures) {
    const missing = this.session.opened?.missing ?? [];
    const places = matchNames(current.pictures.keys(), [...pictures.keys()]);
    for (const name of pictures.keys())
      if (!places.has(name) && findName(missing, name)) places.set(name, name);
    const strangers = [...pictures.keys()].filter(name => !places.has(name));
    const isArtless = current.pictures.size === 0 && missing.length === 0;
    const answer =
      strangers.length === 0
        ? places
        : isArtless
          ? "new"
          : await this.askPlaces(current, strangers);
    if (!answer) return;
    if (answer === "new") return this.guess(pictures);
    const placed = [...pictures].map(([name, picture]): [string, Picture] => [
      places.get(name) ?? answer.get(name) ?? name,
      picture,
    ]);
    const label = `Take in ${placed.length === 1 ? placed[0][0] : plural(placed.length, "picture")}`;
    await this.session.edit(label, async project => {
      const next = withPictures(
        project,
        placed.map(([name, picture]) => [name, keepingPaint(project, name, picture)]),
      );
      await this.tried(next);
      return next;
    });
  }
}

function keepingPaint(project: Project, name: string, picture: Picture): Picture {
  const old = project.pictures.get(name);
  const fits = old?.kind === picture.kind && String(old.size) === String(picture.size);
  if (!old) notify(`${name} was added.`, "plain");
  else if (old.strokes.length === 0) notify(`${name} was replaced.`, "plain");
  else if (fits)
    notify(`${name} was replaced. What you painted or repaired here is still on top.`, "plain");
  else
    notify(
      `The new ${name} has another size, so what you painted on the old one does not fit. Undo brings both back.`,
    );
  return fits ? {...picture, strokes: old.strokes} : picture;
}
