/* Undo and redo, and keeping both in the browser over a reload. */
import {createStore, delMany, getMany, keys, setMany} from "idb-keyval";
import {contents, newId, type Project} from "./project.ts";

const MOST_STEPS = 100;
/** The work of so many tabs is kept. */
const MOST_TABS = 8;
/** Like changes that follow within this are one step. */
const PAUSE_MILLISECONDS = 1500;

interface Step {
  project: Project;
  /** What led to it: "Paint wall". */
  label: string;
}

interface Saved {
  steps: Step[];
  at: number;
  time: number;
}

function idsOf(steps: Step[]) {
  return steps.flatMap(({project}) => [...project.pictures.values()].map(({id}) => id));
}

export class History {
  private steps: Step[] = [];
  private at = -1;
  private changed = 0;
  private tab = "";
  private store = createStore("ringproof-studio", "work");
  private saving = Promise.resolve();

  get project(): Project | undefined {
    return this.steps[this.at]?.project;
  }

  /** The label of the step that would be undone (-1) or redone (1). */
  label(way: -1 | 1): string | undefined {
    return this.steps[this.at + way] && this.steps[way < 0 ? this.at : this.at + 1].label;
  }

  go(way: -1 | 1) {
    if (this.label(way) !== undefined) this.at += way;
    this.changed = 0;
  }

  add(project: Project, label: string, joins = false) {
    const isSameRun = this.label(-1) === label && Date.now() - this.changed < PAUSE_MILLISECONDS;
    const kept = this.steps.slice(0, joins && isSameRun ? this.at : this.at + 1);
    this.steps = [...kept, {project, label}].slice(-MOST_STEPS);
    this.at = this.steps.length - 1;
    this.changed = Date.now();
  }

  /** The newest first. */
  private async savedTabs() {
    const names = (await keys<string>(this.store)).filter(key => key.startsWith("tab "));
    const records = await getMany<Saved>(names, this.store);
    const tabs = records.flatMap((record, i) => (record ? {name: names[i], ...record} : []));
    return tabs.sort((a, b) => b.time - a.time);
  }

  /** A new tab goes on from the latest work of any other. */
  async load() {
    this.tab = sessionStorage.getItem("tab") ?? `tab ${newId()}`;
    sessionStorage.setItem("tab", this.tab);
    const tabs = await this.savedTabs();
    const saved = tabs.find(({name}) => name === this.tab) ?? tabs.at(0);
    if (!saved) return;
    const ids = [...new Set(idsOf(saved.steps))];
    const files = await getMany<Uint8Array>(ids, this.store);
    files.forEach((bytes, i) => bytes && contents.set(ids[i], bytes));
    ({steps: this.steps, at: this.at} = saved);
  }

  save() {
    return (this.saving = this.saving.catch(() => {}).then(() => this.write()));
  }

  private async write() {
    const stored = new Set(await keys<string>(this.store));
    const saved: Saved = {steps: this.steps, at: this.at, time: Date.now()};
    const fresh = [...new Set(idsOf(saved.steps))].filter(id => !stored.has(id));
    const files = fresh.map((id): [string, unknown] => [id, contents.get(id)]);
    await setMany([...files, [this.tab, saved]], this.store);
    if (fresh.length === 0) return;
    const tabs = (await this.savedTabs()).slice(0, MOST_TABS);
    const needed = new Set(tabs.flatMap(({name, steps}) => [name, ...idsOf(steps)]));
    await delMany(
      [...stored].filter(key => !needed.has(key)),
      this.store,
    );
  }
}
