// The script of an embedded or rendered pane. The server's HTML is readable as it stands; this adds
// colour, the mapping, tabs and the frame's height.

import { arrowThroughTabs, el, find, markTab, request, sentence } from "../dom";
import { highlight, highlightAssembly, irGrammar } from "../syntax";
import type { FromPane, ToPane } from "./messages";

function all(root: ParentNode, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

/** Colours each row when it first comes into view. */
function colour(pane: HTMLElement): void {
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      observer.unobserve(target);
      const code = find("code", target);
      const text = code.textContent;
      code.replaceChildren(...(target.closest(".wb-source") ? highlight(text, irGrammar) : highlightAssembly(text)));
    }
  });
  for (const row of all(pane, ".wb-row")) observer.observe(row);
}

function followMapping(pane: HTMLElement): void {
  let lit = all(pane, ".lit");
  const selected = lit;
  const light = (row: HTMLElement | null | undefined) => {
    const lines = row?.dataset.from?.split(" ");
    for (const old of lit) old.classList.remove("lit");
    lit = lines ? all(pane, lines.map((line) => `[data-from~="${line}"]`).join()) : selected;
    for (const match of lit) match.classList.add("lit");
  };
  const reveal = (except?: Element | null) => {
    for (const box of all(pane, ".wb-code")) {
      const row = box.querySelector<HTMLElement>(".lit");
      const y = row ? row.offsetTop - box.scrollTop : 0;
      if (box !== except && (y < 0 || y > box.clientHeight - 24)) box.scrollTop += y - box.clientHeight / 3;
    }
  };
  const rowOf = (event: Event) => (event.target as Element).closest<HTMLElement>(".wb-row");
  pane.onmouseover = (event) => light(rowOf(event));
  pane.onmouseleave = () => light(null);
  pane.onclick = (event) => reveal((event.target as Element).closest(".wb-code"));
  for (const box of all(pane, ".wb-code")) {
    const rows = all(box, "[data-from]");
    let at = -1;
    box.onkeydown = (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step || !rows[at + step]) return;
      event.preventDefault();
      at += step;
      light(rows[at]);
      rows[at]?.scrollIntoView({ block: "nearest" });
      reveal(box);
    };
  }
  reveal();
}

function makeTabs(pane: HTMLElement): void {
  const targets = all(pane, ".wb-target");
  const tabs = targets.map((target) => {
    const onclick = () => {
      for (const other of targets) other.hidden = other !== target;
      for (const other of tabs) markTab(other, other === tab);
    };
    const tab: HTMLElement = el("button", { type: "button", role: "tab", onclick }, find("h3", target).textContent);
    return tab;
  });
  const list = el("div", { class: "wb-bar", role: "tablist", "aria-label": "Targets" }, ...tabs);
  arrowThroughTabs(list);
  targets[0]?.before(list);
  (tabs[Number(pane.dataset.active)] ?? tabs[0])?.click();
}

function offerEditing(pane: HTMLElement): void {
  const button = pane.querySelector<HTMLElement>("[data-editor]");
  if (!button) return;
  button.hidden = false;
  button.onclick = async () => {
    const editor: typeof import("./edit") = await import(button.dataset.editor ?? "");
    button.hidden = true;
    editor.edit(pane);
  };
}

function enhance(pane: HTMLElement): void {
  pane.classList.add("wb-ready");
  colour(pane);
  makeTabs(pane);
  followMapping(pane);
  offerEditing(pane);
}

function tell(message: FromPane): void {
  parent.postMessage(message, "*");
}

function reportHeight(): void {
  const report = () => tell({ wavebolt: "height", height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(report).observe(document.body);
  // A script that loads after the frame asks again.
  addEventListener("message", ({ data }) => data?.wavebolt === "measure" && report());
}

/** Fills an empty frame with the IR that its <wavebolt-pane> sends. */
function awaitSource(slot: HTMLElement): void {
  addEventListener("message", async ({ data, source: sender }: MessageEvent<ToPane>) => {
    if (sender !== parent || data?.wavebolt !== "source") return;
    const panes = data.targets.map((chip) => ({ chip, flags: data.flags }));
    try {
      const response = await request(location.href, { source: data.source, panes });
      slot.innerHTML = await response.text();
      enhance(find(".wb-pane", slot));
    } catch (error) {
      slot.replaceChildren(el("div", { class: "wb-pane wb-theme" }, el("p", { class: "wb-error" }, sentence(error))));
    }
    reportHeight();
  });
  tell({ wavebolt: "ready" });
}

const slot = document.getElementById("wb-slot");
for (const pane of all(document, ".wb-pane:not(.wb-ready)")) enhance(pane);
if (slot) awaitSource(slot);
else if (document.body.classList.contains("wb-frame")) reportHeight();
