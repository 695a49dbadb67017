/** The editor: CodeMirror, with what a script needs of it. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Lexer, Place } from "../../module/index.ts";
import { highlighting } from "./highlight.ts";

const basics: Extension = [
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
  EditorState.languageData.of(() => [{ commentTokens: { line: "%" } }]),
  EditorView.contentAttributes.of({ "aria-label": "Script" }),
];

export class Editor {
  onEdit: () => void = () => {};
  readonly #view: EditorView;
  readonly #colouring = new Compartment();
  #highlighting: Extension = [];

  constructor(parent: Element) {
    this.#view = new EditorView({ parent });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Starts on another script, with nothing to undo. */
  open(text: string): void {
    const listener = EditorView.updateListener.of(({ docChanged }) => {
      if (docChanged) {
        this.clearError();
        this.onEdit();
      }
    });
    const extensions = [basics, listener, this.#colouring.of(this.#highlighting)];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** An edit like any other, which can be undone. */
  replace(text: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  focus(): void {
    this.#view.focus();
  }

  colourWith(lexer: Lexer): void {
    this.#highlighting = highlighting(lexer);
    this.#view.dispatch({ effects: this.#colouring.reconfigure(this.#highlighting) });
  }

  markError(place: Place, message: string): void {
    const { state } = this.#view;
    const from = this.#positionOf(place);
    const to = state.wordAt(from)?.to ?? Math.min(from + 1, state.doc.lineAt(from).to);
    this.#view.dispatch(setDiagnostics(state, [{ from, to, severity: "error", message }]));
  }

  clearError(): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, []));
  }

  goTo(place: Place): void {
    this.#view.dispatch({ selection: { anchor: this.#positionOf(place) }, scrollIntoView: true });
    this.focus();
  }

  /** The engine counts characters, and the editor UTF-16 units. */
  #positionOf({ line, column }: Place): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    return from + [...text].slice(0, Math.max(column - 1, 0)).join("").length;
  }
}
