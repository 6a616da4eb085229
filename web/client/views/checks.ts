// A test's RUN lines and the verdict on each of its CHECK lines.

import { type Child, el, icon, sentence } from "../dom";
import type { ViewContext } from "../extension";
import type { Mark } from "../marks";
import { attachMenu } from "../menu";
import type { Pane } from "../pane";
import { highlightAssembly } from "../syntax";
import { assemblyOf, button, count, mappedListing, Picker, placeholder, restore, toolbar } from "./parts";
import { type Check, type Failure, panesFor, type Quote, type RunLine, runs, verdicts } from "./runlines";

const symbols = { passed: "✓", failed: "✗", unreached: "–", unsupported: "?" };
type Status = keyof typeof symbols;

export function open(context: ViewContext): void {
  new ChecksView(context);
}

class ChecksView {
  private readonly state;
  private lines: RunLine[] = [];
  private chosen?: RunLine;
  /** For each pane, the lines of its assembly that the lit CHECK lines matched. */
  private matched = new Map<Pane, Set<number>>();

  private readonly summary = el("span", { class: "verdict", role: "status" });
  private readonly problem = el("span", { class: "failed" });
  private readonly openPanes = button("Open RUN lines as panes", () => this.showPanes());
  private readonly picker = new Picker("RUN lines", (index) => this.choose(index));
  private readonly reasons = el("div", { class: "reasons" });
  private readonly listing;
  private readonly content;
  private readonly empty = placeholder(
    "This source has no RUN or CHECK lines",
    "Paste one of LLVM’s tests to run it here, or write CHECK lines from a pane’s assembly.",
  );

  constructor(private readonly context: ViewContext) {
    const { workbench, body, closed } = context;
    this.state = restore(context.saved, { run: -1 });
    this.listing = mappedListing(context, "CHECK lines");
    this.listing.highlight = highlightDirective;
    this.listing.gutters.on(({ index }) => symbol(statusOf(this.chosen?.checks?.[index])));
    this.listing.followed.on(({ index }) => this.showMatch(this.chosen, this.chosen?.checks?.[index]?.match));

    const write = button("Write CHECK lines");
    write.append(icon("down"));
    attachMenu(write, () => [
      workbench.panes.map((pane) => ({
        title: `From ${pane.state.chip}`,
        description: pane.state.flags,
        run: () => this.write(pane),
      })),
    ]);
    const detail = el("div", { class: "detail" }, this.reasons, this.listing.element);
    this.content = el("div", { class: "split" }, this.picker.element, detail);
    this.content.hidden = this.empty.hidden = this.openPanes.hidden = true;
    const actions = el("span", { class: "end" }, this.openPanes, write);
    body.append(toolbar(this.summary, this.problem, actions), this.content, this.empty);

    const markMatches = (pane: Pane) => {
      pane.listing.rowClasses.on(({ index }) => (this.matched.get(pane)?.has(index + 1) ? "matched" : ""), closed);
      closed.addEventListener("abort", pane.listing.redraw);
    };
    workbench.panes.forEach(markMatches);
    workbench.paneAdded.on(markMatches, closed);
    workbench.litChanged.on(() => this.light(), closed);
    workbench.editor.followed.on(() => this.follow(), closed);
    context.live(async (signal) => this.show(await context.ask("checks", null, signal)), { withoutCode: true });
  }

  private paneOf(line: Pick<RunLine, "target"> | undefined): Pane | undefined {
    return this.context.workbench.panes.find(({ state }) => line && runs(line, state));
  }

  private show(lines: RunLine[]): void {
    const { workbench, pane, closed } = this.context;
    this.lines = lines;
    this.problem.textContent = "";
    this.content.hidden = !lines.length;
    this.empty.hidden = !this.content.hidden;
    this.openPanes.hidden = panesFor(lines, workbench).every((target) => this.paneOf({ target }));
    this.summarize();

    const failing = lines.find((line) => statusOfRun(line) === "failed");
    const chosen = lines[this.state.run] ?? failing ?? lines.find((line) => runs(line, pane.state)) ?? lines[0];
    this.picker.show(lines.map(item), lines.indexOf(chosen as RunLine));
    this.showRun(chosen);
    workbench.editor.setMarks(closed, this.marks());
    this.light();
  }

