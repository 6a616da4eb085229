// The views and commands of the playground; see extension.ts. This file is part of the first page's
// script, so it reaches the code of each with import().

import type { Command, Page, ViewEntry } from "../extension";
import type { Pane } from "../pane";

export const checksView: ViewEntry = {
  id: "checks",
  title: "Checks",
  description: "Run a test’s RUN and CHECK lines, or write them",
  place: "dock",
  load: () => import("./checks"),
};

export const views: ViewEntry[] = [
  {
    id: "run",
    title: "Run",
    description: "Run a kernel, and step through a wave",
    place: "dock",
    load: () => import("./run"),
  },
  {
    id: "diff",
    title: "Diff",
    description: "Compare with another pane or an earlier result",
    place: "dock",
    load: () => import("./diff"),
  },
  {
    id: "passes",
    title: "Passes",
    description: "What each pass changes in a function",
    place: "dock",
    load: () => import("./passes"),
  },
  {
    id: "graph",
    title: "Control flow",
    description: "The graph of blocks, and which values diverge",
    place: "dock",
    load: () => import("./graph"),
  },
  {
    id: "pressure",
    title: "Register pressure",
    description: "Live registers, and what limits occupancy",
    place: "pane",
    load: () => import("./pressure"),
  },
  checksView,
];

const files = () => import("./files");

const jump = {
  title: "Jump to a function…",
  run: (page: Page) => import("./jump").then((module) => module.jump(page.workbench), page.report),
};

const openFile = {
  title: "Open a file…",
  run: (page: Page) => files().then((module) => module.pickFile(page), page.report),
};

export const paneCommands: Command<Pane>[] = [
  {
    title: "Copy assembly",
    run: (page, pane) =>
      files()
        .then((module) => module.copyAssembly(pane))
        .catch(page.report),
  },
  {
    title: "Download assembly",
    run: (page, pane) => files().then((module) => module.downloadAssembly(pane), page.report),
  },
  jump,
];

export const sourceCommands: Command<void>[] = [
  openFile,
  {
    title: "Download the IR",
    run: (page) => files().then((module) => module.downloadSource(page.workbench), page.report),
  },
  jump,
];

/** Sets up what needs no opening. It is called once, before the first pane is added. */
export function install(page: Page): void {
  const { workbench, report } = page;
  workbench.paneAdded.on((pane) => {
    const approached = new AbortController();
    const load = () => {
      approached.abort();
      import("./help").then((module) => module.attachHelp(workbench, pane), report);
    };
    for (const type of ["pointerenter", "focus"]) {
      pane.listing.element.addEventListener(type, load, { signal: approached.signal });
    }
  });

  workbench.editor.view.contentDOM.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const isWholeTest = pasted.includes("RUN:") && 2 * pasted.length > workbench.editor.view.state.doc.length;
    if (!isWholeTest) return;
    files()
      .then((module) => module.adoptTest(page))
      .catch(report);
  });

  addEventListener("keydown", (event) => {
    const command = { o: openFile, p: jump }[event.key];
    if (!command || event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey)
      return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) command.run(page);
  });

  acceptDrops(page);
}

/** Takes a dropped file before the editor can, which would insert it at the pointer. */
function acceptDrops(page: Page): void {
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    const [file] = event.type === "drop" ? event.dataTransfer.files : [];
    if (file) files().then((module) => module.openFile(page, file), page.report);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { capture: true });
}
