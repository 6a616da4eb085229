// The buttons and menus around the workbench.

import { el, find, icon, iconButton, request } from "./dom";
import type { Draft } from "./drafts";
import type { Page } from "./extension";
import { attachMenu, type MenuItem } from "./menu";
import type { Pane } from "./pane";
import type { Arrangement, PaneState } from "./types";
import { paneCommands, sourceCommands, views } from "./views/registry";
import type { Workbench } from "./workbench";

export interface Example {
  file: string;
  title: string;
  description: string;
  panes: PaneState[];
}

function menuButton(title: string, list: () => MenuItem[][]): HTMLElement {
  const button = el("button", { type: "button", class: "button" }, title, icon("down"));
  attachMenu(button, list);
  return button;
}

/** Makes each featured chip's button add or remove its panes. */
export function setUpTargets(workbench: Workbench): () => void {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>(".targets button")];
  const order = (chip: string) => buttons.findIndex((button) => button.value === chip);
  const shown = (chip: string) => workbench.panes.some((pane) => pane.state.chip === chip);
  for (const button of buttons) {
    const chip = button.value;
    button.onclick = () => {
      const next = workbench.panes.findIndex((pane) => order(pane.state.chip) > order(chip));
      if (shown(chip)) workbench.removePanes((pane) => pane.state.chip === chip);
      else workbench.addPane({ chip, flags: "" }, next < 0 ? undefined : next);
    };
  }
  const refresh = () => {
    for (const button of buttons) {
      const pressed = `${shown(button.value)}`;
      if (button.ariaPressed !== pressed) button.ariaPressed = pressed;
    }
  };
  workbench.changed.on(refresh);
  return refresh;
}

export function setUpSourceMenus(page: Page, examples: Example[]): void {
  const { workbench, drafts, report } = page;
  const load = async ({ file, panes }: Example) => {
    const { file: source } = await (await request(`/source/builtin/load/llvm/${file}`)).json();
    drafts.switchTo({ source, panes });
  };
  const draftItem = ({ key, saved, state }: Draft): MenuItem => ({
    title: `Your draft of ${state.source.match(/^define [^@\n]*(@[^(\n]{1,32})/m)?.[1] ?? "some IR"}`,
    description: new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    run: () => drafts.switchTo(state, key),
  });
  const exampleItems = examples.map((example) => ({ ...example, run: () => load(example).catch(report) }));
  workbench.sourceActions.append(menuButton("Examples", () => [exampleItems, drafts.earlier().map(draftItem)]));
  const commands = sourceCommands.map(({ title, run }) => ({ title, run: () => run(page) }));
  workbench.sourceActions.append(menuButton("File", () => [commands]));
}

export function setUpPaneMenus(page: Page, pane: Pane): void {
  const { workbench, dock } = page;
  const viewItems = () =>
    views.map((entry) => ({ ...entry, checked: dock.isOpen(entry, pane), run: () => dock.toggle(entry, pane) }));
  pane.actions.append(menuButton("Views", () => [viewItems()]));

  const filter = (title: string, name: "directives" | "comments"): MenuItem => {
    const checked = Boolean(pane.state[name]);
    return { title, checked, run: () => pane.configure({ [name]: !checked }) };
  };
  const duplicate = () => workbench.addPane({ ...pane.state, views: {} }, workbench.panes.indexOf(pane) + 1);
  const close = () => workbench.removePanes((other) => other === pane);
  const more = iconButton("more", "Pane options");
  attachMenu(more, () => [
    [filter("Show directives", "directives"), filter("Show comments", "comments")],
    paneCommands.map(({ title, run }) => ({ title, run: () => run(page, pane) })),
    [
      ...(workbench.panes.length < workbench.boot.maxPanes ? [{ title: "Duplicate pane", run: duplicate }] : []),
      ...(workbench.panes.length > 1 ? [{ title: "Close pane", run: close }] : []),
    ],
  ]);
  pane.actions.append(more);
}

export function setUpAppearance({ layout }: Workbench): void {
  const { dataset } = document.documentElement;
  const arrangement = (title: string, name: Arrangement): MenuItem => ({
    title,
    checked: (layout.state.arrangement ?? "grid") === name,
    run: () => layout.set({ arrangement: name }),
  });
  const theme = (title: string, name: string): MenuItem => ({
    title,
    checked: (dataset.theme ?? "auto") === name,
    run() {
      dataset.theme = name;
      localStorage.setItem("wavebolt.theme", name);
    },
  });
  attachMenu(find("#appearance"), () => [
    [
      arrangement("Panes in a grid", "grid"),
      arrangement("Panes side by side", "columns"),
      arrangement("Panes as tabs", "tabs"),
    ],
    [theme("System theme", "auto"), theme("Light theme", "light"), theme("Dark theme", "dark")],
  ]);
}
