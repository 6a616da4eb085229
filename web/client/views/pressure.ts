// The registers that are live at each instruction, and what keeps more waves off a SIMD.

import type { Row } from "../assembly";
import { type Child, el } from "../dom";
import type { ViewContext } from "../extension";
import type { Stats } from "../types";
import { count, indexOf, meter, svg } from "./parts";

type File = "vgprs" | "sgprs";

/** For each line of a function's section. */
type Counts = Record<File, number[]>;

interface Profile extends Counts {
  peak: Record<File, number>;
}

const maxChartColumns = 600;

export function open(context: ViewContext): void {
  const { pane, body, closed } = context;
  const { listing } = pane;
  let profiles = new Map<string | undefined, Profile>();

  const isR600 = () => pane.chip?.arch === "r600";
  const files = (): File[] => (isR600() ? ["vgprs"] : ["vgprs", "sgprs"]);
  const noun = (file: File) => (file === "sgprs" ? "SGPR" : isR600() ? "GPR" : "VGPR");

  const bar = (row: Row, file: File) => {
    const profile = profiles.get(row.section.name);
    const live = profile?.[file][row.offset] ?? 0;
    if (!profile || !live) return el("span", { class: "meter" });
    const peak = profile.peak[file];
    const element = meter(live / peak, `${file}${live === peak ? " peak" : ""}`, `${live}`);
    element.title = `${count(live, noun(file))} live${live === peak ? ": the peak" : ""}`;
    return element;
  };
  listing.gutters.on((row) => el("span", { class: "pressure" }, ...files().map((file) => bar(row, file))), closed);

  const goTo = (offset: number) => {
    const { assembly } = pane;
    const row = assembly.rowOfIndex(indexOf(assembly, { function: pane.focused?.name ?? "", offset }));
    listing.element.focus();
    listing.reveal(row);
    listing.moveCursor(row);
  };

  const summarize = () => {
    const profile = profiles.get(pane.focused?.name);
    const { stats, kinds = "" } = pane.focused ?? {};
    if (!profile || !stats) return body.replaceChildren(el("p", { class: "muted" }, "No function has code."));
    const peakButton = (file: File) => {
      const peak = profile.peak[file];
      const onclick = () => goTo(profile[file].indexOf(peak));
      return el("button", { type: "button", class: file, title: "Go to the peak", onclick }, count(peak, noun(file)));
    };
    const offsets = [...kinds].flatMap((kind, offset) => (kind === "i" ? offset : []));
    body.replaceChildren(
      el("p", { class: "peaks" }, el("span", { class: "muted" }, "Peak"), ...files().map(peakButton)),
      chart(profile, files(), offsets, goTo),
      el("p", { class: "occupancy" }, ...occupancy(stats, noun)),
    );
  };
  pane.focusChanged.on(summarize, closed);

  context.live(async (signal) => {
    const answer = await context.ask<(Counts & { function: string })[]>("pressure", null, signal);
    const peaks = ({ vgprs, sgprs }: Counts) => ({ vgprs: greatest(vgprs), sgprs: greatest(sgprs) });
    profiles = new Map(answer.map((counts) => [counts.function, { ...counts, peak: peaks(counts) }]));
    listing.redraw();
    summarize();
  });
}

function greatest(numbers: number[]): number {
  return numbers.reduce((a, b) => Math.max(a, b), 0);
}

function occupancy({ occupancy, limitedBy, excess = 0 }: Stats, noun: (file: File) => string): Child[] {
  const waves = el("b", {}, count(occupancy, "wave"));
  if (!occupancy) return ["The kernel that calls this function decides the occupancy."];
  if (!limitedBy) return [waves, ", the most that the chip allows."];
  const isLDS = limitedBy === "LDS";
  const limit = isLDS ? limitedBy : `${noun(limitedBy === "SGPRs" ? "sgprs" : "vgprs")}s`;
  if (!excess) return [waves, `, limited by the ${limit} that this chip always reserves.`];
  const fewer = el("b", {}, `${isLDS ? count(excess, "byte") : excess} fewer`);
  return [waves, `, limited by ${limit}: `, fewer, " would gain a wave."];
}

/** The whole function's pressure. Each column has the greatest count of its instructions, and a click goes there. */
function chart(profile: Profile, files: File[], offsets: number[], goTo: (offset: number) => void): SVGElement {
  const size = Math.ceil(offsets.length / maxChartColumns);
  const columns = Object.values(Object.groupBy(offsets, (_, i) => Math.floor(i / size))) as number[][];
  const top = Math.max(profile.peak.vgprs, profile.peak.sgprs, 1);
  const outline = (file: File) => {
    const steps = columns.map((column) => `V${top - greatest(column.map((offset) => profile[file][offset] ?? 0))}h1`);
    return svg("path", { class: file, d: `M0 ${top}${steps.join("")}V${top}` });
  };
  const viewBox = `0 0 ${columns.length} ${top}`;
  const element = svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, ...files.map(outline));
  element.onclick = ({ clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    goTo(offsets[Math.floor(((clientX - left) / width) * offsets.length)] ?? 0);
  };
  return element;
}
