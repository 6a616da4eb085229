// Getting text in and out: files, the clipboard, and a pasted test.

import { el } from "../dom";
import type { Page } from "../extension";
import type { Pane } from "../pane";
import type { Workbench } from "../workbench";
import { checksView } from "./registry";
import { panesFor, type RunLine } from "./runlines";

/** The name of the file last opened, without its extension, for downloads. */
let stem = "kernel";

export function pickFile(page: Page): void {
  const input: HTMLInputElement = el("input", {
    type: "file",
    accept: ".ll,text/plain",
    onchange: () => input.files?.[0] && openFile(page, input.files[0]),
  });
  input.click();
}

/** Shows a file in place of the source, which stays among the drafts. */
export async function openFile(page: Page, file: File): Promise<void> {
  const { workbench, drafts, report } = page;
  try {
    const source = await textOf(file, workbench.boot.maxSourceBytes);
    stem = file.name.replace(/\.[^.]*$/, "") || stem;
    drafts.switchTo({ source, panes: workbench.panes.map((pane) => pane.state) });
    if (source.includes("RUN:")) await adoptTest(page);
  } catch (error) {
    report(error);
  }
}

async function textOf(file: File, limit: number): Promise<string> {
  if (file.size > limit) throw new Error(`the file ${file.name} is larger than the limit of ${limit >> 20} MiB`);
  const text = await file.text();
  if (!text.includes("\0")) return text;
  const cause = text.startsWith("BC") ? "is bitcode: llvm-dis turns it into text" : "is not text in UTF-8";
  throw new Error(`the file ${file.name} ${cause}`);
}

/** Gives each RUN line of the source a pane, and opens the checks. */
export async function adoptTest({ workbench, dock }: Page): Promise<void> {
  const [first] = workbench.panes;
  if (!first) return;
  const lines = await workbench.connection.ask<RunLine[]>("checks", first.target).catch((error) => {
    if (error instanceof DOMException) return []; // the text has changed again
    throw error;
  });
  if (!lines[0]?.line) return;
  workbench.setPanes(panesFor(lines, workbench));
  if (!workbench.panes.some((pane) => dock.isOpen(checksView, pane))) dock.toggle(checksView, first);
}

/** Copies what the pane shows. */
export async function copyAssembly({ assembly, element }: Pane): Promise<void> {
  if (!navigator.clipboard)
    throw new Error("the browser keeps the clipboard from pages that are not served over HTTPS");
  await navigator.clipboard.writeText(assembly.text());
  const toast: HTMLElement = el(
    "p",
    { class: "toast", role: "status", onanimationend: () => toast.remove() },
    "Copied",
  );
  element.append(toast);
}

/** Saves the whole assembly, whatever the filters, so that an assembler accepts it. */
export function downloadAssembly({ assembly, state }: Pane): void {
  download(`${stem}.${state.chip}.s`, assembly.output.sections.map(({ text }) => text).join(""));
}

export function downloadSource({ editor }: Workbench): void {
  download(`${stem}.ll`, editor.source);
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  el("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
