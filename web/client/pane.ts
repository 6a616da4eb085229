import { Assembly } from "./assembly";
import type { Target } from "./connection";
import { el, icon } from "./dom";
import { Emitter } from "./events";
import { Listing } from "./listing";
import type { Chip, Diagnostic, Output, PaneState, Section, Stats } from "./types";

let lastID = 0;

/** One chip's assembly, with its flags and statistics. */
export class Pane {
  readonly id = ++lastID;
  readonly listing = new Listing();
  readonly element: HTMLElement;
  /** The end of the header, for the buttons that the page adds. */
  readonly actions = el("div", { class: "actions" });
  /** The strip under the assembly, for views that live in the pane. */
  readonly tray = el("div", { class: "tray" });

  /** Its chip, flags or filters changed. True if it must be compiled again. */
  readonly configured = new Emitter<boolean>();
  /** It has a result for the current text, or its filters changed. */
  readonly updated = new Emitter();
  readonly staleChanged = new Emitter<boolean>();
  /** The function under the cursor changed. */
  readonly focusChanged = new Emitter();

  /** The open views, with what each last saved. */
  views: Record<string, unknown> = {};
  diagnostics: Diagnostic[] = [];
  /** The function under the cursor, which the statistics describe. */
  focused?: Section;
  /** The assembly is that of an older text or of other flags. */
  stale = true;

  private settings: PaneState;
  private line = 0;
  private shownStats = "";
  private readonly chipSelect: HTMLSelectElement;
  private readonly flagsInput: HTMLInputElement;
  private readonly notice = el("div", { class: "notice", role: "status", hidden: true });
  private readonly stats = el("dl", { class: "stats" });

  constructor(
    private readonly chips: Chip[],
    state: PaneState,
  ) {
    this.settings = state;
    this.chipSelect = chipSelect(chips, () => this.configure({ chip: this.chipSelect.value }));
    this.flagsInput = el("input", {
      class: "flags",
      placeholder: "llc flags",
      "aria-label": "llc flags",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      oninput: () => this.configure({ flags: this.flagsInput.value }),
    });
    const chip = el("span", { class: "chip-select" }, this.chipSelect, icon("down"));
    const header = el("header", { class: "bar" }, chip, this.flagsInput, this.actions);
    this.element = el(
      "section",
      { class: "pane stale" },
      header,
      this.notice,
      this.listing.element,
      this.tray,
      this.stats,
    );
    this.views = { ...state.views };
    this.configure(state);
  }

  get state(): PaneState {
    return { ...this.settings, views: this.views };
  }

  get target(): Target {
    return { id: this.id, chip: this.settings.chip, flags: this.settings.flags };
  }

  get chip(): Chip | undefined {
    return this.chips.find(({ name }) => name === this.settings.chip);
  }

  /** The last good result, through the pane's filters. */
  get assembly(): Assembly {
    return this.listing.assembly;
  }

  configure(change: Partial<PaneState>): void {
    const before = this.settings;
    this.settings = { ...before, ...change };
    const { chip, flags, directives, comments } = this.settings;
    this.chipSelect.value = chip;
    if (this.flagsInput.value !== flags) this.flagsInput.value = flags;
    this.element.ariaLabel = chip;
    this.element.dataset.chip = chip;
    this.listing.element.ariaLabel = `${chip} assembly`;
    if (directives !== before.directives || comments !== before.comments) {
      this.setOutput(this.assembly.output);
      this.updated.emit();
    }
    this.configured.emit(chip !== before.chip || flags !== before.flags);
  }

  show(output: Output): void {
    this.diagnostics = output.diagnostics;
    this.setStale(Boolean(output.failed));
    if (!output.failed) this.setOutput(output);
    this.showNotice(output.diagnostics.filter(({ line, severity }) => line === 0 && severity !== "note"));
    this.updated.emit();
  }

  setStale(stale: boolean): void {
    if (stale === this.stale) return;
    this.stale = stale;
    this.element.classList.toggle("stale", stale);
    this.staleChanged.emit(stale);
  }

  /** Moves the statistics to the function that holds an IR line. */
  focusOn(line: number): void {
    this.line = line;
    const before = this.focused?.name;
    this.focused = this.assembly.functionAt(line);
    const several = this.assembly.output.sections.some((section) => section.stats && section !== this.focused);
    this.showStats(this.focused?.stats, several ? this.focused?.name : undefined);
    if (this.focused?.name !== before) this.focusChanged.emit();
  }

  private setOutput(output: Output): void {
    this.listing.assembly = new Assembly(output, this.settings);
    this.listing.element.classList.toggle("empty", this.assembly.length === 0);
    this.listing.redraw();
    this.focusOn(this.line);
  }

  private showNotice(diagnostics: Diagnostic[]): void {
    if (this.notice.hidden && !diagnostics.length) return;
    this.notice.hidden = !diagnostics.length;
    this.notice.replaceChildren(
      ...diagnostics.map(({ severity, message, hint }) =>
        el("p", { class: severity }, message, hint && el("small", {}, hint)),
      ),
    );
  }

  private showStats(stats: Stats | undefined, name: string | undefined): void {
    const figures = stats ? figuresOf(stats, this.chip?.arch === "r600") : [];
    const key = `${name}${figures}`;
    if (key === this.shownStats) return;
    this.shownStats = key;
    this.stats.replaceChildren(
      ...(name === undefined
        ? []
        : [el("div", { class: "function", title: "The function at the cursor" }, `@${name}`)]),
      ...figures.map(([value, label, title]) => el("div", { title }, el("dt", {}, label), el("dd", {}, `${value}`))),
    );
  }
}

function chipSelect(chips: Chip[], onchange: () => void): HTMLSelectElement {
  const families = Map.groupBy(chips, (chip) => chip.family);
  const groups = [...families].map(([label, members]) =>
    el("optgroup", { label }, ...members.map(({ name }) => el("option", {}, name))),
  );
  return el("select", { "aria-label": "Chip", onchange }, ...groups);
}

type Figure = [value: number, label: string, title: string];

function figuresOf(stats: Stats, r600: boolean): Figure[] {
  const registers: Figure[] = r600
    ? [
        [stats.vgprs, "GPRs", "Four-channel registers"],
        [stats.aluGroups ?? 0, "groups", `ALU instruction groups, with ${stats.aluSlots ?? 0} slots filled`],
      ]
    : [
        [stats.vgprs, "VGPRs", "Vector registers"],
        [stats.sgprs, "SGPRs", "Scalar registers"],
      ];
  const limit = stats.limitedBy ? `, limited by ${stats.limitedBy}` : "";
  const occupancy: Figure[] = stats.occupancy ? [[stats.occupancy, "waves", `Occupancy: waves per SIMD${limit}`]] : [];
  return [
    [stats.instructions, "instr", "Instructions"],
    [stats.codeBytes, "bytes", "Code bytes"],
    ...registers,
    [stats.ldsBytes, "LDS", "Bytes of local data share for each work-group"],
    [stats.scratchBytes, "scratch", "Bytes of scratch memory for each lane"],
    ...occupancy,
  ];
}
