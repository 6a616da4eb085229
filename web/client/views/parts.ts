// Controls and helpers that several views share.

import { Assembly, type Row } from "../assembly";
import { type Child, el, icon } from "../dom";
import type { ViewContext } from "../extension";
import { Listing } from "../listing";
import type { Section } from "../types";
import type { Workbench } from "../workbench";

export function toolbar(...children: Child[]): HTMLElement {
  return el("div", { class: "toolbar" }, ...children);
}

export function button(title: string, onclick?: () => void): HTMLButtonElement {
  return el("button", { type: "button", class: "button outlined", onclick }, title);
}

export function checkbox(title: string, checked: boolean, changed: (checked: boolean) => void): HTMLLabelElement {
  const input: HTMLInputElement = el("input", { type: "checkbox", checked, onchange: () => changed(input.checked) });
  return el("label", { class: "checkbox" }, input, title);
}

/** What a view shows when it has nothing to show. */
export function placeholder(title: string, ...advice: Child[]): HTMLElement {
  return el("div", { class: "placeholder" }, el("h3", {}, title), el("p", {}, ...advice));
}

export function noCode(): HTMLElement {
  return placeholder("No function has code", "Define one that compiles for this chip. Errors are under the editor.");
}

export function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}

/** A change in a figure, with its sign. */
export function signed(n: number): string {
  return `${n < 0 ? "−" : "+"}${Math.abs(n)}`;
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: Node[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** A bar that is filled to a share of its width. */
export function meter(share: number, className: string, ...children: Child[]): HTMLElement {
  const element = el("span", { class: `meter ${className}` }, ...children);
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

/** A select whose options are replaced only when they change, which would close its menu. */
export class Choice {
  readonly element: HTMLElement;
  private readonly select: HTMLSelectElement;
  private shown = "";

  constructor(label: string, chosen: (value: string) => void) {
    this.select = el("select", { "aria-label": label, title: label, onchange: () => chosen(this.select.value) });
    this.element = el("span", { class: "choice" }, this.select, icon("down"));
  }

  offer(options: (string | [value: string, title: string])[], chosen: string): this {
    if (this.shown !== `${options}`) {
      this.shown = `${options}`;
      const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
      this.select.replaceChildren(...pairs.map(([value, title]) => el("option", { value }, title)));
    }
    this.select.value = chosen;
    this.element.hidden = !options.length;
    return this;
  }
}

/** Reads what a view saved, keeping only the fields whose types are those of the defaults. */
export function restore<State extends object>(saved: unknown, defaults: State): State {
  const kept = Object.entries(defaults).map(([name, usual]) => {
    const value = (saved as Record<string, unknown> | null)?.[name];
    const fits = typeof value === typeof usual && value !== null && Array.isArray(value) === Array.isArray(usual);
    return [name, fits ? value : usual];
  });
  return Object.fromEntries(kept);
}

/** A function that has code. */
export interface Placed {
  name: string;
  section: Section;
  /** The IR line that defines it. */
  line: number;
  /** The index of its first line in the unfiltered listing. */
  index: number;
}

export function functionsOf({ output }: Assembly): Placed[] {
  let end = 0;
  return output.sections.flatMap((section, i) => {
    const index = end;
    end += section.kinds.length;
    return section.stats ? { name: section.name ?? "", section, line: output.bases[i] ?? 0, index } : [];
  });
}

/** A line of assembly, as a run names it. */
export interface Place {
  function: string;
  offset: number;
}

export function isAt({ section, offset }: Row, place: Place | undefined): boolean {
  return offset === place?.offset && section.name === place.function;
}

/** A place's index in the unfiltered listing. */
export function indexOf(assembly: Assembly, place: Place): number {
  return (functionsOf(assembly).find(({ name }) => name === place.function)?.index ?? 0) + place.offset;
}

/** Moves the cursor to a function, and scrolls each pane to its code. */
export function goToFunction({ editor, panes }: Workbench, line: number): void {
  editor.selection = { first: line, last: line };
  for (const { assembly, listing } of panes) {
    const found = functionsOf(assembly).find((candidate) => candidate.line === line);
    if (found) listing.reveal(assembly.rowOfIndex(found.index));
  }
}

/** A menu of the pane's functions. It shows the one at the cursor, and choosing one moves the cursor. */
export function functionChoice({ workbench, pane, closed }: ViewContext): HTMLElement {
  const choice = new Choice("Function", (line) => goToFunction(workbench, Number(line)));
  const update = () => {
    const functions = functionsOf(pane.assembly);
    const focused = functions.find(({ section }) => section === pane.focused);
    choice.offer(
      functions.map(({ line, name }) => [`${line}`, `@${name}`]),
      `${focused?.line}`,
    );
  };
  pane.updated.on(update, closed);
  pane.focusChanged.on(update, closed);
  update();
  return choice.element;
}

export type Line = Pick<Row, "text" | "kind" | "sources">;

/** Makes lines into something that a Listing shows. Each row's index is that of its line. */
export function assemblyOf(lines: Line[]): Assembly {
  const section = {
    text: lines.map(({ text }) => text).join("\n"),
    kinds: lines.map(({ kind }) => kind).join(""),
    sources: lines.map(({ sources }) => sources),
  };
  return unfiltered({ sections: [section], bases: [0], diagnostics: [] });
}

export function unfiltered(output: Assembly["output"]): Assembly {
  return new Assembly(output, { directives: true, comments: true });
}

/** Calls show with the lit IR lines when a click in the editor or in the view's pane asks to see them. */
export function onFollow({ workbench, pane, closed }: ViewContext, show: (lines: ReadonlySet<number>) => void): void {
  workbench.editor.followed.on(() => show(workbench.lit), closed);
  pane.listing.followed.on((row) => show(new Set(row.sources)), closed);
}

/** A listing of a view's own that takes part in the line mapping. */
export function mappedListing(context: ViewContext, label: string): Listing {
  const { workbench, closed } = context;
  const listing = new Listing();
  listing.element.ariaLabel = label;
  listing.lit = workbench.lit;
  listing.hovered.on((spot) => workbench.light(spot?.row.sources));
  listing.cursorMoved.on(({ row }) => workbench.light(row.sources));
  listing.followed.on((row) => workbench.reveal(row.sources));
  workbench.litChanged.on((lit) => {
    listing.lit = lit;
    listing.redraw();
  }, closed);
  onFollow(context, (lines) => listing.reveal(listing.assembly.firstRowFrom(lines)));
  return listing;
}

/** A list of which one item is chosen, by a click or the arrow keys. */
export class Picker {
  readonly element: HTMLElement;
  private chosen = 0;

  constructor(
    label: string,
    private readonly choose: (index: number) => void,
  ) {
    const onkeydown = (event: KeyboardEvent) => {
      const last = this.element.children.length - 1;
      const { chosen } = this;
      const [back, on] = [chosen - 1, chosen + 1];
      const next = { ArrowUp: back, ArrowLeft: back, ArrowDown: on, ArrowRight: on, Home: 0, End: last }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      this.pick(Math.max(0, Math.min(next, last)));
    };
    this.element = el("div", { class: "picker", role: "listbox", tabindex: 0, "aria-label": label, onkeydown });
  }

  show(items: HTMLElement[], chosen: number): void {
    const moved = chosen !== this.chosen || !this.element.children.length;
    for (const [i, item] of items.entries()) {
      item.role = "option";
      item.onclick = () => this.pick(i);
    }
    this.element.replaceChildren(...items);
    this.mark(chosen, moved);
  }

  private pick(index: number): void {
    this.mark(index, true);
    this.choose(index);
  }

  mark(chosen: number, scroll: boolean): void {
    this.chosen = chosen;
    const items = [...this.element.children];
    for (const [i, item] of items.entries()) item.ariaSelected = `${i === chosen}`;
    this.element.ariaActiveDescendantElement = items[chosen] ?? null;
    if (scroll) items[chosen]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
