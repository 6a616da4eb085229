// The function at the cursor after each pass, beside what it was before.

import { el } from "../dom";
import type { ViewContext } from "../extension";
import { assemblyGrammar, highlight, irGrammar } from "../syntax";
import type { Output } from "../types";
import { Comparison } from "./comparison";
import { functionChoice, noCode, Picker, restore, signed, toolbar, unfiltered } from "./parts";

interface Pass {
  name: string;
  instructions: number;
  changed: boolean;
}

interface Answer {
  passes: Pass[];
  chosen: number;
  before: Output;
  after: Output;
}

export function open(context: ViewContext): void {
  const { pane, body, closed } = context;
  const state = restore(context.saved, { pass: "" });
  let passes: Pass[] = [];
  let shown = "";

  const comparison = new Comparison(context);
  const picker = new Picker("Passes", (index) => {
    state.pass = passes[index]?.name ?? "";
    context.save(state);
    refresh();
  });
  const content = el("div", { class: "split" }, picker.element, comparison.element);
  const empty = noCode();
  body.append(toolbar(functionChoice(context), comparison.tally), content, empty);
  empty.hidden = true;

  const refresh = context.live(async (signal) => {
    const name = pane.focused?.name;
    content.hidden = comparison.tally.hidden = name === undefined;
    empty.hidden = !content.hidden;
    if (name === undefined) return;
    const answer = await context.ask<Answer>("passes", { function: name, pass: state.pass }, signal);
    const { chosen } = answer;
    passes = answer.passes;
    picker.show(
      passes.map((pass, i) => item(pass, passes[i - 1])),
      chosen,
    );
    const pass = passes[chosen]?.name;
    comparison.show({
      before: [unfiltered(answer.before).rows()],
      after: [unfiltered(answer.after).rows()],
      titles: ["Before", `After ${pass}`],
      highlight: highlightEither,
    });
    if (shown !== `${name} ${pass}`) comparison.scrollToTop();
    shown = `${name} ${pass}`;
  });
  pane.focusChanged.on(refresh, closed);
}

/** IR is indented with spaces, and machine code with a tab. */
function highlightEither(line: string): (Node | string)[] {
  return highlight(line, line.startsWith("\t") ? assemblyGrammar : irGrammar);
}

function item({ name, instructions, changed }: Pass, previous: Pass | undefined): HTMLElement {
  const growth = previous ? instructions - previous.instructions : 0;
  const idle = previous && !changed;
  return el(
    "div",
    { class: idle ? "idle" : "", title: idle ? "Changed nothing" : `Leaves ${instructions} instructions` },
    el("span", { class: "name" }, name),
    growth !== 0 && el("small", {}, signed(growth)),
    !idle && el("span", { class: "figure" }, `${instructions}`),
  );
}
