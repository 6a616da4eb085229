// Drafts stay in the browser. A tab keeps what it shows in its session's storage. Text that the user
// has typed also goes to lasting storage, under a key of its own, so that no other tab, example or
// link overwrites it.

import type { State } from "./types";
import type { Workbench } from "./workbench";

const tabKey = "wavebolt.draft.1";
const lastingPrefix = `${tabKey}.`;
const maxLasting = 10;
const saveDelayMs = 300;

export interface Draft {
  /** Its key in lasting storage, once it has been typed in. */
  key?: string;
  saved: number;
  state: State;
}

/** Storage may be switched off, full or damaged. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function parse(text: string | null): Draft | undefined {
  const draft = attempt(() => JSON.parse(text ?? ""));
  return typeof draft?.state?.source === "string" && draft.state.panes?.length ? draft : undefined;
}

/** The lasting drafts, newest first. */
function lasting(): Draft[] {
  const entries: [string, string][] = attempt(() => Object.entries(localStorage)) ?? [];
  const drafts = entries.flatMap(([key, text]) => (key.startsWith(lastingPrefix) && parse(text)) || []);
  return drafts.sort((a, b) => b.saved - a.saved);
}

export class Drafts {
  private key?: string;
  private timer = 0;
  private lost = false;
  private workbench?: Workbench;

  /** Returns this tab's draft or, in a new tab, a copy of the latest. */
  resume(): State | undefined {
    const own = parse(attempt(() => sessionStorage.getItem(tabKey)) ?? null);
    this.key = own?.key;
    return (own ?? lasting()[0])?.state;
  }

  /** Saves the workbench shortly after each change, and as the page closes. */
  keep(workbench: Workbench): void {
    this.workbench = workbench;
    workbench.editor.edited.on(() => {
      this.key ??= lastingPrefix + Math.random().toString(36).slice(2);
    });
    workbench.changed.on(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.save(), saveDelayMs);
    });
    document.addEventListener("visibilitychange", () => this.save());
    addEventListener("beforeunload", (event) => {
      this.save();
      if (this.lost) event.preventDefault();
    });
  }

  /** The other drafts that have been typed in this browser. */
  earlier(): Draft[] {
    return lasting().filter(({ key }) => key !== this.key);
  }

  /** Sets the present draft aside, and shows an example or an earlier draft. */
  switchTo({ source, panes }: Pick<State, "source" | "panes">, key?: string): void {
    if (!this.workbench) return;
    this.save();
    this.workbench.editor.source = source;
    this.workbench.setPanes(panes);
    for (const { listing } of this.workbench.panes) listing.element.scrollTo(0, 0);
    this.key = key;
  }

  private save(): void {
    if (!this.timer || !this.workbench) return;
    clearTimeout(this.timer);
    this.timer = 0;
    const { key } = this;
    const text = JSON.stringify({ key, saved: Date.now(), state: this.workbench.state } satisfies Draft);
    this.lost = !attempt(() => sessionStorage.setItem(tabKey, text) ?? true);
    attempt(() => {
      if (!key) return;
      const isNew = !Object.hasOwn(localStorage, key);
      if (isNew) for (const old of lasting().slice(maxLasting - 1)) localStorage.removeItem(old.key ?? "");
      localStorage.setItem(key, text);
    });
  }
}
