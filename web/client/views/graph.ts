// The control-flow graph of the function at the cursor, and in the editor which values diverge.

import { Graph, layout } from "@dagrejs/dagre";
import type { Row } from "../assembly";
import { el, find, iconButton } from "../dom";
import type { ViewContext } from "../extension";
import type { Mark } from "../marks";
import { highlightAssembly, tint } from "../syntax";
import {
  button,
  checkbox,
  count,
  functionChoice,
  functionsOf,
  noCode,
  onFollow,
  placeholder,
  restore,
  svg,
  toolbar,
  unfiltered,
} from "./parts";

interface Block {
  label: string;
  first: number;
  end: number;
  edges: { to: number; divergent: boolean }[];
}

interface Answer {
  blocks: Block[];
  uniform: number[];
  divergent: number[];
}

/** A block as it is drawn. */
interface Card {
  element: HTMLElement;
  rows: Row[];
  sources: Set<number>;
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

interface Placement {
  width: number;
  height: number;
  corners: Point[];
  /** For each block, the course of each of its edges. */
  routes: Point[][][];
}

/** Laying out more would stall the page. */
const maxBlocks = 400;
/** A larger graph starts without its instructions, so that its shape shows. */
const fewBlocks = 8;
const maxRows = 9;
// These match graph.css.
const size = { title: 26, row: 16, padding: 8, letter: 6.6 };
const letters = { least: 20, most: 44, step: 4 };
const zooms = { least: 0.1, legible: 0.6, most: 1.5, step: 1.25 };

export function open(context: ViewContext): void {
  new GraphView(context);
}

class GraphView {
  private readonly state;
  private readonly instructions;
  private readonly sheet = el("div", { class: "graph", onkeydown: (event: KeyboardEvent) => this.press(event) });
  private readonly viewport = el("div", { class: "viewport" }, this.sheet);
  private readonly empty = el("div");
  private cards: Card[] = [];
  private placement?: Placement;
  private placed = "";
  private shownFunction?: string;
  private zoom = 1;
  private detailed = true;

