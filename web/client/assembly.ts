import type { Output, PaneState, Section } from "./types";

export type Filters = Pick<PaneState, "directives" | "comments">;

/** One line of assembly that passes the filters. */
export interface Row {
  /** Its place in the unfiltered listing, from 0: the index in compiler.Result.Lines. */
  index: number;
  text: string;
  /** Instruction, label, directive or comment. */
  kind: "i" | "l" | "d" | "c";
  /** The IR lines that it came from, the chief one first. */
  sources: number[];
  section: Section;
  /** Its place in its section, from 0. */
  offset: number;
}

/** What is worked out about a section once. An edit leaves most sections as they were. */
interface Digest {
  lines?: string[];
  mapped: Set<number>;
  /** The offsets of the lines shown, for each setting of the filters. */
  shown: number[][];
}

const digests = new WeakMap<Section, Digest>();

function digest(section: Section): Digest {
  let known = digests.get(section);
  if (!known) {
    known = { mapped: new Set(), shown: [] };
    for (const lines of section.sources) for (const line of lines) known.mapped.add(line);
    digests.set(section, known);
  }
  return known;
}

function shownOffsets(section: Section, { directives, comments }: Filters): number[] {
  const { shown } = digest(section);
  const setting = (directives ? 1 : 0) + (comments ? 2 : 0);
  if (shown[setting]) return shown[setting];
  const offsets: number[] = [];
  for (let offset = 0; offset < section.kinds.length; offset++) {
    const kind = section.kinds[offset];
    if (kind === "d" ? directives : kind !== "c" || comments) offsets.push(offset);
  }
  shown[setting] = offsets;
  return offsets;
}

interface Placed {
  section: Section;
  base: number;
  offsets: number[];
  firstRow: number;
  firstIndex: number;
}

/** An output seen through filters, as numbered rows. Making one costs nothing for each line. */
export class Assembly {
  readonly length: number = 0;
  private readonly placed: Placed[] = [];

  constructor(
    readonly output: Output = { sections: [], bases: [], diagnostics: [] },
    filters: Filters = {},
  ) {
    let firstIndex = 0;
    for (const [i, section] of output.sections.entries()) {
      const offsets = shownOffsets(section, filters);
      this.placed.push({ section, base: output.bases[i] ?? 0, offsets, firstRow: this.length, firstIndex });
      this.length += offsets.length;
      firstIndex += section.kinds.length;
    }
  }

  /** Returns the rows from first up to end. */
  rows(first = 0, end = this.length): Row[] {
    const rows: Row[] = [];
    for (const { section, base, offsets, firstRow, firstIndex } of this.placed) {
      if (firstRow >= end) break;
      if (firstRow + offsets.length <= first) continue;
      const known = digest(section);
      known.lines ??= section.text.split("\n");
      for (const offset of offsets.slice(Math.max(first - firstRow, 0), end - firstRow)) {
        const sources = section.sources[offset]?.map((line) => line + base) ?? [];
        const kind = section.kinds[offset] as Row["kind"];
        rows.push({ index: firstIndex + offset, text: known.lines[offset] ?? "", kind, sources, section, offset });
      }
    }
    return rows;
  }

  text(): string {
    return this.rows()
      .map((row) => `${row.text}\n`)
      .join("");
  }

  /** The first row that came from any of the IR lines, or -1. */
  firstRowFrom(lines: ReadonlySet<number>): number {
    for (const { section, base, offsets, firstRow } of this.placed) {
      const row = offsets.findIndex((offset) => section.sources[offset]?.some((line) => lines.has(line + base)));
      if (row >= 0) return firstRow + row;
    }
    return -1;
  }

  /** The row that shows a line of the unfiltered listing, or else the next one shown. */
  rowOfIndex(index: number): number {
    const home = this.placed.findLast((placed) => placed.firstIndex <= index);
    return home ? home.firstRow + home.offsets.filter((offset) => home.firstIndex + offset < index).length : 0;
  }

  /** The function that holds an IR line, or else the one before it, or else the first. */
  functionAt(line: number): Section | undefined {
    const holder = this.placed.findLast(({ section, base }) => section.stats && base <= line);
    return holder?.section ?? this.output.sections.find((section) => section.stats);
  }

  /** Sets mapped[line] for each IR line that gave code. */
  markSources(mapped: Uint8Array): void {
    for (const { section, base } of this.placed) for (const line of digest(section).mapped) mapped[line + base] = 1;
  }
}
