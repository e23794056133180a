import { StateField, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

const marked = Decoration.line({ class: 'marked-line' });

/** Marks these lines of the first text, and follows them through edits. */
export function markedLines(lines: readonly number[]): Extension {
  const starts = (doc: Text): number[] =>
    lines.filter((line) => line <= doc.lines).map((line) => doc.line(line).from);
  return StateField.define({
    create: ({ doc }) =>
      Decoration.set(
        starts(doc).map((from) => marked.range(from)),
        true,
      ),
    update: (decorations, { changes }) => decorations.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
}
