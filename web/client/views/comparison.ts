import { el } from "../dom";
import type { ViewContext } from "../extension";
import type { Listing, Spot } from "../listing";
import { highlightAssembly } from "../syntax";
import { align, type Key, type Pair } from "./align";
import { assemblyOf, count, type Line, mappedListing } from "./parts";

type Side = "before" | "after";

/** A row of the comparison: one side of a pair, or a fold of the unchanged pairs from some index. */
type Cell = { pair: Pair<Line>; side: Side } | { fold: number; length: number };

export interface Texts {
  /** Each side is a list of functions, which are paired by their first lines. */
  before: Line[][];
  after: Line[][];
  titles: [before: string, after: string];
  /** Rewrites a line or a token so that differences which do not matter vanish. */
  normalize?: Key<string>;
  highlight?: Listing["highlight"];
}

const contextLines = 4;
const minFolded = 6;
const minSplitWidth = 740;
const blank: Line = { text: "", kind: "c", sources: [] };

/** Two texts with their differences marked: side by side where there is room, and otherwise in one column. */
export class Comparison {
  readonly element: HTMLElement;
  /** How many lines were removed and added. */
  readonly tally = el("span", { class: "tally", role: "status" });

  private readonly columns: { listing: Listing; title: HTMLElement; element: HTMLElement; cells: Cell[] }[];
  private readonly unfolded = new Set<number>();
  private texts: Texts = { before: [], after: [], titles: ["", ""] };
  private pairs: Pair<Line>[] = [];
  /** How the functions last shown lined up, by their text. An edit leaves most as they were. */
  private aligned = new Map<string, Pair<number>[]>();
  private split = true;

  constructor(context: ViewContext) {
    this.columns = ["Before", "After"].map((label) => {
      const listing = mappedListing(context, label);
      const title = el("h3");
      return { listing, title, element: el("div", { class: "column" }, title, listing.element), cells: [] };
    });
    for (const column of this.columns) this.decorate(column.listing, (index) => column.cells[index]);
    this.element = el("div", { class: "comparison" }, ...this.columns.map(({ element }) => element));
    new ResizeObserver(() => {
      const width = this.element.clientWidth;
      if (!width || this.split === width >= minSplitWidth) return;
      this.split = !this.split;
      this.layOut();
    }).observe(this.element);
  }

  show(texts: Texts): void {
    if (`${texts.titles}` !== `${this.texts.titles}`) this.unfolded.clear();
    if (texts.normalize !== this.texts.normalize) this.aligned.clear();
    this.texts = texts;
    this.pairUp();
    const changed = this.pairs.filter(({ same }) => !same);
    const lines = (side: Side) => changed.filter((pair) => pair[side]).length;
    const figures = [el("del", {}, `−${lines("before")}`), el("ins", {}, `+${lines("after")}`)];
    this.tally.replaceChildren(...(changed.length ? figures : ["No difference"]));
    this.layOut();
  }

  scrollToTop(): void {
    for (const { listing } of this.columns) listing.element.scrollTo(0, 0);
  }

  private pairUp(): void {
    const known = this.aligned;
    this.aligned = new Map();
    const functions = align(this.texts.before, this.texts.after, ([first]) => first?.text ?? "");
    this.pairs = functions.flatMap(({ before = [], after = [] }) => {
      const lines = before.concat(after);
      const key = `${before.length} ${lines.map(({ text }) => text).join("\n")}`;
      const pairs = known.get(key) ?? this.alignLines(lines, before.length);
      this.aligned.set(key, pairs);
      return pairs.map(({ before = -1, after = -1, same }) => ({ before: lines[before], after: lines[after], same }));
    });
  }

  /** Pairs the indexes of the lines below a boundary with those of the rest. */
  private alignLines(lines: Line[], boundary: number): Pair<number>[] {
    const indexes = [...lines.keys()];
    const exact = lines.map(({ text }) => this.normalize(text.trim().replace(/\s+/g, " ")));
    const operation = (i: number) => operationOf(lines[i] ?? blank);
    return align(indexes.slice(0, boundary), indexes.slice(boundary), (i) => exact[i] ?? "", operation);
  }

  private normalize(text: string): string {
    return this.texts.normalize?.(text) ?? text;
  }