  constructor(private readonly context: ViewContext) {
    const { workbench, pane, body, closed } = context;
    this.state = restore(context.saved, { detail: "auto" });
    this.instructions = checkbox("Instructions", true, (checked) => {
      this.state.detail = checked ? "instructions" : "labels";
      this.shownFunction = undefined;
      context.save(this.state);
      refresh();
    });
    const legend = el(
      "span",
      { class: "legend" },
      el("span", { class: "uniform", title: "All lanes of a wave agree" }, el("b", { class: "badge" }, "U"), "uniform"),
      el(
        "span",
        { class: "divergent", title: "The lanes of a wave may disagree" },
        el("b", { class: "badge" }, "D"),
        "divergent",
      ),
    );
    const zoom = el(
      "span",
      { class: "zoom" },
      iconButton("minus", "Zoom out", () => this.zoomTo(this.zoom / zooms.step)),
      iconButton("plus", "Zoom in", () => this.zoomTo(this.zoom * zooms.step)),
      button("Fit", () => this.zoomTo(this.fitting())),
    );
    body.append(toolbar(functionChoice(context), this.instructions, legend, zoom), this.viewport, this.empty);
    this.panWithPointer();

    const refresh = context.live((signal) => this.refresh(signal));
    pane.focusChanged.on(refresh, closed);
    workbench.litChanged.on(() => this.light(), closed);
    onFollow(context, (lines) => {
      const card = this.cards.find(({ sources }) => !sources.isDisjointFrom(lines));
      card?.element.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
  }

  private async refresh(signal: AbortSignal): Promise<void> {
    const { workbench, pane, closed } = this.context;
    const home = functionsOf(pane.assembly).find(({ section }) => section === pane.focused);
    if (!home) {
      workbench.editor.setMarks(closed, []);
      return this.explain(noCode());
    }
    const { blocks, uniform, divergent } = await this.context.ask<Answer>("graph", home.name, signal);
    workbench.editor.setMarks(closed, [...signs(uniform, "uniform"), ...signs(divergent, "divergent")]);
    if (blocks.length > maxBlocks) {
      const advice = `It has ${count(blocks.length, "block")}, and the limit is ${maxBlocks}.`;
      return this.explain(placeholder("This function is too large to draw", advice));
    }
    this.explain();
    const { detail } = this.state;
    this.detailed = detail === "auto" ? blocks.length <= fewBlocks : detail === "instructions";
    find<HTMLInputElement>("input", this.instructions).checked = this.detailed;
    const all = unfiltered(pane.assembly.output);
    this.cards = blocks.map((block) => this.card(block, all.rows(home.index + block.first, home.index + block.end)));
    this.draw(blocks);
    if (this.shownFunction !== home.name) this.frame();
    this.shownFunction = home.name;
  }

  private explain(why?: HTMLElement): void {
    this.viewport.hidden = Boolean(why);
    this.empty.hidden = !why;
    this.empty.replaceChildren(why ?? "");
  }

  private card({ label }: Block, lines: Row[]): Card {
    const { workbench, pane } = this.context;
    const rows = lines.filter(({ kind }) => kind === "i");
    const name = lines[0]?.text.match(/:\s+; (%.*)/)?.[1];
    const sources = new Set(rows.flatMap((row) => row.sources));
    const shown = this.detailed ? excerpt(rows) : [];
    const body = shown.map((row) => {
      if (typeof row === "number") return el("div", { class: "more" }, `⋯ ${row} more`);
      const [line] = row.sources;
      const onmouseenter = () => workbench.light(row.sources);
      const onclick = (event: Event) => follow(row, event);
      const element = el(
        "div",
        { class: line && tint(line), onmouseenter, onclick },
        ...highlightAssembly(row.text.trim()),
      );
      element.dataset.sources = `${row.sources}`;
      return element;
    });
    const follow = (row: Row | undefined, event: Event) => {
      event.stopPropagation();
      if (!row) return;
      workbench.reveal(row.sources, pane);
      pane.listing.reveal(pane.assembly.rowOfIndex(row.index));
    };
    const lightAll = () => workbench.light([...sources]);
    const title = el(
      "div",
      { class: "title", onmouseenter: lightAll },
      el("b", {}, label),
      el("span", {}, name),
      masksLanes(rows) && el("em", { title: "Switches lanes on or off" }, "exec"),
      el("small", {}, `${rows.length}`),
    );
    const element = el(
      "div",
      {
        class: "card",
        role: "button",
        tabindex: -1,
        "aria-label": `${label}, ${count(rows.length, "instruction")}`,
        onclick: (event: Event) => follow(rows[0] ?? lines[0], event),
        onfocus: () => element.matches(":focus-visible") && lightAll(),
        onmouseleave: () => workbench.light(),
      },
      title,
      ...body,
    );
    // Widths go in steps, so that most edits leave the layout as it is.
    const longest = Math.max(title.textContent.length + 4, ...body.map(({ textContent }) => textContent.length));
    const columns = Math.min(Math.max(Math.ceil(longest / letters.step) * letters.step, letters.least), letters.most);
    const height = size.title + (body.length && body.length * size.row + size.padding);
    return { element, rows, sources, width: columns * size.letter + 2 * size.padding + 4, height };
  }

  private draw(blocks: Block[]): void {
    const shape = JSON.stringify([
      blocks.map(({ edges }) => edges),
      this.cards.map((card) => [card.width, card.height]),
    ]);
    if (!this.placement || shape !== this.placed) this.placement = place(blocks, this.cards);
    this.placed = shape;
    const { width, height, corners, routes } = this.placement;
    for (const [i, { element, ...card }] of this.cards.entries()) {
      const { x = 0, y = 0 } = corners[i] ?? {};
      Object.assign(element.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${card.width}px`,
        height: `${card.height}px`,
      });
      if (!i) element.tabIndex = 0;
    }
    const arrows = blocks.flatMap(({ edges }, from) =>
      edges.map(({ divergent }, i) => arrow(routes[from]?.[i] ?? [], divergent)),
    );
    Object.assign(this.sheet.style, { width: `${width}px`, height: `${height}px` });
    this.sheet.replaceChildren(svg("svg", { width, height }, ...arrows), ...this.cards.map(({ element }) => element));
    this.light();
  }

  private light(): void {
    const { lit } = this.context.workbench;
    for (const { element, sources } of this.cards) {
      const isLit = !sources.isDisjointFrom(lit);
      if (!isLit && !element.classList.contains("lit")) continue;
      element.classList.toggle("lit", isLit);
      for (const row of element.querySelectorAll<HTMLElement>(".tint")) {
        const lines = row.dataset.sources?.split(",") ?? [];
        row.classList.toggle(
          "lit",
          lines.some((line) => lit.has(Number(line))),
        );
      }
    }
  }

  private fitting(): number {
    const { width = 1, height = 1 } = this.placement ?? {};
    return Math.min(this.viewport.clientWidth / width, this.viewport.clientHeight / height, 1);
  }

  /** Shows a new graph whole if it can then be read, and otherwise from its entry. */
  private frame(): void {
    const whole = this.fitting();
    const across = Math.min(this.viewport.clientWidth / (this.placement?.width ?? 1), 1);
    this.zoomTo(whole >= zooms.legible ? whole : Math.max(across, zooms.legible + 0.2));
    this.cards[0]?.element.scrollIntoView({ block: "nearest", inline: "center" });
    this.viewport.scrollTop = 0;
  }

  /** Zooms about the middle of the viewport. */
  private zoomTo(wanted: number): void {
    const zoom = Math.max(Math.min(zooms.least, this.fitting()), Math.min(wanted, zooms.most));
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    const centred = (scroll: number, room: number) => ((scroll + room / 2) * zoom) / this.zoom - room / 2;
    this.sheet.style.zoom = `${zoom}`;
    this.viewport.scrollTo(centred(scrollLeft, clientWidth), centred(scrollTop, clientHeight));
    this.zoom = zoom || 1;
  }

  private panWithPointer(): void {
    const { viewport } = this;
    viewport.onpointerdown = ({ target, pointerId, pointerType }) => {
      if (pointerType === "mouse" && (target as Element).closest("svg")) viewport.setPointerCapture(pointerId);
    };
    viewport.onpointermove = ({ pointerId, pointerType, movementX, movementY }) => {
      if (pointerType === "mouse" && viewport.hasPointerCapture(pointerId)) viewport.scrollBy(-movementX, -movementY);
    };
  }

  private press(event: KeyboardEvent): void {
    const at = this.cards.findIndex(({ element }) => element === event.target);
    const next = { ArrowUp: Math.max(at - 1, 0), ArrowDown: at + 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) this.cards.at(next)?.element.focus();
    else if (event.key === "Enter" || event.key === " ") this.cards[at]?.element.click();
    else return;
    event.preventDefault();
  }
}

function signs(lines: number[], kind: "uniform" | "divergent"): Mark[] {
  const title = kind === "uniform" ? "Uniform: the same in all lanes" : "Divergent: may differ between lanes";
  return lines.map((line) => ({ line, sign: { text: kind.charAt(0).toUpperCase(), class: `badge ${kind}`, title } }));
}

/** A short divergent region has no jump and so no edges: the wave runs through it with some lanes off. */
function masksLanes(rows: Row[]): boolean {
  return rows.some(({ text }) => /^\s*(?:s_\w+saveexec|s_\w+ exec,|ALU_PUSH_BEFORE|POP)/.test(text));
}

/** The first and last rows of a long block, and between them how many are left out. */
function excerpt(rows: Row[]): (Row | number)[] {
  const kept = (maxRows - 1) / 2;
  return rows.length <= maxRows ? rows : [...rows.slice(0, kept), rows.length - 2 * kept, ...rows.slice(-kept)];
}

function place(blocks: Block[], cards: Card[]): Placement {
  const graph = new Graph();
  graph.setGraph({ nodesep: 24, edgesep: 14, ranksep: 30, marginx: 16, marginy: 16 });
  for (const [i, { width, height }] of cards.entries()) graph.setNode(`${i}`, { width, height });
  for (const [from, { edges }] of blocks.entries()) {
    // A heavier edge is kept straighter, so the blocks that fall through form a column.
    for (const { to } of edges) if (to !== from) graph.setEdge(`${from}`, `${to}`, { weight: to === from + 1 ? 4 : 1 });
  }
  layout(graph);
  const corners = cards.map(({ width, height }, i) => {
    const { x, y } = graph.node(`${i}`);
    return { x: x - width / 2, y: y - height / 2 };
  });
  const loop = (i: number): Point[] => {
    const { x, y, width, height } = graph.node(`${i}`);
    const [side, reach] = [x + width / 2, Math.min(height / 3, 24)];
    return [side, side + 14, side + 14, side].map((x, corner) => ({ x, y: corner < 2 ? y + reach : y - reach }));
  };
  const routes = blocks.map(({ edges }, from) =>
    edges.map(({ to }) => (to === from ? loop(from) : graph.edge(`${from}`, `${to}`).points)),
  );
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, corners, routes };
}

/** A curve that rounds off the corners of a route, with a head at its end. */
function arrow(route: Point[], divergent: boolean): SVGElement {
  const at = ({ x, y }: Point) => `${x} ${y}`;
  const curve = route.map((point, i) => {
    const next = route[i + 1];
    if (!i || !next) return `${i ? "L" : "M"}${at(point)}`;
    return `Q${at(point)} ${at(i + 2 < route.length ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : next)}`;
  });
  const [tail = { x: 0, y: 0 }, tip = tail] = route.slice(-2);
  const angle = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: divergent ? "edge divergent" : "edge" },
    svg("path", { class: "shaft", d: curve.join("") }),
    svg("path", { class: "head", d: "M0 0l-7 3.5v-7z", transform: `translate(${at(tip)}) rotate(${angle})` }),
  );
}
