import { RangeSet, StateEffect, StateField } from '@codemirror/state';
import { gutter, GutterMarker, type EditorView } from '@codemirror/view';

export interface Mark {
  line: number;
  severity: string;
  title: string;
  visit(): void;
}

class Sign extends GutterMarker {
  constructor(private readonly mark: Mark) {
    super();
  }

  override toDOM(): HTMLElement {
    const { severity, title, visit } = this.mark;
    const sign = Object.assign(document.createElement('span'), {
      className: 'diagnosis-sign',
      title,
      onclick: visit,
    });
    sign.dataset.severity = severity;
    return sign;
  }
}

const setMarks = StateEffect.define<Mark[]>();

const signs = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(set, { effects, changes, newDoc }) {
    const marks: Mark[] | undefined = effects.findLast((effect) => effect.is(setMarks))?.value;
    if (!marks) return set.map(changes);
    const isFirstOfLine = (mark: Mark): boolean => marks.find(({ line }) => line === mark.line) === mark;
    const shown = marks.filter((mark) => mark.line <= newDoc.lines && isFirstOfLine(mark));
    return RangeSet.of(
      shown.map((mark) => new Sign(mark).range(newDoc.line(mark.line).from)),
      true,
    );
  },
  provide: (field) => gutter({ markers: ({ state }) => state.field(field) }),
});

/** Puts a sign in the margin for the first mark of each line. */
export function showInMargin(editor: EditorView, marks: Mark[]): void {
  if (!editor.state.field(signs, false)) editor.dispatch({ effects: StateEffect.appendConfig.of(signs) });
  editor.dispatch({ effects: setMarks.of(marks) });
}
