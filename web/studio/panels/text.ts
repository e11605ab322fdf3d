/* The puzzle file as text, with its errors at their lines. */
import {defaultKeymap} from "@codemirror/commands";
import {yaml} from "@codemirror/lang-yaml";
import {syntaxHighlighting} from "@codemirror/language";
import {lintGutter, setDiagnostics, type Diagnostic} from "@codemirror/lint";
import {Transaction} from "@codemirror/state";
import {EditorView, highlightActiveLine, keymap, lineNumbers} from "@codemirror/view";
import {classHighlighter} from "@lezer/highlight";
import {button, changes, html, prose, refill} from "../../viewer/dom.js";
import {saveAs} from "../download.ts";
import {problemWords} from "../notices.ts";
import type {Session} from "../session.ts";
import {type Panel} from "./panel.ts";

interface Note {
  line: number;
  column?: number;
  severity: "error" | "warning";
  words: string;
}

export class TextPanel implements Panel {
  readonly element: HTMLElement;
  private readonly view: EditorView;
  private readonly name = html("b", {});
  private readonly notes = html("div", {id: "file-notes", role: "status"});
  private readonly notesChange = changes();

  constructor(private readonly session: Session) {
    // Undo is the page's own, which has the controls' changes too.
    this.view = new EditorView({
      extensions: [
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        EditorView.lineWrapping,
        yaml(),
        syntaxHighlighting(classHighlighter),
        keymap.of(defaultKeymap),
        EditorView.contentAttributes.of({"aria-label": "The puzzle file"}),
        EditorView.updateListener.of(({docChanged, transactions}) => {
          if (docChanged && !transactions[0].annotation(Transaction.remote)) this.commit();
        }),
      ],
    });
    const save = button(
      "Save this file alone",
      () => saveAs(session.project.file, session.project.text),
      {id: "save-text"},
    );
    this.element = html(
      "div",
      {class: "card editor"},
      html("div", {class: "field"}, this.name, save),
      this.view.dom,
      this.notes,
    );
  }

  private commit() {
    const {project} = this.session;
    const {doc} = this.view.state;
    const text = doc.sliceString(0, doc.length, project.text.includes("\r\n") ? "\r\n" : "\n");
    this.session.commit({...project, text}, "Type in the file", true);
  }

  /** Only what differs is replaced, so that the cursor stays. */
  private showText(text: string) {
    const old = this.view.state.doc.toString();
    let [from, tail] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const change = {from, to: old.length - tail, insert: text.slice(from, text.length - tail)};
    if (old !== text)
      this.view.dispatch({changes: change, annotations: Transaction.remote.of(true)});
  }

  private notesNow(): Note[] {
    const {current, failure, project} = this.session;
    if (failure)
      return [
        {
          line: failure.line ?? 0,
          column: failure.column,
          severity: "error",
          words: problemWords(failure),
        },
      ];
    const warnings = (current?.puzzle.warnings ?? []).map((message): Note => {
      const line = message.startsWith(project.file)
        ? parseInt(message.slice(project.file.length + 1)) || 0
        : 0;
      return {line, severity: "warning", words: problemWords({kind: "other", message, line})};
    });
    const doubts = (current?.puzzle.doubts ?? []).map(({line, message}): Note => ({
      line,
      severity: "warning",
      words: message,
    }));
    return [...doubts, ...warnings];
  }

  private lineAt(number: number) {
    const {doc} = this.view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  private diagnosticOf({line, column = 1, severity, words}: Note): Diagnostic {
    const {from, to} = this.lineAt(line);
    const renderMessage = () => html("span", {}, ...prose(words));
    return {
      from: Math.min(from + Math.max(column - 1, 0), to),
      to,
      severity,
      message: words,
      renderMessage,
    };
  }

  show() {
    const {project, isChecking, checked, failure} = this.session;
    this.name.textContent = project.file;
    this.showText(project.text.replace(/\r\n?/g, "\n"));
    if (isChecking || !this.notesChange(checked, failure)) return;
    const notes = this.notesNow();
    const diagnostics = notes.filter(({line}) => line > 0).map(note => this.diagnosticOf(note));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    const rows = notes.map(({line, severity, words}) =>
      html(
        "p",
        {class: severity === "error" ? "bad" : "unsure"},
        line > 0 && button(`Line ${line}`, () => this.showLine(line)),
        " ",
        ...prose(words),
      ),
    );
    refill(this.notes, ...rows);
  }

  showLine(line: number) {
    this.view.dispatch({selection: {anchor: this.lineAt(line).from}, scrollIntoView: true});
    this.view.focus();
  }
}
