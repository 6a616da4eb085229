// The script of the playground's page.

import { openDialog } from "./dialog";
import { Dock } from "./dock";
import { type Child, el, find, iconButton, pageData, sentence } from "./dom";
import { Drafts } from "./drafts";
import { fromFragment } from "./fragment";
import { type Example, setUpAppearance, setUpPaneMenus, setUpSourceMenus, setUpTargets } from "./toolbar";
import type { Boot } from "./types";
import { install, views } from "./views/registry";
import { Workbench } from "./workbench";

function announce(...content: Child[]): HTMLElement {
  const banner: HTMLElement = el(
    "div",
    { class: "banner" },
    ...content,
    iconButton("close", "Dismiss", () => banner.remove()),
  );
  find("#banners").replaceChildren(banner);
  return banner;
}

function report(error: unknown): void {
  announce(el("p", {}, sentence(error)));
}

function announceDrift(boot: Boot, workbench: Workbench): void {
  if (!boot.drift) return;
  const chips = boot.drift.panes.map(({ pane }) => boot.state.panes[pane]?.chip).join(", ");
  const onclick = () => import("./drift").then(({ showDrift }) => showDrift(boot), report);
  const banner = announce(
    el(
      "p",
      {},
      `This link was made with wavebolt ${boot.drift.compiler}. Today’s compiler gives other code for ${chips}.`,
    ),
    el("button", { type: "button", class: "button outlined", onclick }, "Show the difference"),
  );
  workbench.editor.edited.on(() => banner.remove());
}

/** Once a link is changed, the page is a draft and no longer that link. */
function leaveLinkOnChange(workbench: Workbench): void {
  const left = new AbortController();
  workbench.changed.on(() => {
    left.abort();
    history.replaceState(null, "", "/");
  }, left.signal);
}

function showStatus(online: boolean): void {
  const status = find("#status");
  status.dataset.online = `${online}`;
  status.textContent = online ? "Live" : "Reconnecting…";
}

async function main(): Promise<void> {
  const boot = pageData<Boot & { examples: Example[] }>();
  const carried = await fromFragment(location.hash).catch(
    () => report("the state in this address is damaged") ?? undefined,
  );
  const drafts = new Drafts();
  const state = carried ?? (boot.linked ? undefined : drafts.resume()) ?? boot.state;

  const workbench = new Workbench(find("#workbench"), boot, state);
  const dock = new Dock(workbench, views);
  const page = { workbench, dock, drafts, report };
  workbench.paneAdded.on((pane) => setUpPaneMenus(page, pane));
  workbench.connection.online.on(showStatus);
  install(page);
  setUpSourceMenus(page, boot.examples);
  setUpAppearance(workbench);
  const showTargets = setUpTargets(workbench);
  workbench.start(state, state === boot.state ? boot.outputs : []);
  showTargets();

  if (carried || boot.linked) leaveLinkOnChange(workbench);
  drafts.keep(workbench);
  announceDrift(boot, workbench);

  find("#help").onclick = () =>
    openDialog("Help", "help", find<HTMLTemplateElement>("#help-text").content.cloneNode(true));
  const share = () => import("./share").then((module) => module.share(workbench.state), report);
  find("#share").onclick = share;
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) share();
  });
}

main();
