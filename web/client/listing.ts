import { Assembly, type Row } from "./assembly";
import { el } from "./dom";
import { Emitter, Hooks, oncePerFrame } from "./events";
import { highlightAssembly, tint } from "./syntax";

/** Matches --line-height in styles/theme.css. */
const rowHeight = 20;
const overscan = 6;

/** A row under the pointer or the cursor. */
export interface Spot {
  row: Row;
  element: HTMLElement;
  /** The span under the pointer: tok-opcode, tok-vector, tok-scalar, tok-number, tok-modifier or tok-label. */
  token?: HTMLElement;
}

interface Drawn extends Spot {
  code: HTMLElement;
  cells?: HTMLElement;
}

/** Shows assembly. Only the rows in view exist, and a row is rebuilt only when its text changes. */
export class Listing {
  readonly element: HTMLElement;
  readonly hovered = new Emitter<Spot | undefined>();
  /** The keyboard or a click moved the cursor. */
  readonly cursorMoved = new Emitter<Spot>();
  /** A click or Enter asked for a row's source. */
  readonly followed = new Emitter<Row>();
  /** The rows in view, after each drawing. */
  readonly painted = new Emitter<Spot[]>();
  /** Each makes a cell to the left of a row's text. Call redraw when their answers change. */
  readonly gutters = new Hooks<(row: Row) => Node>();
  /** Each may give a row a further class. Call redraw when their answers change. */
  readonly rowClasses = new Hooks<(row: Row) => string | undefined>();
  readonly redraw = oncePerFrame(() => this.draw());

  assembly = new Assembly();
  highlight = highlightAssembly;
  lit: ReadonlySet<number> = new Set();

  private readonly sheet = el("div", { class: "sheet" });
  private readonly spoken = el("div", { class: "spoken", "aria-live": "polite" });
  private drawn: Drawn[] = [];
  private first = 0;
  private cursor = -1;
  // Kept from events, since reading them from the element would force a layout for each pane.
  private top = 0;
  private height = 0;

  constructor() {
    this.element = el(
      "div",
      {
        class: "listing",
        tabindex: 0,
        role: "group",
        onscroll: () => this.measure(),
        onmouseover: (event: MouseEvent) => this.hovered.emit(this.spotOf(event)),
        onmouseleave: () => this.hovered.emit(undefined),
        onclick: (event: MouseEvent) => this.click(event),
        onkeydown: (event: KeyboardEvent) => this.press(event),
      },
      this.sheet,
      this.spoken,
    );
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  /** Scrolls a row to the upper part of the view, unless it is in view. */
  reveal(row: number): void {
    const y = row * rowHeight;
    if (row < 0 || (y >= this.top && y + 2 * rowHeight <= this.top + this.height)) return;
    this.draw();
    this.element.scrollTop = y - rowHeight * Math.floor(this.height / 3 / rowHeight);
    this.measure();
  }

  /** Puts the cursor on a row, in view. */
  moveCursor(row: number): void {
    this.cursor = Math.max(0, Math.min(row, this.assembly.length - 1));
    const y = this.cursor * rowHeight;
    this.element.scrollTop = Math.min(y, Math.max(this.top, y + 2 * rowHeight - this.height));
    this.measure();
    const spot = this.drawn[this.cursor - this.first];
    if (!spot) return;
    this.spoken.textContent = spot.row.text;
    this.cursorMoved.emit(spot);
  }

  draw(): void {
    const [first, end] = this.range();
    const rows = this.assembly.rows(first, end);
    const kept = rows.map((_, i) => this.drawn[first + i - this.first]);
    for (const [i, { element }] of this.drawn.entries()) {
      if (this.first + i < first || this.first + i >= end) element.remove();
    }
    let next = this.sheet.firstChild;
    this.drawn = rows.map((row, i) => {
      const drawn = this.update(kept[i], row, first + i === this.cursor);
      if (drawn.element === next) next = next.nextSibling;
      else this.sheet.insertBefore(drawn.element, next);
      return drawn;
    });
    this.first = first;
    this.sheet.style.paddingTop = `${first * rowHeight}px`;
    this.sheet.style.height = `${this.assembly.length * rowHeight}px`;
    this.painted.emit(this.drawn);
  }

  /** The rows to draw: those in view, and any that hold selected text, which would be lost with them. */
  private range(): [number, number] {
    const { length } = this.assembly;
    const count = Math.ceil(this.height / rowHeight);
    let first = Math.min(Math.floor(this.top / rowHeight), length - count) - overscan;
    let end = Math.max(first + overscan, 0) + count + overscan;
    if (this.holdsSelection()) {
      first = Math.min(first, this.first);
      end = Math.max(end, this.first + this.drawn.length);
    }
    return [Math.max(first, 0), this.height ? Math.min(end, length) : 0];
  }

  private holdsSelection(): boolean {
    if (document.activeElement !== this.element) return false;
    const selection = getSelection();
    return selection?.type === "Range" && this.sheet.contains(selection.anchorNode);
  }

  private update(old: Drawn | undefined, row: Row, isCursor: boolean): Drawn {
    const code = old?.code ?? el("code");
    const drawn = old ?? { row, code, element: el("div", {}, code) };
    const { element } = drawn;
    if (old?.row.text !== row.text) code.replaceChildren(...this.highlight(row.text));
    drawn.row = row;

    // A row with several sources takes the colour and number of the one that lights it.
    const litBy = row.sources.find((source) => this.lit.has(source));
    const line = litBy ?? row.sources[0];
    let classes = `row kind-${row.kind}${line ? ` ${tint(line)}` : ""}${isCursor ? " cursor" : ""}`;
    if (litBy) classes += " lit";
    if (row.kind === "l" && /^[^\s.]/.test(row.text)) classes += " entry";
    for (const classOf of this.rowClasses) classes += ` ${classOf(row) ?? ""}`;
    if (element.className !== classes) element.className = classes;
    if (element.dataset.line !== `${line ?? ""}`) element.dataset.line = `${line ?? ""}`;

    drawn.cells?.remove();
    if (this.gutters.size) {
      drawn.cells = el("span", { class: "cells" }, ...[...this.gutters].map((cell) => cell(row)));
      code.before(drawn.cells);
    }
    return drawn;
  }

  private measure(): void {
    this.top = this.element.scrollTop;
    this.height = this.element.clientHeight;
    this.draw();
  }

  private spotOf(event: Event): Spot | undefined {
    const target = event.target as HTMLElement;
    const drawn = this.drawn.find(({ element }) => element.contains(target));
    const token = target.className.startsWith?.("tok-") ? target : undefined;
    return drawn && { row: drawn.row, element: drawn.element, token };
  }

  private click(event: MouseEvent): void {
    const spot = this.spotOf(event);
    if (!spot || this.holdsSelection()) return;
    this.moveCursor(this.first + this.drawn.findIndex(({ element }) => element === spot.element));
    this.followed.emit(spot.row);
  }

  private press(event: KeyboardEvent): void {
    const page = Math.floor(this.height / rowHeight) - 1;
    const { length } = this.assembly;
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -length, End: length }[event.key];
    const [row] = this.assembly.rows(this.cursor, this.cursor + 1);
    if (step) this.moveCursor(this.cursor + step);
    else if (event.key === "Enter" && row) this.followed.emit(row);
    else if (event.key === "a" && (event.ctrlKey || event.metaKey)) this.selectAll();
    else return;
    event.preventDefault();
  }

  private selectAll(): void {
    const { height } = this;
    this.height = this.assembly.length * rowHeight;
    this.draw();
    this.height = height;
    getSelection()?.selectAllChildren(this.sheet);
  }
}
