import { arrowThroughTabs, el, markTab } from "./dom";
import { Emitter } from "./events";
import type { Pane } from "./pane";
import type { LayoutState } from "./types";

const minPaneWidth = 380;
const minPaneHeight = 190;
const defaultSplit = 40;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));
const clampShare = (percent: number) => clamp(percent, 15, 85);

/** Makes a handle that is dragged or moved with the arrow keys. It reports its place in its parent, in percent. */
export function splitter(
  label: string,
  axis: "x" | "y",
  get: () => number,
  set: (percent: number) => void,
): HTMLElement {
  const move = (percent: number) => {
    set(clampShare(Math.round(percent)));
    handle.ariaValueNow = `${get()}`;
  };
  const handle: HTMLElement = el("div", {
    class: `splitter along-${axis}`,
    role: "separator",
    tabindex: 0,
    "aria-label": label,
    "aria-orientation": axis === "x" ? "vertical" : "horizontal",
    "aria-valuenow": get(),
    onpointerdown: (event: PointerEvent) => {
      event.preventDefault();
      handle.setPointerCapture(event.pointerId);
    },
    onpointermove: (event: PointerEvent) => {
      const box = handle.hasPointerCapture(event.pointerId) && handle.parentElement?.getBoundingClientRect();
      if (box) move((100 * (event[axis] - box[axis])) / (axis === "x" ? box.width : box.height));
    },
    onkeydown: (event: KeyboardEvent) => {
      const step = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 }[event.key];
      if (step) move(get() + step);
    },
  });
  return handle;
}

/** Arranges the editor and the panes. A grid that has no room for its panes shows them as tabs. */
export class Layout {
  readonly changed = new Emitter();
  /** The right-hand side, which holds the panes and, under them, the dock. */
  readonly outputs: HTMLElement;

  private panes: Pane[] = [];
  private settings: LayoutState = {};
  private size = { width: 0, height: 0 };
  private readonly tabs = el("div", { class: "tabs", role: "tablist", "aria-label": "Targets", hidden: true });
  private readonly grid = el("div", { class: "panes" });

  constructor(
    private readonly root: HTMLElement,
    source: HTMLElement,
    state: LayoutState,
  ) {
    this.settings = state;
    const area = el("div", { class: "pane-area" }, this.tabs, this.grid);
    this.outputs = el("div", { class: "outputs" }, area);
    const split = () => this.settings.split || defaultSplit;
    root.append(
      source,
      splitter("Editor width", "x", split, (percent) => this.set({ split: percent })),
      this.outputs,
    );
    arrowThroughTabs(this.tabs);
    new ResizeObserver(() => {
      this.size = { width: area.clientWidth, height: area.clientHeight };
      this.arrange();
    }).observe(area);
  }

  get state(): LayoutState {
    return this.settings;
  }

  set(change: LayoutState): void {
    this.settings = { ...this.settings, ...change };
    this.arrange();
    this.changed.emit();
  }

  show(panes: Pane[]): void {
    for (const pane of this.panes) if (!panes.includes(pane)) pane.element.remove();
    // Moving an element would cost it its focus and scroll position.
    for (const [i, { element }] of panes.entries()) {
      if (this.grid.children[i] !== element) this.grid.insertBefore(element, this.grid.children[i] ?? null);
    }
    this.panes = panes;
    const tab = (pane: Pane, active: number) =>
      el("button", { type: "button", role: "tab", onclick: () => this.set({ active }) }, pane.state.chip);
    this.tabs.replaceChildren(...panes.map(tab));
    this.arrange();
  }

  private arrange(): void {
    const { arrangement = "grid", split, active = 0 } = this.settings;
    const count = this.panes.length;
    const fitting = clamp(Math.floor(this.size.width / minPaneWidth), 1, count);
    const columns = arrangement === "columns" ? count : fitting;
    const rows = Math.ceil(count / columns);
    const cramped = this.size.width < minPaneWidth || (rows > 1 && this.size.height < rows * minPaneHeight);
    const tabbed = count > 1 && (arrangement === "tabs" || cramped);

    this.root.style.setProperty("--split", `${clampShare(split || defaultSplit)}%`);
    this.tabs.hidden = !tabbed;
    this.grid.style.setProperty("--columns", `${tabbed ? 1 : columns}`);
    for (const [i, { element }] of this.panes.entries()) {
      const front = i === clamp(active, 0, count - 1);
      markTab(this.tabs.children[i] as HTMLElement, front);
      element.hidden = tabbed && !front;
      element.style.gridArea = tabbed ? "" : cell(i, count, columns);
    }
  }
}

/** Places a pane. Columns fill downwards, and where they cannot be equal the first ones hold one pane fewer. */
function cell(index: number, count: number, columns: number): string {
  const few = Math.floor(count / columns);
  const inShortColumns = few * (columns - (count % columns));
  const short = index < inShortColumns;
  const rest = index - inShortColumns;
  const column = short ? Math.floor(index / few) : inShortColumns / few + Math.floor(rest / (few + 1));
  const [row, span] = short ? [index % few, few + 1] : [rest % (few + 1), few];
  return `${row * span + 1} / ${column + 1} / span ${span}`;
}
