// Drafts stay in the browser. Each tab keeps its own, and a new tab starts from the latest of any.

import type { State } from "./types";
import type { Workbench } from "./workbench";

const draftKey = "wavebolt.draft.1";
const displacedKey = "wavebolt.displaced.1";
const saveDelayMs = 300;

function read(storage: () => Storage, key: string): State | undefined {
  try {
    const state = JSON.parse(storage().getItem(key) ?? "null");
    return typeof state?.source === "string" && state.panes?.length ? state : undefined;
  } catch {
    return undefined;
  }
}

/** Reports whether the browser took it: storage may be full or switched off. */
function write(storage: () => Storage, key: string, state: State): boolean {
  try {
    storage().setItem(key, JSON.stringify(state));
    return true;
  } catch {
    return false;
  }
}

const tab = () => sessionStorage;
const browser = () => localStorage;

export function loadDraft(): State | undefined {
  return read(tab, draftKey) ?? read(browser, draftKey);
}

/** The draft that an example or an edited link last took the place of. */
export function loadDisplaced(): State | undefined {
  return read(browser, displacedKey);
}

export function displace(state: State | undefined): void {
  if (state) write(browser, displacedKey, state);
}

/** Saves the workbench shortly after each change, and as the page closes. */
export function keepDraft(workbench: Workbench): void {
  let timer = 0;
  let lost = false;
  const save = () => {
    clearTimeout(timer);
    timer = 0;
    const { state } = workbench;
    write(browser, draftKey, state);
    lost = !write(tab, draftKey, state);
  };
  workbench.changed.on(() => {
    clearTimeout(timer);
    timer = setTimeout(save, saveDelayMs);
  });
  document.addEventListener("visibilitychange", () => timer && save());
  addEventListener("beforeunload", (event) => {
    if (timer) save();
    if (lost) event.preventDefault();
  });
}
