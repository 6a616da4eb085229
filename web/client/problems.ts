import { el } from "./dom";
import type { Editor } from "./editor";
import type { Pane } from "./pane";
import type { Diagnostic } from "./types";

const maxListed = 100;
const rank = { error: 0, warning: 1, note: 2 };

interface Problem extends Diagnostic {
  chips: string[];
}

/** Merges what the reader and the panes say about the source. A message that several chips give appears once. */
function gather(parse: Diagnostic[], panes: Pane[]): Problem[] {
  const problems = new Map<string, Problem>();
  const add = (diagnostic: Diagnostic, chips: string[]) => {
    const key = `${diagnostic.line}:${diagnostic.column}:${diagnostic.message}`;
    problems.set(key, { ...diagnostic, chips: [...new Set([...(problems.get(key)?.chips ?? []), ...chips])] });
  };
  for (const diagnostic of parse) add(diagnostic, []);
  for (const pane of panes) {
    // The pane itself shows the rest.
    const aboutSource = pane.diagnostics.filter(({ line, severity }) => line > 0 || severity === "note");
    if (!pane.stale) for (const diagnostic of aboutSource) add(diagnostic, [pane.state.chip]);
  }
  return [...problems.values()]
    .sort((a, b) => rank[a.severity] - rank[b.severity] || a.line - b.line)
    .slice(0, maxListed);
}

/** The list of errors, warnings and notes under the editor. */
export class Problems {
  readonly element = el("div", { class: "problems", role: "log", "aria-label": "Problems", hidden: true });
  private shown = "[]";

  constructor(private readonly editor: Editor) {}

  show(parse: Diagnostic[], panes: Pane[]): void {
    const problems = gather(parse, panes);
    this.editor.showDiagnostics(problems);
    const key = JSON.stringify(problems);
    if (key === this.shown) return;
    this.shown = key;
    this.element.hidden = !problems.length;
    this.element.replaceChildren(...problems.map((problem) => this.entry(problem)));
  }

  private entry({ severity, line, column, message, hint, chips }: Problem): HTMLElement {
    const unnamed = chips.filter((chip) => !message.includes(chip)).join(", ");
    return el(
      "button",
      { type: "button", class: `problem ${severity}`, onclick: () => line && this.editor.goTo(line, column) },
      el(
        "span",
        { class: "where" },
        line ? `${severity} at ${column ? `${line}:${column}` : `line ${line}`}` : severity,
      ),
      el("span", {}, message, unnamed && el("span", { class: "chips" }, unnamed), hint && el("small", {}, hint)),
    );
  }
}