  private decorate(listing: Listing, cellAt: (index: number) => Cell | undefined): void {
    listing.rowClasses.on(({ index }) => classOf(cellAt(index)));
    listing.gutters.on(({ index }) => {
      const sign = { removed: "−", added: "+" }[classOf(cellAt(index))];
      return el("span", { class: "sign" }, sign);
    });
    listing.painted.on((spots) => {
      for (const spot of spots) this.markTokens(spot, cellAt(spot.row.index));
    });
    listing.followed.on(({ index }) => {
      const cell = cellAt(index);
      if (!cell || !("fold" in cell)) return;
      this.unfolded.add(cell.fold);
      this.layOut();
    });
    listing.element.addEventListener("scroll", () => {
      for (const other of this.columns) other.listing.element.scrollTop = listing.element.scrollTop;
    });
  }

  private layOut(): void {
    const { titles, highlight = highlightAssembly } = this.texts;
    for (const [i, column] of this.columns.entries()) {
      const side = i ? "after" : "before";
      const cells = this.split || i ? this.fold(side) : [];
      column.cells = this.split ? cells : interleave(cells);
      column.element.hidden = !this.split && !i;
      column.title.textContent = this.split ? (titles[i] ?? "") : titles.join(" → ");
      column.listing.highlight = highlight;
      column.listing.assembly = assemblyOf(column.cells.map(lineOf));
      column.listing.draw();
    }
  }

  /** One side's cells, with each long unchanged run folded, unless nothing has changed. */
  private fold(side: Side): Cell[] {
    const { pairs } = this;
    const cells: Cell[] = [];
    const add = (first: number, end: number) => {
      for (const pair of pairs.slice(first, end)) cells.push({ pair, side });
    };
    let done = 0;
    for (let start = 0, end = 0; start < pairs.length; start = ++end) {
      while (pairs[end]?.same) end++;
      const first = start ? start + contextLines : 0;
      const length = (end < pairs.length ? end - contextLines : end) - first;
      if (length < minFolded || length === pairs.length || this.unfolded.has(first)) continue;
      add(done, first);
      cells.push({ fold: first, length });
      done = first + length;
    }
    add(done, pairs.length);
    return cells;
  }

  /** Marks the tokens of a changed line that its counterpart lacks. */
  private markTokens({ element }: Spot, cell: Cell | undefined): void {
    const tokens = [...element.querySelectorAll("code span")];
    for (const token of tokens) token.classList.remove("differs");
    if (!cell || "fold" in cell || cell.pair.same || !isRewritten(cell.pair)) return;
    const { before, after } = cell.pair;
    const { highlight = highlightAssembly } = this.texts;
    const others = highlight((cell.side === "before" ? after : before).text).filter((part) => part instanceof Element);
    for (const pair of align(tokens, others, (token) => this.normalize(token.textContent))) {
      if (!pair.same) pair.before?.classList.add("differs");
    }
  }
}

/** A line's mnemonic, or in IR the word after the result. */
function operationOf({ text }: Line): string {
  return text.match(/^\s*(?:%\S+ = )?(\S*?)(?:_e32|_e64)?(?:\s|$)/)?.[1] ?? "";
}

function isRewritten(pair: Pair<Line>): pair is Required<Pair<Line>> {
  return Boolean(pair.before && pair.after && operationOf(pair.before) === operationOf(pair.after));
}

function classOf(cell: Cell | undefined): string {
  if (!cell || "fold" in cell) return "fold";
  if (cell.pair.same) return "same";
  if (!cell.pair[cell.side]) return "absent";
  return cell.side === "before" ? "removed" : "added";
}

function lineOf(cell: Cell): Line {
  if ("fold" in cell) return { ...blank, text: `  ⋯ ${count(cell.length, "unchanged line")}` };
  return cell.pair[cell.side] ?? blank;
}

/** Turns the later side's cells into one column. A rewritten line follows its old self; other changes stay in runs. */
function interleave(cells: Cell[]): Cell[] {
  const column: Cell[] = [];
  const added: Cell[] = [];
  for (const cell of cells) {
    const pair = "fold" in cell || cell.pair.same ? undefined : cell.pair;
    const standsAlone = !pair || isRewritten(pair);
    if (standsAlone) for (const held of added.splice(0)) column.push(held);
    if (pair?.before) column.push({ pair, side: "before" });
    if (standsAlone) column.push(cell);
    else if (pair.after) added.push(cell);
  }
  return column.concat(added);
}
