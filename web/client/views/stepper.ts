// Steps through one wave of a run, showing exec and the registers before each instruction.

import { el, iconButton, sentence } from "../dom";
import type { ViewContext } from "../extension";
import { highlightAssembly } from "../syntax";
import type { Launch } from "./form";
import {
  button,
  Choice,
  checkbox,
  indexOf,
  isAt,
  type Place,
  placeholder,
  restore,
  toolbar,
  unfiltered,
} from "./parts";
import { asFloat, hex, registersIn } from "./registers";

export interface WaveCounts {
  groups: number;
  /** In each group. */
  waves: number;
  waveSize: number;
  /** That the chosen wave takes. */
  steps: number;
}

interface Register {
  name: string;
  values: number[];
  changed?: number[];
}

interface Moment {
  step: number;
  at: Place;
  exec: string;
  registers: Register[];
}

const formats = new Map<string, (bits: number) => string>([
  ["Auto", guess],
  ["Hex", hex],
  ["Integer", (bits) => `${bits | 0}`],
  ["Float", asFloat],
]);

/** With more vector registers than this, only those in play are shown unless the user asks. */
const fewRegisters = 8;

export class Stepper {
  readonly state;
  readonly element: HTMLElement;

  private launch?: Launch;
  private counts: WaveCounts = { groups: 1, waves: 1, waveSize: 0, steps: 0 };
  private moment?: Moment;
  private cursor?: Place;
  private asking = new AbortController();

  private readonly slider: HTMLInputElement;
  private readonly position = el("span", { class: "position" });
  private readonly numbers: Record<"group" | "wave", HTMLInputElement>;
  private readonly toCursor = button("To cursor", () => this.ask(this.state.step + 1, this.cursor));
  private readonly instruction = el("p", { class: "instruction", role: "status" });
  private readonly scalars = el("div", { class: "scalars" });
  private readonly vectors = el("div", { class: "vectors", tabindex: 0 });

  /** The argument of changed says whether another wave was chosen, whose steps must be counted. */
  constructor(
    private readonly context: ViewContext,
    saved: unknown,
    private readonly changed: (otherWave: boolean) => void,
  ) {
    const { pane, closed } = context;
    const state = restore(saved, { group: 0, wave: 0, step: 0, format: "Auto", all: false });
    for (const name of ["group", "wave", "step"] as const) state[name] = Math.max(state[name] | 0, 0);
    this.state = state;
    const restyle = (change: object) => {
      Object.assign(state, change);
      changed(false);
      this.draw();
    };
    const number = (name: "group" | "wave") => {
      const oninput = () => {
        if (!input.validity.valid) return;
        state[name] = input.valueAsNumber;
        changed(true);
      };
      const input: HTMLInputElement = el("input", { class: "field", type: "number", min: 0, required: true, oninput });
      return input;
    };
    this.numbers = { group: number("group"), wave: number("wave") };
    this.slider = el("input", {
      type: "range",
      "aria-label": "Step",
      oninput: () => this.ask(this.slider.valueAsNumber),
    });
    this.toCursor.disabled = true;
    this.toCursor.title = "Click an instruction in the pane, and go on to it";

    const controls = toolbar(
      iconButton("previous", "Step back", () => this.ask(state.step - 1)),
      iconButton("next", "Step on", () => this.ask(state.step + 1)),
      this.slider,
      this.position,
      this.toCursor,
      el("label", {}, "Group", this.numbers.group),
      el("label", {}, "Wave", this.numbers.wave),
      new Choice("Format", (format) => restyle({ format })).offer([...formats.keys()], state.format).element,
      checkbox("All registers", state.all, (all) => restyle({ all })),
    );
    this.element = el("div", { class: "stepper" }, controls, this.instruction, this.scalars, this.vectors);

    pane.listing.rowClasses.on((row) => (isAt(row, this.moment?.at) ? "next" : undefined), closed);
    pane.listing.cursorMoved.on(({ row }) => {
      this.cursor = { function: row.section.name ?? "", offset: row.offset };
      this.toCursor.disabled = row.kind !== "i";
    }, closed);
  }

  get wave(): { group: number; wave: number } {
    return { group: this.state.group, wave: this.state.wave };
  }

  show(launch: Launch, counts: WaveCounts): void {
    const { state } = this;
    this.launch = launch;
    this.counts = counts;
    this.element.hidden = false;
    for (const [name, end] of [
      ["group", counts.groups],
      ["wave", counts.waves],
    ] as const) {
      const input = this.numbers[name];
      input.max = `${end - 1}`;
      input.parentElement?.toggleAttribute("hidden", end === 1);
      if (input !== document.activeElement) input.valueAsNumber = Math.min(state[name], end - 1);
    }
    if (state.group >= counts.groups || state.wave >= counts.waves) {
      Object.assign(state, { group: 0, wave: 0 });
      this.changed(true);
      return;
    }
    this.slider.max = `${counts.steps - 1}`;
    this.ask(state.step);
  }

  hide(): void {
    this.asking.abort();
    this.element.hidden = true;
    this.moment = undefined;
    this.context.pane.listing.redraw();
  }

