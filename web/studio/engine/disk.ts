/* Keeps the worker's own file system like the project, so that the library reads files just as the
 * command does. */
import {findName, folderOf, matchNames} from "../names.ts";
import type {Folder, Opened, Painted} from "./calls.ts";
import {Failure} from "./failure.ts";
import type {Library} from "./library.ts";

/** Deep, so that a puzzle's ../ leads somewhere. */
const HOME = "/work".repeat(16);

export class Disk {
  readonly contents = new Map<string, Uint8Array>();
  /** By path: the picture that lies there. */
  readonly placed = new Map<string, {name: string; id: string}>();
  painted: Painted[] = [];
  /** By path: what each painted picture was made from. */
  private recipes = new Map<string, string>();
  private folder?: Folder;
  private opened?: Opened;

  constructor(private readonly library: Library) {
    library.module.FS.mkdirTree(HOME);
    library.module.FS.chdir(HOME);
  }

  private remove(path: string) {
    const {FS} = this.library.module;
    if (FS.analyzePath(path).exists) FS.unlink(path);
    this.placed.delete(path);
  }

  /** As a new file, which the library then knows to have changed. */
  private write(path: string, data: Uint8Array | string) {
    const {FS} = this.library.module;
    this.remove(path);
    FS.mkdirTree(path.startsWith("/") ? folderOf(path) : `${HOME}/${folderOf(path)}`);
    FS.writeFile(path, data, {canOwn: true});
  }

  private place(path: string, name: string, id: string) {
    if (this.placed.get(path)?.id !== id) this.write(path, this.contents.get(id) ?? "");
    this.placed.set(path, {name, id});
  }

  /** Puts a picture that an SVG links to where the SVG expects it. */
  placeLink(path: string) {
    const pictures = this.folder?.pictures;
    const name = findName(pictures?.keys() ?? [], path);
    const picture = name === undefined ? undefined : pictures?.get(name);
    if (name && picture && !this.placed.has(path)) this.place(path, name, picture.id);
  }

  private namedPictures({file, pictures}: Folder) {
    if (file === "") return {paths: [...pictures.keys()], frame: 0};
    try {
      return this.library.call("pictures", {file});
    } catch (error) {
      // Opening the puzzle tells of it.
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  /** Makes the next `open` read the files again. */
  forget() {
    this.opened = undefined;
  }

  /** A folder without a puzzle file has its pictures under their own names. */
  open(folder: Folder): Opened {
    if (this.opened && folder.version === this.folder?.version) return this.opened;
    this.opened = undefined;
    this.folder = folder;
    if (folder.file !== "") this.write(folder.file, folder.text);
    const named = this.namedPictures(folder);
    const matches = matchNames(folder.pictures.keys(), named?.paths ?? []);
    for (const path of named ? this.placed.keys() : []) if (!matches.has(path)) this.remove(path);
    const before = this.recipes;
    this.recipes = new Map();
    this.painted = [];
    for (const [path, name] of matches) {
      const {id, strokes} = folder.pictures.get(name) ?? {id: "", strokes: []};
      this.place(path, name, id);
      if (strokes.length === 0) continue;
      this.recipes.set(path, JSON.stringify([id, strokes]));
      const isNew = this.recipes.get(path) !== before.get(path);
      this.painted.push({path, strokes, frame: named?.frame, isNew});
    }
    const keepsPaint = [...before.keys()].every(path => this.recipes.has(path));
    const {file} = folder;
    const opened =
      file === ""
        ? {problem: null, setup: null}
        : this.library.call("open", {file, painted: this.painted, keepsPaint});
    const missing = [...new Set(named?.paths)].filter(path => !matches.has(path));
    return (this.opened = {...opened, missing});
  }
}
