/* The first screen: where to drop files, and samples to try. */
import {button, html, icon, refill} from "../viewer/dom.js";
import {embedded, fromBase64, type Sample} from "./embedded.ts";
import {Engine} from "./engine/engine.ts";
import {ICONS} from "./icons.ts";
import {ask, primary} from "./notices.ts";
import {newPicture, type Project} from "./project.ts";

const SAMPLES = embedded("samples");
const projects = new Map<Sample, Project>();

function projectOf(sample: Sample): Project {
  const [[file, text], ...art] = sample.files;
  const project = projects.get(sample) ?? {
    file,
    text: new TextDecoder().decode(fromBase64(text)),
    pictures: new Map(
      art.map(([name, content, size]) => [name, newPicture(fromBase64(content), "pixels", size)]),
    ),
  };
  projects.set(sample, project);
  return project;
}

export function sampleNamed(file: string | null) {
  const sample = SAMPLES.find(({files}) => files[0][0] === file);
  return sample && projectOf(sample);
}

function showLicences() {
  return ask("Licences", () =>
    embedded("licences").map(([name, text]) =>
      html("details", {}, html("summary", {}, name), html("pre", {}, text)),
    ),
  );
}

interface Choices {
  choose: () => void;
  open: (project: Project) => void;
  generate: (difficulty: number) => unknown;
  resume: () => void;
}

export class StartScreen {
  readonly element: HTMLElement;
  private readonly resuming = html("div", {});
  private readonly canvases = SAMPLES.map(() => html("canvas", {width: 1, height: 1}));
  private readonly engine = new Engine();

  constructor(private readonly choices: Choices) {
    const levels = ["Easy", "Fairly easy", "Medium", "Hard", "Very hard"];
    const level = html(
      "select",
      {"aria-label": "Difficulty"},
      ...levels.map(words => html("option", {}, words)),
    );
    level.selectedIndex = 2;
    const samples = SAMPLES.map((sample, i) =>
      button(
        [
          this.canvases[i],
          html("b", {}, sample.title),
          html("span", {class: "faint"}, sample.shows),
        ],
        () => choices.open(projectOf(sample)),
        {class: "sample", "data-sample": sample.files[0][0]},
      ),
    );
    this.element = html(
      "main",
      {id: "start"},
      html("h1", {}, "Find the solutions that nobody meant"),
      html(
        "p",
        {class: "lead"},
        "ringproof tries every way of turning your maze's rings, shows which lead to the centre, and walls up those that should not.",
      ),
      this.resuming,
      html(
        "section",
        {class: "drop"},
        icon(ICONS.logo),
        html("h2", {}, "Drop your maze here"),
        html(
          "p",
          {},
          "One picture for each ring, one picture of the whole maze, or a puzzle file with its art.",
        ),
        primary("Choose files", choices.choose, "choose"),
        html(
          "p",
          {class: "faint"},
          "PNG, JPEG, GIF, BMP, TGA or SVG. Nothing leaves your computer.",
        ),
      ),
      html(
        "div",
        {class: "heading"},
        html("h2", {}, "Or try a sample"),
        level,
        button("Generate a maze", () => choices.generate(level.selectedIndex + 1), {
          id: "generate",
        }),
      ),
      html("div", {class: "samples"}, ...samples),
      html("footer", {}, button("Licences", showLicences)),
    );
  }

  show(current: Project | undefined) {
    refill(
      this.resuming,
      current && button(`Go on with ${current.file}`, this.choices.resume, {id: "resume"}),
    );
    this.drawThumbnails().catch(() => {});
  }

  hide() {
    this.engine.stop();
  }

  private async drawThumbnails() {
    for (const [i, canvas] of this.canvases.entries()) {
      if (canvas.width > 1) continue;
      const picture = await this.engine.call(projectOf(SAMPLES[i]), "thumbnail", {});
      [canvas.width, canvas.height] = [picture.width, picture.height];
      canvas.getContext("2d")?.putImageData(picture, 0, 0);
    }
  }
}
