// Turns an embedded pane into a live one. It is fetched when the reader presses Edit.

import { el, find, pageData } from "../dom";
import { toFragment } from "../fragment";
import type { Boot } from "../types";
import { Workbench } from "../workbench";

export async function edit(pane: HTMLElement): Promise<void> {
  const sheet = el("link", { rel: "stylesheet", href: new URL("playground.css", import.meta.url).href });
  await new Promise((loaded) => {
    sheet.onload = loaded;
    document.head.append(sheet);
  });

  const boot = pageData<Boot>(pane);
  const still = find(".wb-body", pane);
  const active = [...still.querySelectorAll("[role=tab]")].findIndex((tab) => tab.ariaSelected === "true");
  const root = el("div", { class: "workbench" });
  root.style.height = `${Math.max(still.offsetHeight, 320)}px`;
  still.replaceWith(root);

  const state = { ...boot.state, layout: { arrangement: "tabs" as const, split: 50, active } };
  const workbench = new Workbench(root, boot, state);
  workbench.start(state, []);
  workbench.editor.view.focus();

  // The link is kept current, rather than made on a click, so that it can be opened in any way.
  const open = find<HTMLAnchorElement>(".wb-open", pane);
  let latest = 0;
  workbench.changed.on(async () => {
    const version = ++latest;
    const fragment = await toFragment({ ...workbench.state, layout: boot.state.layout });
    if (version === latest) open.href = `/${fragment}`;
  });
}
