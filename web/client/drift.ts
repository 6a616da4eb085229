import { Assembly } from "./assembly";
import { openDialog } from "./dialog";
import { showDiff } from "./diff";
import { el } from "./dom";
import type { Boot } from "./types";

/** Shows what a link stored beside what today's compiler gives. */
export function showDrift({ state, outputs, drift }: Boot): void {
  const comparisons = el("div", { class: "drift" });
  const dialog = openDialog("What has changed since this link was made", "wide", comparisons);
  for (const { pane, output } of drift?.panes ?? []) {
    const host = el("div", { class: "diff" });
    const chip = state.panes[pane]?.chip;
    const sides = el(
      "div",
      { class: "diff-sides" },
      el("h3", {}, `${chip}, as shared`),
      el("h3", {}, `${chip}, today`),
    );
    comparisons.append(sides, host);
    const text = (side = output) => new Assembly(side, { directives: true }).text();
    const view = showDiff(host, text(), text(outputs[pane]));
    dialog.addEventListener("close", () => view.destroy());
  }
}