  private summarize(): void {
    const tally = (status: Status) => this.lines.filter((line) => statusOfRun(line) === status).length;
    const [passed, failed, unsupported] = [tally("passed"), tally("failed"), tally("unsupported")];
    const status = failed ? "failed" : unsupported ? "unsupported" : "passed";
    const text = this.lines[0]?.line
      ? `${passed} of ${count(this.lines.length, "RUN line")} ${passed === 1 || this.lines.length === 1 ? "passes" : "pass"}`
      : `The CHECK lines ${failed ? "fail" : "pass"}`;
    this.summary.hidden = !this.lines.length;
    this.summary.className = `verdict ${status}`;
    this.summary.replaceChildren(symbol(status), text, unsupported ? `, ${unsupported} unsupported` : "");
  }

  private choose(index: number): void {
    this.state.run = index;
    this.context.save(this.state);
    this.showRun(this.lines[index]);
    this.listing.element.scrollTo(0, 0);
    this.bringForward(this.paneOf(this.chosen));
  }

  private bringForward(pane: Pane | undefined): void {
    const { layout, panes } = this.context.workbench;
    if (pane?.element.hidden) layout.set({ active: panes.indexOf(pane) });
  }

  private showRun(line: RunLine | undefined): void {
    const { doc } = this.context.workbench.editor.view.state;
    this.chosen = line;
    const written = (check: Check) => doc.line(check.line).text.replace(/^\s*;+\s*/, "");
    this.listing.assembly = assemblyOf(
      line?.checks?.map((check) => ({ text: written(check), kind: "i", sources: [check.line] })) ?? [],
    );
    this.listing.redraw();
    const reason = (status: Status, text: string) => el("div", { class: `reason ${status}` }, el("p", {}, text));
    this.reasons.replaceChildren(
      line?.text ? el("code", { class: "command" }, line.text) : "",
      line?.unsupported ? reason("unsupported", `Not run: ${line.unsupported}.`) : "",
      ...(line?.errors ?? []).map((error) => reason("failed", sentence(error))),
      ...(line?.failures ?? []).map((failure) => this.explain(line, failure)),
    );
  }

  private explain(line: RunLine | undefined, failure: Failure): HTMLElement {
    const { directive, message, expected, variables, found, nearest, from } = failure;
    const row = (title: string, ...content: Child[]) => [el("dt", {}, title), el("dd", {}, ...content)];
    const code = (text: string) => el("code", {}, ...highlightAssembly(text));
    const quoted = (title: string, quote?: Quote) => {
      if (!quote?.text) return [];
      const onclick = () => this.showMatch(line, quote.line, true);
      return row(title, el("button", { type: "button", title: "Show in the pane", onclick }, code(quote.text)));
    };
    const values = variables?.map(({ Name, Value }) => el("code", { class: "variable" }, `${Name} = ${Value}`));
    const onclick = () => this.context.workbench.editor.goTo(failure.line);
    return el(
      "div",
      { class: "reason failed" },
      el(
        "p",
        {},
        failure.line > 0 && el("button", { type: "button", onclick }, `Line ${failure.line}`),
        `${directive}: ${message}`,
      ),
      el(
        "dl",
        {},
        ...(expected ? row(directive.endsWith("-NOT") ? "Excluded" : "Expected", code(expected)) : []),
        ...quoted("Found", found),
        ...quoted("Nearest", nearest),
        ...(values ? row("Where", ...values) : []),
        ...quoted("Searched from", found ? undefined : from),
      ),
    );
  }

