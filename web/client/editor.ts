import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { type Diagnostic as Lint, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, type Text } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { codeView, decorator, eachVisibleLine } from "./codemirror";
import type { Splice } from "./connection";
import { Emitter } from "./events";
import { type Mark, marks, setMarks } from "./marks";
import { irGrammar, tint } from "./syntax";
import type { Diagnostic, LineRange } from "./types";

const retint = StateEffect.define();

/** The IR editor. Lines are counted from 1. */
export class Editor {
  readonly view: EditorView;
  readonly edited = new Emitter<Splice>();
  readonly selected = new Emitter<LineRange>();
  readonly hovered = new Emitter<number | undefined>();
  /** The user asked to see the code of the selected lines. */
  readonly followed = new Emitter();

  private mapped: Uint8Array = new Uint8Array();
  private lit: ReadonlySet<number> = new Set();
  private shownDiagnostics = "[]";
  private readonly marksByOwner = new Map<AbortSignal, Mark[]>();

  constructor(parent: HTMLElement, source: string) {
    const follow = () => {
      this.followed.emit();
      return true;
    };
    this.view = new EditorView({
      parent,
      doc: source,
      extensions: [
        marks,
        lineNumbers(),
        history(),
        highlightSpecialChars(),
        search({ top: true }),
        codeView(irGrammar),
        this.tints(),
        keymap.of([
          { key: "Mod-Enter", run: follow },
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
          ...lintKeymap,
        ]),
        EditorState.languageData.of(() => [{ commentTokens: { line: ";" } }]),
        EditorView.contentAttributes.of({ "aria-label": "LLVM IR source" }),
        EditorView.updateListener.of((update) => this.report(update)),
        EditorView.domEventObservers({
          mousemove: (event) => this.hovered.emit(this.lineAtHeight(event.clientY)),
          mouseleave: () => this.hovered.emit(undefined),
          click: follow,
        }),
      ],
    });
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces the text, as one step that can be undone. */
  set source(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
  }

  get selection(): LineRange {
    const { doc, selection } = this.view.state;
    const { from, to, empty } = selection.main;
    return { first: doc.lineAt(from).number, last: doc.lineAt(empty ? to : to - 1).number };
  }

  set selection({ first, last }: LineRange) {
    const { doc } = this.view.state;
    const anchor = lineNear(doc, first).from;
    this.view.dispatch({ selection: { anchor, head: last > first ? lineNear(doc, last).to : anchor } });
    this.reveal(first);
  }

  /** Puts the cursor at a place and takes the focus. */
  goTo(line: number, column = 1): void {
    this.view.dispatch({ selection: { anchor: offsetOf(this.view.state.doc, line, column) } });
    this.reveal(line);
    this.view.focus();
  }

  /** Scrolls a line to the middle, unless it is in view. */
  reveal(line: number): void {
    const { from } = lineNear(this.view.state.doc, line);
    const { top, bottom } = this.view.lineBlockAt(from);
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    if (top >= scrollTop && bottom + 12 <= scrollTop + clientHeight) return;
    this.view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }

  /** Tints the lines that gave code, and lights some of them. */
  showMapping(mapped: Uint8Array, lit: ReadonlySet<number>): void {
    const same = mapped.length === this.mapped.length && mapped.every((value, i) => value === this.mapped[i]);
    if (same && lit === this.lit) return;
    this.mapped = mapped;
    this.lit = lit;
    this.view.dispatch({ effects: retint.of(null) });
  }

  showDiagnostics(diagnostics: Diagnostic[]): void {
    const key = JSON.stringify(diagnostics);
    if (key === "[]" && this.shownDiagnostics === key) return;
    this.shownDiagnostics = key;
    const { state } = this.view;
    const placed = diagnostics.filter(({ line, severity }) => line > 0 && severity !== "note");
    this.view.dispatch(
      setDiagnostics(
        state,
        placed.map((diagnostic) => underline(state.doc, diagnostic)),
      ),
    );
  }

  /** Replaces the marks that belong to owner. They move with edits, and go when it aborts. */
  setMarks(owner: AbortSignal, ownMarks: Mark[]): void {
    if (owner.aborted) return;
    const show = () => this.view.dispatch({ effects: setMarks.of([...this.marksByOwner.values()].flat()) });
    if (!this.marksByOwner.has(owner)) owner.addEventListener("abort", () => this.marksByOwner.delete(owner) && show());
    this.marksByOwner.set(owner, ownMarks);
    show();
  }

  private tints() {
    return decorator(
      (view, builder) =>
        eachVisibleLine(view, ({ from, number }) => {
          if (!this.mapped[number]) return;
          builder.add(from, from, Decoration.line({ class: `${tint(number)}${this.lit.has(number) ? " lit" : ""}` }));
        }),
      (update) => update.transactions.some(({ effects }) => effects.some((effect) => effect.is(retint))),
    );
  }

  private lineAtHeight(y: number): number | undefined {
    const height = y - this.view.documentTop;
    const block = this.view.lineBlockAtHeight(height);
    return height <= block.bottom ? this.view.state.doc.lineAt(block.from).number : undefined;
  }

  private report(update: ViewUpdate): void {
    if (update.docChanged) this.edited.emit(spliceOf(update));
    if (update.docChanged || update.selectionSet) this.selected.emit(this.selection);
  }
}

function lineNear(doc: Text, number: number) {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

/** The server counts columns in code points, and CodeMirror in UTF-16 units. */
function offsetOf(doc: Text, number: number, column: number): number {
  const line = lineNear(doc, number);
  return line.from + [...line.text.slice(0, 2 * column)].slice(0, Math.max(column - 1, 0)).join("").length;
}

function underline(doc: Text, { severity, line, column, length, message, hint }: Diagnostic): Lint {
  const whole = lineNear(doc, line);
  return {
    from: column ? offsetOf(doc, line, column) : whole.to - whole.text.trimStart().length,
    to: column ? offsetOf(doc, line, column + Math.max(length, 1)) : whole.to,
    severity: severity === "note" ? "info" : severity,
    message: hint ? `${message}\n${hint}` : message,
  };
}

/** The whole lines that an update touched, and what they became. */
function spliceOf({ changes, startState, state }: ViewUpdate): Splice {
  const before = startState.doc;
  let from = before.length;
  let to = 0;
  changes.iterChangedRanges((start, end) => {
    from = Math.min(from, start);
    to = end;
  });
  const first = before.lineAt(from);
  const last = before.lineAt(to);
  const text = state.sliceDoc(first.from, last.to + state.doc.length - before.length);
  return { first: first.number, last: last.number, text };
}
