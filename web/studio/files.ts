/* Gathers the files that a designer hands over: single ones, folders and zip files. */
import {unzipSync} from "fflate";
import {baseName} from "../viewer/words.js";
import type {Written} from "./engine/calls.ts";
import {notify} from "./notices.ts";

const MOST_FILES = 600;
const MOST_MEGABYTES = 300;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

/** A file, with the folders in its name if they are known. */
export type Given = [name: string, file: File];

/** What Windows and macOS leave in a folder. */
function isLitter(name: string) {
  return /(^|\/)(\.[^./]|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i.test(name);
}

async function filesIn(entry: FileSystemEntry, found: Given[]) {
  const name = entry.fullPath.slice(1);
  if (isLitter(name) || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    found.push([name, await new Promise<File>((resolve, reject) => file.file(resolve, reject))]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readMore = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let more = await readMore(); more.length > 0; more = await readMore())
    for (const inner of more) await filesIn(inner, found);
}

export async function droppedFiles({items}: DataTransfer) {
  // They are gone after the first wait.
  const dropped = [...items].map(item => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const found: Given[] = [];
  for (const {entry, file} of dropped)
    if (entry?.isDirectory) await filesIn(entry, found);
    else if (file) found.push([file.name, file]);
  return found;
}

function unzipped(name: string, bytes: Uint8Array, room: number): Written[] {
  let count = 0;
  try {
    const entries = unzipSync(bytes, {
      filter(entry) {
        const isWanted = !entry.name.endsWith("/") && !isLitter(entry.name);
        if (isWanted && ((room -= entry.originalSize) < 0 || ++count > MOST_FILES))
          throw new RangeError();
        return isWanted;
      },
    });
    return Object.entries(entries).map(([own, content]) => ({
      name: own.replaceAll("\\", "/"),
      bytes: content,
    }));
  } catch {
    const isLarge = room < 0 || count > MOST_FILES;
    notify(
      `${name} ${isLarge ? "holds too much for the browser" : "cannot be unpacked"}. Choose the puzzle's own files.`,
    );
    return [];
  }
}

/** Tells of those that it leaves out. */
export async function readFiles(given: Given[]) {
  const read: Written[] = [];
  let room = MOST_BYTES;
  if (given.length > MOST_FILES)
    notify(`That is over ${MOST_FILES} files. Choose one puzzle and its art.`);
  for (const [name, file] of given.length > MOST_FILES ? [] : given) {
    if (file.size > room) {
      notify(
        `${baseName(name)} is too big for the browser, which takes ${MOST_MEGABYTES} MB at once.`,
      );
      continue;
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    for (const own of /\.zip$/i.test(name) ? unzipped(name, bytes, room) : [{name, bytes}]) {
      read.push(own);
      room -= own.bytes.length;
    }
  }
  return read;
}

/** FileReader goes by a byte order mark, as the command does. */
export function textOf(bytes: Uint8Array) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(new Blob([bytes as BlobPart]));
  });
}
