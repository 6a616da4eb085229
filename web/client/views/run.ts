// Runs a kernel on the emulator: its buffers afterwards, and beside the assembly what executed.

import type { Row } from "../assembly";
import { arrowThroughTabs, el, markTab, sentence } from "../dom";
import type { ViewContext } from "../extension";
import { Form, type Launch, type Param, restoreLaunch, withDefaults } from "./form";
import {
  Choice,
  count,
  functionsOf,
  goToFunction,
  indexOf,
  isAt,
  meter,
  type Place,
  type Placed,
  placeholder,
  restore,
  toolbar,
} from "./parts";
import { Stepper, type WaveCounts } from "./stepper";

interface Buffer {
  param: string;
  type: string;
  length: number;
  values: string[];
  changed: number[];
}

interface Outcome extends WaveCounts {
  size: string;
  params: Param[];
  invalid?: string;
  fault?: { message: string; at?: Place };
  verdict?: "agree" | "differ" | "skipped";
  reason?: string;
  buffers?: Buffer[];
  units?: { name: string; count: number }[];
  /** By function. */
  lines?: Record<string, [offset: number, runs: number, lanes: number][]>;
}

const types = ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f16", "bf16", "f32", "f64"];
const maxLaunches = 16;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export function open(context: ViewContext): void {
  new RunView(context);
}

class RunView {
  private readonly state;
  /** The most recently changed first. */
  private launches: Launch[];
  private kernels: Placed[] = [];
  private kernel?: Placed;
  private outcome?: Outcome;
  /** By their contents. */
  private tables = new Map<string, HTMLElement>();
  private executed = new Map<string, { runs: number; lanes: number }>();

  private readonly choice: Choice;
  private readonly stepper: Stepper;
  private readonly refresh: () => void;
  private readonly form = new Form((change) => this.change(change));
  private readonly verdict = el("span", { class: "verdict end", role: "status" });
  private readonly trouble = el("div", { class: "reasons" });
  private readonly results = el("div", { class: "results" });
  private readonly content = el("div", { class: "split" }, this.form.element, this.results);
  private readonly modes = el("div", { class: "segments", role: "tablist", "aria-label": "Mode" });
  private readonly empty = placeholder(
    "There is no kernel to run",
    "Define an ",
    el("code", {}, "amdgpu_kernel"),
    " that compiles for this chip. Errors are under the editor.",
  );

  constructor(private readonly context: ViewContext) {
    const { workbench, pane, body, closed } = context;
    this.state = restore(context.saved, { stepping: false, launches: [] as unknown[], stepper: {} });
    this.launches = this.state.launches.map(restoreLaunch);
    this.choice = new Choice("Kernel", (line) => goToFunction(workbench, Number(line)));
    this.stepper = new Stepper(context, this.state.stepper, (otherWave) => {
      this.save();
      if (otherWave) this.refresh();
    });
    for (const title of ["Results", "Step"]) {
      const onclick = () => {
        this.state.stepping = title === "Step";
        this.save();
        this.arrange();
      };
      this.modes.append(el("button", { type: "button", role: "tab", onclick }, title));
    }
    arrowThroughTabs(this.modes);
    const bar = toolbar(this.choice.element, this.modes, this.verdict);
    body.append(bar, this.trouble, this.content, this.stepper.element, this.empty);

    pane.listing.gutters.on((row) => this.gutter(row), closed);
    pane.listing.rowClasses.on((row) => this.classOf(row), closed);
    this.empty.hidden = this.stepper.element.hidden = true;
    this.refresh = context.live((signal) => this.run(signal));
    pane.focusChanged.on(() => this.findKernel()?.name !== this.kernel?.name && this.refresh(), closed);
  }

  private get launch(): Launch {
    const kernel = this.kernel?.name;
    return this.launches.find((launch) => launch.kernel === kernel) ?? restoreLaunch({ kernel });
  }