  /** One mark for each RUN and CHECK line. A CHECK line that several RUN lines share gets the worst verdict. */
  private marks(): Mark[] {
    const outcomes = this.lines.flatMap((run) => [
      { line: run.line, run, status: statusOfRun(run), match: 0 },
      ...(run.checks ?? []).map((check) => ({ ...check, run, status: statusOf(check) })),
    ]);
    return [...Map.groupBy(outcomes, ({ line }) => line)].flatMap(([line, group]) => {
      const having = (status: Status) => group.find((outcome) => outcome.status === status);
      const worst = having("failed") ?? having("unreached") ?? group[0];
      if (!worst) return [];
      const { status, run, match } = worst;
      const title = group.map((outcome) => `${outcome.run.target.chip} ${outcome.status}`.trim()).join(", ");
      const onclick = () => {
        this.picker.mark(this.lines.indexOf(run), true);
        this.choose(this.lines.indexOf(run));
        this.showMatch(run, match, true);
      };
      const sign = { text: symbols[status], class: `badge ${status}`, title, onclick };
      return { line, lineClass: status === "failed" ? "check-failed" : undefined, sign };
    });
  }

  /** The lines of assembly that a RUN line's checks on some IR lines matched, or came nearest to. */
  private matchesOf(run: RunLine, lines: ReadonlySet<number>): number[] {
    const matches = run.checks?.flatMap(({ line, match }) => (lines.has(line) && match) || []) ?? [];
    return matches.concat(run.failures?.flatMap(({ line, nearest }) => (lines.has(line) && nearest?.line) || []) ?? []);
  }

  private light(): void {
    const { lit, panes } = this.context.workbench;
    const of = ({ state }: Pane) => this.lines.flatMap((run) => (runs(run, state) ? this.matchesOf(run, lit) : []));
    this.matched = new Map(panes.map((pane) => [pane, new Set(of(pane))]));
    for (const { listing } of panes) listing.redraw();
  }

  private follow(): void {
    for (const [{ listing, assembly }, [first]] of this.matched)
      if (first) listing.reveal(assembly.rowOfIndex(first - 1));
  }

  /** Scrolls a RUN line's pane to a line of its assembly, through any filter that hides it. */
  private showMatch(run: RunLine | undefined, number = 0, andMark = false): void {
    const pane = this.paneOf(run);
    if (!pane || !number) return;
    this.bringForward(pane);
    const kind = pane.assembly.output.sections.map(({ kinds }) => kinds).join("")[number - 1];
    if (kind === "d") pane.configure({ directives: true });
    if (kind === "c") pane.configure({ comments: true });
    // A pane that has just come forward must be measured first.
    requestAnimationFrame(() =>
      setTimeout(() => {
        pane.listing.reveal(pane.assembly.rowOfIndex(number - 1));
        if (andMark) this.matched.set(pane, new Set([number]));
        pane.listing.redraw();
      }),
    );
  }

  private showPanes(): void {
    const { workbench } = this.context;
    workbench.setPanes(panesFor(this.lines, workbench));
  }

  private async write(pane: Pane): Promise<void> {
    const { workbench, ask, closed } = this.context;
    try {
      workbench.editor.source = await ask<string>("write checks", null, closed, pane.target);
    } catch (error) {
      if (!(error instanceof DOMException)) this.problem.textContent = sentence(error);
    }
  }
}

function statusOf(check: Check | undefined): Status {
  return verdicts[check?.verdict ?? 0];
}

function statusOfRun({ unsupported, passed }: RunLine): Status {
  return unsupported ? "unsupported" : passed ? "passed" : "failed";
}

function symbol(status: Status): HTMLElement {
  return el("span", { class: `badge ${status}`, role: "img", "aria-label": status }, symbols[status]);
}

function item(run: RunLine): HTMLElement {
  const { line, target, prefixes, checks = [], unsupported } = run;
  const passed = checks.filter((check) => statusOf(check) === "passed").length;
  return el(
    "div",
    { title: run.text },
    symbol(statusOfRun(run)),
    el("span", { class: "name" }, unsupported ? `Line ${line}` : target.chip, el("small", {}, prefixes?.join(", "))),
    checks.length > 0 && el("span", { class: "figure" }, `${passed}/${checks.length}`),
  );
}

function highlightDirective(line: string): (Node | string)[] {
  const [, directive, pattern = line] = line.match(/^([^:]*:\s*)(.*)/) ?? [];
  return [el("span", { class: "tok-comment" }, directive), ...highlightAssembly(pattern)];
}
