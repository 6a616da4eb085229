import { Connection, type Splice } from "./connection";
import { el } from "./dom";
import { Editor } from "./editor";
import { Emitter, oncePerFrame } from "./events";
import { Layout } from "./layout";
import { Pane } from "./pane";
import { Problems } from "./problems";
import type { Boot, Diagnostic, LineRange, Output, PaneState, State } from "./types";

/** How long a pane may wait for its result before it is dimmed. */
const patienceMs = 400;

/** The editor and its panes, kept live. The playground and an embedded pane are both built around one. */
export class Workbench {
  readonly editor: Editor;
  readonly layout: Layout;
  readonly connection = new Connection({
    source: () => (this.fits() ? this.editor.source : ""),
    targets: () => (this.fits() ? this.panes.map((pane) => pane.target) : []),
  });
  /** The end of the editor's header, for the buttons that the page adds. */
  readonly sourceActions = el("div", { class: "actions" });

  /** The text, the panes, the layout or a view's state changed. */
  readonly changed = new Emitter();
  readonly paneAdded = new Emitter<Pane>();
  readonly paneRemoved = new Emitter<Pane>();
  /** Other IR lines are lit. */
  readonly litChanged = new Emitter<ReadonlySet<number>>();

  panes: Pane[] = [];
  /** The IR lines under the pointer or else the cursor, on either side. */
  lit: ReadonlySet<number> = new Set();

  private atCursor: number[] = [];
  private parseDiagnostics: Diagnostic[] = [];
  private readonly problems: Problems;
  private readonly waiting = new Set<Pane>();
  private patience = 0;
  private readonly retint = oncePerFrame(() => this.showMapping());
  private readonly relist = oncePerFrame(() => this.problems.show(this.parseDiagnostics, this.panes));

  constructor(
    root: HTMLElement,
    readonly boot: Boot,
    state: State,
  ) {
    const host = el("div", { class: "editor" });
    const header = el("header", { class: "bar" }, el("h2", {}, "LLVM IR"), this.sourceActions);
    const source = el("section", { class: "source", "aria-label": "Source" }, header, host);
    this.layout = new Layout(root, source, state.layout);
    this.editor = new Editor(host, state.source);
    this.problems = new Problems(this.editor);
    source.append(this.problems.element);
    this.layout.changed.on(() => this.changed.emit());
    this.listenToEditor();
    this.listenToServer();
  }

  /** Shows the first panes, with their results if the server sent them, and connects. */
  start({ panes, selection }: State, outputs: Output[]): void {
    this.arrange(panes.slice(0, this.boot.maxPanes).map((state) => this.makePane(state)));
    for (const [i, output] of outputs.entries()) if (this.panes[i]) this.show(this.panes[i], output);
    if (selection) this.editor.selection = selection;
    // The panes must have their sizes before they can scroll.
    requestAnimationFrame(() => setTimeout(() => selection && this.reveal(this.atCursor)));
    this.connection.open();
  }

  get state(): State {
    const { source, selection } = this.editor;
    return { source, panes: this.panes.map((pane) => pane.state), layout: this.layout.state, selection };
  }

  /** Makes the panes these, up to boot.maxPanes. Existing panes are reused in order, and open views stay open. */
  setPanes(states: PaneState[]): void {
    const panes = states.slice(0, this.boot.maxPanes).map((state, i) => {
      this.panes[i]?.configure(state);
      return this.panes[i] ?? this.makePane(state);
    });
    if (panes.length) this.arrange(panes);
  }

  addPane(state: PaneState, at = this.panes.length): void {
    if (this.panes.length >= this.boot.maxPanes) return;
    this.arrange(this.panes.toSpliced(at, 0, this.makePane(state)));
    this.layout.set({ active: at });
  }

  removePanes(unwanted: (pane: Pane) => boolean): void {
    const kept = this.panes.filter((pane) => !unwanted(pane));
    if (kept.length) this.arrange(kept);
  }

  /** Lights IR lines and their assembly everywhere. Without any, the light returns to the cursor. */
  light(lines?: readonly number[]): void {
    const lit = new Set(lines?.length ? lines : this.atCursor);
    if (lit.size === this.lit.size && lit.isSubsetOf(this.lit)) return;
    this.lit = lit;
    for (const { listing } of this.panes) {
      listing.lit = lit;
      listing.redraw();
    }
    this.retint();
    this.litChanged.emit(lit);
  }

