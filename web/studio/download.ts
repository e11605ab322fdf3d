/* Hands the work over as files that the command reads as they are. */
import {zipSync} from "fflate";
import {html} from "../viewer/dom.js";
import {stemOf} from "./names.ts";
import {notify} from "./notices.ts";
import type {Project} from "./project.ts";
import type {Session} from "./session.ts";

export function saveAs(name: string, content: Uint8Array | string) {
  const href = URL.createObjectURL(
    new Blob([content as BlobPart], {type: "application/octet-stream"}),
  );
  html("a", {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** As on Unix, or some programs take the names for a DOS code page. */
const ZIP_OPTIONS = {level: 0, os: 3, attrs: 0o100644 << 16} as const;

/** Text with an error cannot say which pictures it needs, so the last text without one does. */
async function bundleOf({drawer, soundText}: Session, project: Project) {
  const {setup} = await drawer.call(project, "open", {});
  if (setup) return drawer.call(project, "bundle", {});
  notify("The puzzle file has an error, and is downloaded as it is.", "plain");
  const sound = {...project, text: soundText};
  return {
    text: project.text,
    files: soundText ? (await drawer.call(sound, "bundle", {})).files : [],
  };
}

/** A puzzle of maps is one file. Any other comes with its art, in a zip file. */
export async function download(session: Session) {
  const project = await session.latest();
  const bundle = await session.wait("Packing the files", session.drawer, () =>
    bundleOf(session, project),
  );
  if (!bundle) return;
  if (bundle.files.length === 0) return saveAs(project.file, bundle.text);
  if (bundle.text !== project.text)
    notify(
      "Some pictures have another folder or file type in the download. Its puzzle file names them so.",
      "plain",
    );
  const entries = [
    {name: project.file, bytes: new TextEncoder().encode(bundle.text)},
    ...bundle.files,
  ];
  const zipped = zipSync(
    Object.fromEntries(entries.map(({name, bytes}) => [name, bytes])),
    ZIP_OPTIONS,
  );
  saveAs(`${stemOf(project.file)}.zip`, zipped);
}
