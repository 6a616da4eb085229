import { type Child, el, iconButton } from "./dom";

/** Opens a modal dialog, which is removed when it closes. */
export function openDialog(title: string, className: string, ...content: Child[]): HTMLDialogElement {
  const dialog: HTMLDialogElement = el(
    "dialog",
    { class: className, "aria-label": title, closedby: "any", onclose: () => dialog.remove() },
    el(
      "header",
      {},
      el("h2", {}, title),
      iconButton("close", "Close", () => dialog.close()),
    ),
    el("div", { class: "dialog-body" }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
