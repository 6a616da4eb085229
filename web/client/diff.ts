import { MergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { codeView } from "./codemirror";
import { assemblyGrammar, type Grammar } from "./syntax";

/** Shows two texts side by side, with their differences marked. Import it lazily: it is large. */
export function showDiff(
  parent: HTMLElement,
  before: string,
  after: string,
  syntax: Grammar = assemblyGrammar,
): MergeView {
  const side = (doc: string, label: string) => ({
    doc,
    extensions: [
      lineNumbers(),
      codeView(syntax),
      EditorView.lineWrapping,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ "aria-label": label }),
    ],
  });
  return new MergeView({
    parent,
    a: side(before, "Before"),
    b: side(after, "After"),
    collapseUnchanged: { margin: 4 },
  });
}
