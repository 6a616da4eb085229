import { openDialog } from "./dialog";
import { arrowThroughTabs, el, markTab, request, sentence } from "./dom";
import type { State } from "./types";

/** Stores the state, and shows its link with the ways to embed it. */
export async function share(state: State): Promise<void> {
  const content = el("div", { class: "share" }, el("p", { class: "muted", role: "status" }, "Saving…"));
  openDialog("Share", "wide", content);
  try {
    const { id, url } = await (await request("/links", state)).json();
    const link = copyField("Link", url);
    content.replaceChildren(
      link,
      el(
        "p",
        { class: "muted" },
        "The link keeps this assembly, whatever later compilers give. Anyone who has it can read it.",
      ),
      el("h3", {}, "Embed"),
      snippets(new URL(url).origin, id),
      el("iframe", { class: "preview", src: `/e/${id}?theme=${theme()}`, title: "Preview of the embedded pane" }),
    );
    link.querySelector("button")?.focus();
  } catch (error) {
    content.replaceChildren(
      el("div", { class: "notice", role: "alert" }, el("p", { class: "error" }, sentence(error))),
    );
  }
}

function theme(): string {
  return document.documentElement.dataset.theme ?? "auto";
}

function snippets(origin: string, id: string): HTMLElement {
  const script = `<script src="${origin}/embed.js" async></script>`;
  const element = `<wavebolt-pane link="${id}"></wavebolt-pane>`;
  const forms = {
    iframe: `<iframe src="${origin}/e/${id}" title="wavebolt" width="100%" height="420" style="border:0" loading="lazy"></iframe>`,
    Element: `${script}\n${element}`,
    Sphinx: `.. raw:: html\n\n   ${script}\n   ${element}`,
    MkDocs: `<div>\n${script}\n${element}\n</div>`,
  };
  const shown = el("div");
  const tabs = Object.entries(forms).map(([name, text]) => {
    const onclick = () => {
      for (const other of tabs) markTab(other, other === tab);
      shown.replaceChildren(copyField(`${name} snippet`, text));
    };
    const tab: HTMLElement = el("button", { type: "button", role: "tab", onclick }, name);
    return tab;
  });
  tabs[0]?.click();
  const list = el("div", { class: "tabs", role: "tablist", "aria-label": "Snippets" }, ...tabs);
  arrowThroughTabs(list);
  return el("div", {}, list, shown);
}

function copyField(label: string, text: string): HTMLElement {
  const field = el(
    "textarea",
    { readonly: true, rows: text.split("\n").length, wrap: "off", "aria-label": label },
    text,
  );
  const onclick = async () => {
    field.select();
    // A page served over plain HTTP has no clipboard; the text is then left selected.
    await navigator.clipboard?.writeText(text);
    button.textContent = navigator.clipboard ? "Copied" : "Selected";
  };
  const button = el("button", { type: "button", class: "button outlined", "aria-live": "polite", onclick }, "Copy");
  return el("div", { class: "copy-field" }, field, button);
}