  private async ask(wanted: number, until?: Place): Promise<void> {
    const { state, context } = this;
    const step = Math.max(0, Math.min(wanted, this.counts.steps - 1));
    const before = state.step;
    if (!until) state.step = step;
    this.asking.abort();
    this.asking = new AbortController();
    const signal = AbortSignal.any([context.closed, this.asking.signal]);
    try {
      this.moment = await context.ask<Moment>("step", { ...this.launch, ...this.wave, step, until }, signal);
    } catch (error) {
      if (!(error instanceof DOMException))
        this.instruction.replaceChildren(el("span", { class: "failed" }, sentence(error)));
      return;
    }
    state.step = this.moment.step;
    if (state.step !== before) this.changed(false);
    this.draw();
    this.follow(state.step !== before);
  }

  private get row() {
    const { assembly } = this.context.pane;
    const index = this.moment ? indexOf(assembly, this.moment.at) : 0;
    return unfiltered(assembly.output).rows(index, index + 1)[0];
  }

  /** Scrolls to the instruction and its IR, except under a user who is typing. */
  private follow(moved: boolean): void {
    const { workbench, pane } = this.context;
    const { row } = this;
    pane.listing.redraw();
    if (!row || (!moved && workbench.editor.view.hasFocus)) return;
    pane.listing.reveal(pane.assembly.rowOfIndex(row.index));
    workbench.light(row.sources);
    workbench.reveal(row.sources, pane);
  }

  private draw(): void {
    if (!this.moment) return;
    const { step, registers } = this.moment;
    const exec = BigInt(`0x${this.moment.exec}`);
    const active = Array.from({ length: this.counts.waveSize }, (_, lane) => (exec >> BigInt(lane)) % 2n === 1n);
    this.slider.valueAsNumber = step;
    this.position.textContent = `${step + 1} of ${this.counts.steps}`;

    const code = el("code", {}, ...highlightAssembly(this.row?.text.trim() ?? ""));
    const tokens = [...code.querySelectorAll(".tok-vector, .tok-scalar")];
    const operands = new Set(tokens.flatMap(({ textContent }) => registersIn(textContent)));
    const lanes = el(
      "span",
      { class: "lanes", title: `exec is ${hex(exec, 16)}` },
      ...active.map((on) => el("i", { class: on && "on" })),
    );
    const mask = el("span", { class: "mask" }, "exec", lanes, `${active.filter(Boolean).length} of ${active.length}`);
    this.instruction.replaceChildren(el("span", { class: "muted" }, "Next"), code, mask);

    const format = formats.get(this.state.format) ?? guess;
    const text = (bits: number) => (isUnwritten(bits) && format === guess ? "·" : format(bits));
    const nameOf = ({ name }: Register) => ({ class: operands.has(name) && "operand" });
    const inPlay = ({ name, changed }: Register) => changed || operands.has(name);
    const { scalar = [], vector = [] } = Object.groupBy(registers, ({ values }) =>
      values.length > 1 ? "vector" : "scalar",
    );
    const written = scalar.filter((register) => !register.values.every(isUnwritten) || inPlay(register));
    const pick = (list: Register[], few: number) => (this.state.all || list.length <= few ? list : list.filter(inPlay));

    const scalarOf = (register: Register) =>
      el(
        "span",
        {},
        el("b", nameOf(register), register.name),
        el("span", { class: register.changed && "changed" }, text(register.values[0] ?? 0)),
      );
    this.scalars.replaceChildren(...pick(written, 3 * fewRegisters).map(scalarOf));

    const dimmed = (lane: number) => (active[lane] ? "" : "off");
    const rowOf = (register: Register) => {
      const changed = new Set(register.changed);
      const cell = (bits: number, lane: number) =>
        el("td", { class: changed.has(lane) ? "changed" : dimmed(lane) }, text(bits));
      return el("tr", {}, el("th", { scope: "row", ...nameOf(register) }, register.name), ...register.values.map(cell));
    };
    const heading = el(
      "tr",
      {},
      el("th", {}, "lane"),
      ...active.map((_, lane) => el("th", { class: dimmed(lane) }, `${lane}`)),
    );
    const rows = pick(vector, fewRegisters).map(rowOf);
    const table = el(
      "table",
      { class: "values", "aria-label": "Vector registers" },
      el("thead", {}, heading),
      el("tbody", {}, ...rows),
    );
    this.vectors.replaceChildren(
      rows.length ? table : placeholder("No vector register is in play", "“All registers” shows the others too."),
    );
  }
}

/** The emulators fill registers with launch.Garbage. */
function isUnwritten(bits: number): boolean {
  return bits >>> 16 === 0xcdcd;
}

/** A register has no type, so small integers are shown as such, and so are floats of everyday size. */
function guess(bits: number): string {
  const exponent = ((bits >>> 23) & 0xff) - 127;
  if (Math.abs(bits | 0) < 1 << 20) return `${bits | 0}`;
  return Math.abs(exponent) <= 20 ? asFloat(bits) : hex(bits);
}