  private save(): void {
    this.context.save({ stepping: this.state.stepping, launches: this.launches, stepper: this.stepper.state });
  }

  private change(change: (launch: Launch) => void): void {
    const { launch } = this;
    change(launch);
    this.launches = [launch, ...this.launches.filter((other) => other !== launch)].slice(0, maxLaunches);
    this.save();
    this.refresh();
  }

  /** The kernel at the cursor, or else the one that last ran. */
  private findKernel(): Placed | undefined {
    const all = this.kernels;
    const named = (wanted?: string) => all.find(({ name }) => name === wanted);
    return named(this.context.pane.focused?.name) ?? named(this.kernel?.name) ?? all[0];
  }

  private async run(signal: AbortSignal): Promise<void> {
    const names = new Set(await this.context.ask<string[]>("kernels", null, signal));
    this.kernels = functionsOf(this.context.pane.assembly).filter(({ name }) => names.has(name));
    this.kernel = this.findKernel();
    this.choice.offer(
      this.kernels.map(({ line, name }) => [`${line}`, `@${name}`]),
      `${this.kernel?.line}`,
    );
    const request = { ...this.launch, ...this.stepper.wave };
    this.context.body.ariaBusy = "true";
    try {
      this.show(this.kernel && (await this.context.ask<Outcome>("run", request, signal)));
    } catch (error) {
      if (!(error instanceof DOMException)) this.show(undefined);
      throw error;
    }
  }

  private show(outcome: Outcome | undefined): void {
    this.context.body.ariaBusy = "false";
    this.outcome = outcome;
    this.executed.clear();
    for (const [name, lines] of Object.entries(outcome?.lines ?? {})) {
      for (const [offset, runs, lanes] of lines) this.executed.set(`${offset} ${name}`, { runs, lanes });
    }
    this.context.pane.listing.redraw();
    this.arrange();
    this.trouble.replaceChildren();
    if (!outcome) return;
    this.form.show(this.launch, outcome.params, outcome.size);
    this.judge(outcome);
    this.results.classList.toggle("outdated", Boolean(outcome.invalid));
    if (outcome.invalid) return;
    const known = this.tables;
    this.tables = new Map(
      outcome.buffers?.map((buffer) => {
        const key = JSON.stringify(buffer);
        return [key, known.get(key) ?? this.table(buffer)];
      }),
    );
    this.showResults([totals(outcome), ...this.tables.values()]);
  }

  /** Touches only what has changed, and keeps a new table's focus and scroll position. */
  private showResults(parts: HTMLElement[]): void {
    for (const [i, part] of parts.entries()) {
      const old = this.results.children[i];
      if (old === part) continue;
      const focused = old?.contains(document.activeElement);
      const top = old?.lastElementChild?.scrollTop ?? 0;
      if (old) old.replaceWith(part);
      else this.results.append(part);
      if (top) part.lastElementChild?.scrollTo({ top });
      if (focused) part.querySelector("select")?.focus();
    }
    while (this.results.children.length > parts.length) this.results.lastChild?.remove();
  }

  private arrange(): void {
    const { outcome } = this;
    const stepping = this.state.stepping && outcome !== undefined && !outcome.invalid;
    for (const [i, tab] of [...this.modes.children].entries()) markTab(tab as HTMLElement, i === Number(stepping));
    this.modes.hidden = this.verdict.hidden = !outcome;
    this.content.hidden = !outcome || stepping;
    this.empty.hidden = Boolean(this.kernel);
    if (stepping) this.stepper.show(withDefaults(this.launch, outcome.params, outcome.size), outcome);
    else this.stepper.hide();
  }

