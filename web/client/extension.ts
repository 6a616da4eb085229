// How the playground is extended. views/registry.ts lists the views and commands; each one's code is a
// module that is fetched when first used.
//
// A view reaches the page through its context:
//   workbench.editor      source, selection, goTo, setMarks(closed, …), and the CodeMirror view
//   workbench             panes, setPanes; light, reveal, lit and litChanged for the line mapping
//   pane                  target, chip, assembly (the result through the filters), focused, stale, updated
//   pane.listing          gutters, rowClasses, hovered, cursorMoved, painted, reveal, moveCursor, redraw
// Every hook takes the signal `closed`, and is removed with the view.

import type { Target } from "./connection";
import type { Dock } from "./dock";
import type { Drafts } from "./drafts";
import type { Pane } from "./pane";
import type { Workbench } from "./workbench";

export interface ViewEntry {
  /** Names the view in drafts and permalinks, so it never changes. */
  id: string;
  title: string;
  /** One line for the menu. */
  description: string;
  /** A tab of the dock under the panes, or a strip inside its own pane. */
  place: "dock" | "pane";
  load(): Promise<{ open(context: ViewContext): void }>;
}

export interface ViewContext {
  readonly workbench: Workbench;
  /** The pane that the view was opened from. */
  readonly pane: Pane;
  /** The view's own element, to fill. */
  readonly body: HTMLElement;
  /** Aborts when the view closes. */
  readonly closed: AbortSignal;
  /** What the view last saved, or null. It may come from anyone's link, so check its shape. */
  readonly saved: unknown;

  /** Keeps a JSON value in the draft and in permalinks. */
  save(state: unknown): void;

  /** Calls the row of that name in handlers/views.go, on the current text and, unless told otherwise, this pane's target. */
  ask<Result>(name: string, args?: unknown, signal?: AbortSignal, target?: Target): Promise<Result>;

  /**
   * Calls refresh now and whenever the pane has a new result, aborting the call before. An error that it
   * throws is shown above the body. Returns a function that refreshes on demand. Unless told otherwise,
   * it does nothing while the pane has no code for the current text.
   */
  live(refresh: (signal: AbortSignal) => void | Promise<void>, options?: { withoutCode: boolean }): () => void;
}

/** The playground, as commands see it. */
export interface Page {
  readonly workbench: Workbench;
  readonly dock: Dock;
  readonly drafts: Drafts;
  /** Shows an error in a banner. */
  report(error: unknown): void;
}

/** An item of the menu of the editor or of each pane. */
export interface Command<Subject> {
  title: string;
  run(page: Page, subject: Subject): void;
}
