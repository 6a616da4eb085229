// What every CodeMirror instance of the page shares.

import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { type Grammar, tokenize } from "./syntax";

/** Calls visit for each line that is drawn. */
export function eachVisibleLine(
  view: EditorView,
  visit: (line: { from: number; number: number; text: string }) => void,
) {
  const { doc } = view.state;
  const last = doc.lineAt(view.viewport.to).number;
  for (let number = doc.lineAt(view.viewport.from).number; number <= last; number++) visit(doc.line(number));
}

/** Decorates the visible lines anew when they change, or when changed says so. */
export function decorator(
  decorate: (view: EditorView, builder: RangeSetBuilder<Decoration>) => void,
  changed: (update: ViewUpdate) => boolean = () => false,
): Extension {
  const build = (view: EditorView): DecorationSet => {
    const builder = new RangeSetBuilder<Decoration>();
    decorate(view, builder);
    return builder.finish();
  };
  return ViewPlugin.define(
    (view) => ({
      decorations: build(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged || changed(update)) this.decorations = build(update.view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

/** Highlighting, and the nonce without which the content security policy refuses CodeMirror's styles. */
export function codeView(syntax: Grammar): Extension {
  const marks = new Map(syntax.classes.map((name) => [name, Decoration.mark({ class: name })]));
  return [
    EditorView.cspNonce.of(document.querySelector<HTMLElement>("[nonce]")?.nonce ?? ""),
    decorator((view, builder) =>
      eachVisibleLine(view, (line) =>
        tokenize(line.text, syntax, (from, to, name) =>
          builder.add(line.from + from, line.from + to, marks.get(name) as Decoration),
        ),
      ),
    ),
  ];
}