  private judge({ invalid, fault, verdict, reason }: Outcome): void {
    const say = (status: string, symbol: string, title: string, why?: string, ...more: Node[]) => {
      this.verdict.className = `verdict end ${status}`;
      this.verdict.replaceChildren(el("span", { class: `badge ${status}`, "aria-hidden": "true" }, symbol), title);
      if (why) this.trouble.append(el("div", { class: `reason ${status}` }, el("p", {}, ...more, sentence(why))));
    };
    const { listing } = this.context.pane;
    const onclick = () => fault?.at && listing.reveal(listing.assembly.rowOfIndex(indexOf(listing.assembly, fault.at)));
    const link = fault?.at ? [el("button", { type: "button", onclick }, "Show")] : [];
    if (invalid) say("unsupported", "?", "Not run", invalid);
    else if (fault) say("failed", "✗", "Stopped", fault.message, ...link);
    else if (verdict === "agree") say("passed", "✓", "Agrees with the IR");
    else if (verdict === "differ") say("failed", "✗", "Differs from the IR", reason);
    else say("unsupported", "?", "Not compared with the IR", reason);
  }

  private table({ param, type, length, values, changed }: Buffer): HTMLElement {
    const choice = new Choice(`Type of %${param}`, (chosen) =>
      this.change((launch) => Object.assign(launch, { types: { ...launch.types, [param]: chosen } })),
    ).offer([...new Set([...types, type])], type);
    const shown = length > values.length ? `the first ${values.length} of ` : "";
    const note = `${shown}${count(length, "element")}, ${changed.length || "none"} changed`;

    const letters = Math.max(...values.map((value) => value.length), 2) + 2;
    const room = (this.context.body.clientWidth - (this.context.body.clientWidth > 640 ? 340 : 80)) / (7.2 * letters);
    const columns = 2 ** Math.max(0, Math.min(Math.floor(Math.log2(Math.max(room, 1))), 4));
    const differs = new Set(changed);
    const rows = Array.from({ length: Math.ceil(values.length / columns) }, (_, row) => {
      const first = row * columns;
      const cell = (value: string, i: number) => el("td", { class: differs.has(first + i) && "changed" }, value);
      return el("tr", {}, el("th", { scope: "row" }, `${first}`), ...values.slice(first, first + columns).map(cell));
    });
    return el(
      "section",
      { class: "buffer" },
      el("header", {}, el("h3", {}, `%${param}`), choice.element, el("span", { class: "muted" }, note)),
      el("div", { class: "cells", tabindex: 0 }, el("table", { class: "values", "aria-label": `%${param}` }, ...rows)),
    );
  }

  private countsOf({ offset, section }: Row) {
    return this.executed.get(`${offset} ${section.name}`);
  }

  private gutter(row: Row): Node {
    const { runs, lanes } = this.countsOf(row) ?? {};
    if (!runs || lanes === undefined) return el("span", { class: "executed" });
    const mean = lanes / runs;
    const size = this.outcome?.waveSize ?? 1;
    const title = `Ran ${count(runs, "time")}, with ${Number(mean.toFixed(1))} of ${size} lanes active on average`;
    const bar = meter(mean / size, mean < size ? "partial" : "", `${Math.round(mean)}`);
    return el("span", { class: "executed", title }, el("span", {}, `${compact.format(runs)}×`), bar);
  }

  private classOf(row: Row): string | undefined {
    if (isAt(row, this.outcome?.fault?.at)) return "faulted";
    const ran = this.executed.size && row.section.name === this.kernel?.name;
    const skipped = ran && row.kind === "i" && !isLiterals(row) && !this.countsOf(row);
    return skipped ? "skipped" : undefined;
  }
}

/** R600 lists a group's constants on lines of their own. */
function isLiterals({ text }: Row): boolean {
  return /^\s*-?\d/.test(text);
}

function totals({ units = [] }: Outcome): HTMLElement {
  const total = units.reduce((sum, unit) => sum + unit.count, 0);
  const figure = (n: number, name: string) => el("span", {}, el("b", {}, n.toLocaleString("en")), ` ${name}`);
  return el("p", { class: "totals" }, figure(total, "executed"), ...units.map((unit) => figure(unit.count, unit.name)));
}
