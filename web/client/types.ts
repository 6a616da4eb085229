// The shapes that the server sends and stores. Package sessions defines them.

export interface PaneState {
  chip: string;
  flags: string;
  directives?: boolean;
  comments?: boolean;
  /** The open views by id, each with whatever it last saved. */
  views?: Record<string, unknown>;
}

export type Arrangement = "grid" | "columns" | "tabs";

export interface LayoutState {
  arrangement?: Arrangement;
  /** The editor's share of the width, in percent. */
  split?: number;
  /** The pane in front, when they are tabs. */
  active?: number;
  /** The id of the docked view in front. */
  view?: string;
}

/** A run of source lines, counted from 1, both ends included. */
export interface LineRange {
  first: number;
  last: number;
}

export interface State {
  source: string;
  panes: PaneState[];
  layout: LayoutState;
  selection?: LineRange;
}

export interface Diagnostic {
  severity: "note" | "warning" | "error";
  line: number;
  column: number;
  length: number;
  message: string;
  hint?: string;
}

export interface Stats {
  instructions: number;
  codeBytes: number;
  vgprs: number;
  sgprs: number;
  ldsBytes: number;
  scratchBytes: number;
  occupancy: number;
  limitedBy?: string;
  excess?: number;
  aluGroups?: number;
  aluSlots?: number;
}

/** One function's assembly, or the text between two. It is the same wherever the function moves to. */
export interface Section {
  name?: string;
  /** How many IR lines the function takes. */
  span?: number;
  stats?: Stats;
  text: string;
  /** A letter for each line: instruction, label, directive or comment. */
  kinds: string;
  /** For each line, the IR lines that it came from, counted from the section's base. */
  sources: number[][];
}

export interface Output {
  sections: Section[];
  /** For each section, the IR line on which its function is defined. */
  bases: number[];
  diagnostics: Diagnostic[];
  /** Nothing was compiled, for the reason that the diagnostics give. */
  failed?: boolean;
}

export interface Chip {
  name: string;
  family: string;
  arch: "amdgcn" | "r600";
  featured: boolean;
}

/** What the server writes into a page for its script. */
export interface Boot {
  state: State;
  outputs: Output[];
  chips: Chip[];
  maxPanes: number;
  maxSourceBytes: number;
  /** The state came from the URL, and wins over a draft. */
  linked?: boolean;
  /** What a link stored, where today's compiler gives other code. */
  drift?: { compiler: string; panes: { pane: number; output: Output }[] };
}
