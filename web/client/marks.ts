// Marks that views put on the editor's lines.

import { type Extension, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { el } from "./dom";

export interface Mark {
  line: number;
  /** A class for the line's text. */
  lineClass?: string;
  /** A sign in the gutter: short text, with a class, a tooltip and an action. */
  sign?: { text: string; class?: string; title?: string; onclick?: () => void };
}

class Sign extends GutterMarker {
  constructor(private readonly sign: NonNullable<Mark["sign"]>) {
    super();
  }

  override toDOM(): Node {
    const { text, ...attributes } = this.sign;
    return el("span", attributes, text);
  }
}

function place(marks: Mark[], doc: Text) {
  const valid = marks.filter(({ line }) => line >= 1 && line <= doc.lines);
  const start = (line: number) => doc.line(line).from;
  const signs = valid.flatMap(({ line, sign }) => (sign ? new Sign(sign).range(start(line)) : []));
  const lines = valid.flatMap(({ line, lineClass }) =>
    lineClass ? Decoration.line({ class: lineClass }).range(start(line)) : [],
  );
  return { signs: RangeSet.of(signs, true), lines: Decoration.set(lines, true) };
}

export const setMarks = StateEffect.define<Mark[]>();

const placed = StateField.define({
  create: (state) => place([], state.doc),
  update(value, transaction) {
    const effect = transaction.effects.findLast((candidate) => candidate.is(setMarks));
    if (effect) return place(effect.value, transaction.newDoc);
    if (!transaction.docChanged) return value;
    return { signs: value.signs.map(transaction.changes), lines: value.lines.map(transaction.changes) };
  },
  provide: (field) => EditorView.decorations.from(field, (value) => value.lines),
});

export const marks: Extension = [placed, gutter({ class: "signs", markers: (view) => view.state.field(placed).signs })];
