// The pane's assembly against another pane's, or against a result that was pinned.

import { Assembly, type Row } from "../assembly";
import { el } from "../dom";
import { oncePerFrame } from "../events";
import type { ViewContext } from "../extension";
import type { Pane } from "../pane";
import type { Output } from "../types";
import { Comparison } from "./comparison";
import { button, Choice, checkbox, restore, toolbar } from "./parts";

/** A larger pin would crowd the drafts out of the browser's storage, so it lasts only as long as the page. */
const maxSavedPin = 256 << 10;

export function open(context: ViewContext): void {
  const { workbench, pane, body, closed } = context;
  const state = restore(context.saved, { against: -2, ignoreRegisters: false, pin: {} });
  let pin = restore(state.pin, { title: "", text: "", kinds: "" });
  const others = () => workbench.panes.filter((candidate) => candidate !== pane);
  const neighbour = workbench.panes[workbench.panes.indexOf(pane) - 1] ?? others()[0];
  let other = state.against === -1 ? undefined : (workbench.panes[state.against] ?? neighbour);

  const position = () => (other ? workbench.panes.indexOf(other) : -1);
  const save = () => {
    state.against = position();
    context.save({ ...state, pin: pin.text.length <= maxSavedPin ? pin : {} });
  };
  const takePin = () => {
    const { sections } = pane.assembly.output;
    const whole = (field: "text" | "kinds") => sections.map((section) => section[field]).join("");
    pin = { title: `${titleOf(pane)}, pinned`, text: whole("text"), kinds: whole("kinds") };
  };
  const compareWith = (chosen: Pane | undefined) => {
    other = chosen;
    save();
    refresh();
  };

  const comparison = new Comparison(context);
  const against = new Choice("Compare with", (id) => compareWith(others().find((found) => `${found.id}` === id)));
  const pinButton = button("Pin this result", () => {
    takePin();
    compareWith(undefined);
  });
  const note = el("span", { class: "muted" });
  const ignore = checkbox("Ignore register numbers", state.ignoreRegisters, (checked) => {
    state.ignoreRegisters = checked;
    compareWith(other);
  });
  body.append(toolbar(against.element, pinButton, ignore, note, comparison.tally), comparison.element);

  const show = () => {
    if (other && !others().includes(other)) other = others()[0];
    if (!other && !pin.title) {
      takePin();
      save();
    }

    const options = others().map((found): [string, string] => [`${found.id}`, `Against ${titleOf(found)}`]);
    against.offer(
      [...options, ["pin", pin.title ? `Against ${pin.title}` : "Against this result, pinned"]],
      `${other?.id ?? "pin"}`,
    );
    note.textContent = !other && pin.text.length > maxSavedPin ? "The pin is too large for drafts and links." : "";
    comparison.show({
      before: byFunction(new Assembly(other?.assembly.output ?? outputOf(pin), pane.state)),
      after: byFunction(pane.assembly),
      titles: [other ? `${titleOf(other)}${other.stale ? " (out of date)" : ""}` : pin.title, titleOf(pane)],
      normalize: state.ignoreRegisters ? withoutRegisterNumbers : undefined,
    });
  };
  // An edit updates both panes, mostly within one frame.
  const refresh = context.live(oncePerFrame(() => closed.aborted || show()));
  const watch = (watched: Pane) => watched.updated.on(() => watched === other && refresh(), closed);
  workbench.panes.forEach(watch);
  workbench.paneAdded.on(watch, closed);
  // A link names the other pane by its place, which changes as panes come and go.
  const rearranged = () => state.against !== position() && save();
  workbench.paneAdded.on(rearranged, closed);
  workbench.paneRemoved.on(rearranged, closed);
}

function titleOf({ state }: Pane): string {
  return `${state.chip} ${state.flags}`.trim();
}

/** Cuts the rows at each function's label. */
function byFunction(assembly: Assembly): Row[][] {
  const functions: Row[][] = [];
  for (const row of assembly.rows()) {
    if (!functions.length || (row.kind === "l" && !/^[\s.]/.test(row.text))) functions.push([]);
    functions.at(-1)?.push(row);
  }
  return functions;
}

/** A pin has no IR lines: the text that it came from has since changed. */
function outputOf({ text, kinds }: { text: string; kinds: string }): Output {
  return { sections: [{ text, kinds, sources: [] }], bases: [0], diagnostics: [] };
}

/** Keeps each register's file and width. R600's forwarded results count as registers. */
function withoutRegisterNumbers(text: string): string {
  return text
    .replace(/\b([vs])\d+\b/g, "$1")
    .replace(/\b([vs])\[(\d+):(\d+)\]/g, (_, file, first, last) => `${file}[${last - first}]`)
    .replace(/\b(?:(?:T\d+|PV)\.[XYZW]|PS)\b/g, "T")
    .replace(/\bT\d+\./g, "T.");
}
