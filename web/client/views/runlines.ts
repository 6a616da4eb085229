// What the server says of a test; see sessions/explain/checks.go.

import type { PaneState } from "../types";
import type { Workbench } from "../workbench";

type Target = Pick<PaneState, "chip" | "flags">;

export const verdicts = ["unreached", "passed", "failed"] as const;

export interface Check {
  line: number;
  verdict: 0 | 1 | 2;
  /** A line of the unfiltered assembly, from 1. */
  match?: number;
}

export interface Quote {
  line: number;
  text: string;
}

export interface Failure {
  line: number;
  directive: string;
  message: string;
  expected: string;
  variables?: { Name: string; Value: string }[];
  found?: Quote;
  nearest?: Quote;
  from?: Quote;
}

export interface RunLine {
  /** 0 for CHECK lines that have no RUN line. */
  line: number;
  text: string;
  unsupported?: string;
  target: Target;
  prefixes?: string[];
  passed: boolean;
  errors?: string[];
  checks?: Check[];
  failures?: Failure[];
}

/** Whether a RUN line compiles as a pane does. */
export function runs({ target }: Pick<RunLine, "target">, { chip, flags }: Target): boolean {
  return target.chip === chip && target.flags.trim() === flags.trim();
}

/** A pane for each distinct RUN line that can be run, as far as there is room. */
export function panesFor(lines: RunLine[], { boot }: Workbench): Target[] {
  const distinct = lines.filter(
    (line) => !line.unsupported && lines.find((other) => runs(other, line.target)) === line,
  );
  return distinct.slice(0, boot.maxPanes).map(({ target }) => target);
}
