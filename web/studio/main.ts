/* The studio: puts its parts together, and listens to the window. */
import {Address, addressFields, showAddressed} from "../viewer/address.js";
import {button, html, refill, remark} from "../viewer/dom.js";
import {busyWith} from "./busy.ts";
import {compiled} from "./engine/engine.ts";
import {droppedFiles} from "./files.ts";
import {Intake} from "./intake.ts";
import {buttonRow, notices, notify, notifyOf, primary} from "./notices.ts";
import type {Project} from "./project.ts";
import {Session} from "./session.ts";
import {sampleNamed, StartScreen} from "./start.ts";
import {Toolbar} from "./toolbar.ts";
import {Workbench} from "./workbench.ts";

const session = new Session();
const intake = new Intake(session, open);
const input = html("input", {
  id: "files",
  type: "file",
  multiple: true,
  tabindex: -1,
  "aria-label": "Files",
});
const choose = () => input.click();
const toolbar = new Toolbar(session, () => showScreen(false), choose);
const workbench = new Workbench(session, choose);
const start = new StartScreen({
  choose,
  open,
  generate: level => intake.generate(level),
  resume: () => showScreen(true),
});
const waiting = html("div", {id: "waiting", role: "alert"});
const address = new Address(session.stage, () => ({
  puzzle: session.project.file,
  tab: workbench.tab,
}));
let isAtWork = false;

function showScreen(atWork: boolean) {
  isAtWork = atWork;
  start.element.hidden = atWork;
  workbench.element.hidden = !atWork;
  if (atWork) start.hide();
  else start.show(session.history.project);
  scrollTo(0, 0);
  show();
}

function open(project: Project | undefined, view?: URLSearchParams) {
  const {history} = session;
  if (project && history.project && history.label(-1)?.startsWith("Open ") === false)
    notify(`Undo goes back to your work on ${history.project.file}.`, "plain");
  intake.waiting = undefined;
  workbench.select(view?.get("tab") ?? null);
  session.begin(project, view);
  showScreen(true);
}

function showWaiting() {
  if (!intake.waiting) return refill(waiting);
  const {project, missing} = intake.waiting;
  const cancel = () => {
    intake.waiting = undefined;
    show();
  };
  refill(
    waiting,
    remark(
      `${project.file} needs ${missing.length === 1 ? "a picture" : "pictures"} that did not come with it: ${missing.join(", ")}.`,
      "plain",
    ),
    buttonRow(
      primary(missing.length === 1 ? "Add it" : "Add them", choose),
      button("Open it anyway", () => open(project)),
      button("Cancel", cancel),
    ),
  );
}

function show() {
  toolbar.show(isAtWork);
  showWaiting();
  if (isAtWork) workbench.show();
}

/** An address that names a sample opens it for anyone. */
function followAddress() {
  const view = addressFields();
  const saved = session.history.project;
  const sample = saved?.file === view.get("puzzle") ? undefined : sampleNamed(view.get("puzzle"));
  if (!isAtWork && (sample || saved))
    return open(sample, sample || saved?.file === view.get("puzzle") ? view : undefined);
  if (!isAtWork) return showScreen(false);
  if (saved?.file !== view.get("puzzle")) return;
  address.follow(() => {
    workbench.select(view.get("tab"));
    if (workbench.tab !== "play") showAddressed(session.stage, view);
  });
}

function followKey(event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  const isInDialog = document.querySelector("dialog") !== null;
  if (!isAtWork || isInDialog || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y"))
    return;
  event.preventDefault();
  session.go(key === "y" || event.shiftKey ? 1 : -1);
}

function followDrags() {
  const showTarget = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", event => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", event => event.relatedTarget ?? showTarget(false));
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the editor would take a file for text.
    event.stopPropagation();
    event.preventDefault();
    showTarget(false);
    droppedFiles(event.dataTransfer).then(files => intake.receive(files, !isAtWork), notifyOf);
  };
  addEventListener("drop", drop, {capture: true});
}

input.addEventListener("change", () => {
  const files = [...(input.files ?? [])];
  input.value = "";
  void intake.receive(
    files.map(file => [file.name, file]),
    !isAtWork,
  );
});
session.listeners.add(show);
addEventListener("keydown", followKey);
addEventListener("hashchange", followAddress);
addEventListener(
  "beforeunload",
  event => session.editing + session.saving > 0 && event.preventDefault(),
);
followDrags();
compiled.catch(() =>
  notify(
    "This browser cannot run ringproof. It needs WebAssembly with SIMD, which current browsers have.",
  ),
);

start.element.hidden = workbench.element.hidden = true;
document.body.append(toolbar.element, waiting, start.element, workbench.element, notices, input);
// If nothing can be loaded, the first save says so.
busyWith(
  session.history
    .load()
    .catch(() => {})
    .then(followAddress),
);