  /** Scrolls the editor and each pane but one to IR lines and their assembly. */
  reveal(lines: readonly number[], except?: Pane): void {
    if (lines[0] !== undefined) this.editor.reveal(lines[0]);
    this.revealAssembly(lines, except);
  }

  private revealAssembly(lines: readonly number[], except?: Pane): void {
    const wanted = new Set(lines);
    for (const pane of this.panes) if (pane !== except) pane.listing.reveal(pane.assembly.firstRowFrom(wanted));
  }

  private moveCursor(lines: number[]): void {
    this.atCursor = lines;
    this.light();
    if (lines[0] !== undefined) for (const pane of this.panes) pane.focusOn(lines[0]);
  }

  private listenToEditor(): void {
    const { editor } = this;
    editor.edited.on((splice) => this.compile(splice));
    editor.selected.on((range) => this.moveCursor(linesOf(range)));
    editor.hovered.on((line) => this.light(line ? [line] : []));
    editor.followed.on(() => this.revealAssembly(linesOf(editor.selection)));
  }

  private listenToServer(): void {
    const { connection } = this;
    connection.parsed.on(({ diagnostics, failed }) => {
      this.parseDiagnostics = diagnostics;
      if (failed) this.dim(this.panes);
      this.relist();
    });
    connection.compiled.on(({ pane: id, output }) => {
      const pane = this.panes.find((candidate) => candidate.id === id);
      if (pane && this.fits()) this.show(pane, output);
    });
    connection.refused.on((message) => this.refuse(message));
  }

  private makePane(state: PaneState): Pane {
    const pane = new Pane(this.boot.chips, state);
    const { listing } = pane;
    listing.lit = this.lit;
    listing.hovered.on((spot) => this.light(pane.stale ? [] : spot?.row.sources));
    listing.cursorMoved.on(({ row }) => this.moveCursor(pane.stale ? [] : row.sources));
    listing.followed.on((row) => pane.stale || this.reveal(row.sources, pane));
    pane.configured.on((recompile) => {
      this.layout.show(this.panes);
      if (recompile) this.compile();
      else this.changed.emit();
    });
    return pane;
  }

  private arrange(panes: Pane[]): void {
    const before = this.panes;
    this.panes = panes;
    this.layout.show(panes);
    for (const pane of before) if (!panes.includes(pane)) this.paneRemoved.emit(pane);
    for (const pane of panes) if (!before.includes(pane)) this.paneAdded.emit(pane);
    if (before.length) this.compile();
  }

  private compile(splice?: Splice): void {
    if (this.fits()) {
      this.connection.edit(splice);
    } else {
      this.connection.skip();
      this.refuse(`the source is larger than the limit of ${this.boot.maxSourceBytes >> 20} MiB`);
    }
    this.waiting.clear();
    for (const pane of this.panes) this.waiting.add(pane);
    this.patience ||= setTimeout(() => this.dim([...this.waiting]), patienceMs);
    this.changed.emit();
  }

  private fits(): boolean {
    const limit = this.boot.maxSourceBytes;
    return this.editor.view.state.doc.length * 3 <= limit || new Blob([this.editor.source]).size <= limit;
  }

  private refuse(message: string): void {
    this.parseDiagnostics = [{ severity: "error", line: 0, column: 0, length: 0, message }];
    this.dim(this.panes);
    this.relist();
  }

  private dim(panes: Pane[]): void {
    for (const pane of panes) pane.setStale(true);
    this.stopWaiting();
  }

  private stopWaiting(): void {
    clearTimeout(this.patience);
    this.patience = 0;
  }

  private show(pane: Pane, output: Output): void {
    this.waiting.delete(pane);
    if (!this.waiting.size) this.stopWaiting();
    pane.show(output);
    this.retint();
    this.relist();
  }

  private showMapping(): void {
    const mapped = new Uint8Array(this.editor.view.state.doc.lines + 1);
    for (const pane of this.panes) pane.assembly.markSources(mapped);
    this.editor.showMapping(mapped, this.lit);
  }
}

function linesOf({ first, last }: LineRange): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
