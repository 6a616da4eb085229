import { arrowThroughTabs, el, iconButton, markTab, sentence } from "./dom";
import type { ViewContext, ViewEntry } from "./extension";
import { splitter } from "./layout";
import type { Pane } from "./pane";
import type { Workbench } from "./workbench";

interface OpenView {
  entry: ViewEntry;
  pane: Pane;
  panel: HTMLElement;
  closer: AbortController;
  /** Present for a view in the dock. */
  tab?: HTMLElement;
}

/** Opens and closes views, and holds those that live under the panes. */
export class Dock {
  private open: OpenView[] = [];
  private front?: OpenView;
  private top = 50;
  private readonly tabs = el("div", { class: "tabs", role: "tablist", "aria-label": "Views" });
  private readonly element: HTMLElement;
  private readonly handle: HTMLElement;

  constructor(
    private readonly workbench: Workbench,
    private readonly entries: ViewEntry[],
  ) {
    const close = iconButton("close", "Close view", () => this.front && this.close(this.front));
    this.element = el(
      "section",
      { class: "dock", "aria-label": "Views" },
      el("header", { class: "bar" }, this.tabs, close),
    );
    const resize = (percent: number) => {
      this.top = percent;
      this.element.style.height = `${100 - percent}%`;
    };
    this.handle = splitter("Height of the panes", "y", () => this.top, resize);
    workbench.layout.outputs.append(this.handle, this.element);
    arrowThroughTabs(this.tabs);
    workbench.paneAdded.on((pane) => this.restore(pane));
    workbench.paneRemoved.on((pane) => this.evict(pane));
    this.bringForward(undefined);
  }

  isOpen(entry: ViewEntry, pane: Pane): boolean {
    return Object.hasOwn(pane.views, entry.id);
  }

  toggle(entry: ViewEntry, pane: Pane): void {
    const view = this.open.find((candidate) => candidate.entry === entry && candidate.pane === pane);
    if (view?.tab && view !== this.front) {
      this.choose(view);
    } else if (view) {
      this.close(view);
    } else {
      pane.views[entry.id] = null;
      this.mount(entry, pane);
      this.choose(this.front);
    }
  }

  private restore(pane: Pane): void {
    const entries = this.entries.filter((entry) => this.isOpen(entry, pane));
    for (const entry of entries) this.mount(entry, pane);
    const chosen = this.open.find(({ entry, tab }) => tab && entry.id === this.workbench.layout.state.view);
    if (entries.length && chosen) this.bringForward(chosen);
  }

  /** A docked view outlives its pane: it moves to the first. */
  private evict(pane: Pane): void {
    const [heir] = this.workbench.panes;
    for (const view of this.open.filter((candidate) => candidate.pane === pane)) {
      const saved = pane.views[view.entry.id];
      this.close(view);
      if (!heir || !view.tab || this.isOpen(view.entry, heir)) continue;
      heir.views[view.entry.id] = saved;
      this.mount(view.entry, heir);
    }
  }

  private mount(entry: ViewEntry, pane: Pane): void {
    const notice = el("div", { class: "notice", role: "status", hidden: true });
    const body = el("div", { class: `view-body view-${entry.id}` });
    const panel = el("div", { class: "view", role: "group", "aria-label": entry.title }, notice, body);
    const view: OpenView = { entry, pane, panel, closer: new AbortController() };
    this.open.push(view);
    if (entry.place === "dock") this.addTab(view);
    else pane.tray.append(panel);

    const report = (error?: unknown) => {
      if (error instanceof DOMException && error.name === "AbortError") return;
      notice.hidden = !error;
      notice.replaceChildren(error ? el("p", { class: "error" }, sentence(error)) : "");
    };
    entry
      .load()
      .then((module) => view.closer.signal.aborted || module.open(this.contextOf(view, body, report)))
      .catch(report);
  }

  private addTab(view: OpenView): void {
    const chip = el("small", {}, view.pane.state.chip);
    view.pane.configured.on(() => chip.replaceChildren(view.pane.state.chip), view.closer.signal);
    view.tab = el("button", { type: "button", role: "tab", onclick: () => this.choose(view) }, view.entry.title, chip);
    view.pane.staleChanged.on((stale) => view.panel.classList.toggle("outdated", stale), view.closer.signal);
    this.tabs.append(view.tab);
    this.element.append(view.panel);
    this.bringForward(view);
  }

  private contextOf(
    { entry, pane, closer }: OpenView,
    body: HTMLElement,
    report: (error?: unknown) => void,
  ): ViewContext {
    const { workbench } = this;
    const closed = closer.signal;
    return {
      workbench,
      pane,
      body,
      closed,
      saved: pane.views[entry.id],
      save(state) {
        if (closed.aborted) return;
        pane.views[entry.id] = state ?? null;
        workbench.changed.emit();
      },
      ask: (name, args, signal = closed, target = pane.target) => workbench.connection.ask(name, target, args, signal),
      live(refresh, options) {
        let current = new AbortController();
        const run = () => {
          current.abort();
          current = new AbortController();
          const attempt = async () => refresh(AbortSignal.any([closed, current.signal]));
          if (pane.stale && !options?.withoutCode) return;
          body.classList.remove("waiting");
          attempt().then(() => report(), report);
        };
        body.classList.add("waiting");
        pane.updated.on(run, closed);
        run();
        return run;
      },
    };
  }

  private close(view: OpenView): void {
    view.closer.abort();
    view.panel.remove();
    view.tab?.remove();
    view.pane.listing.redraw();
    delete view.pane.views[view.entry.id];
    this.open = this.open.filter((other) => other !== view);
    if (view === this.front) this.bringForward(this.open.findLast((other) => other.tab));
    this.workbench.changed.emit();
  }

  /** Brings a view forward at the user's wish, which drafts and links keep. */
  private choose(view: OpenView | undefined): void {
    this.bringForward(view);
    this.workbench.layout.set({ view: view?.entry.id });
  }

  private bringForward(front: OpenView | undefined): void {
    this.front = front;
    this.element.hidden = this.handle.hidden = !front;
    for (const view of this.open) {
      if (!view.tab) continue;
      markTab(view.tab, view === front);
      view.panel.hidden = view !== front;
    }
  }
}
