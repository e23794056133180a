/** Closes brackets and strings as they are opened, such that a program typed key by key comes out as typed. */
import { closeBrackets } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { EditorState, MapMode, Prec, StateField, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

const PAIRS = ['()', '[]', '{}'];
/** A `'` more often starts a lifetime or a label than a character, so it is not among them. */
const CLOSED = ['(', '[', '{', '"'];
/** Strings, characters and comments, in which a bracket is only text. */
const TEXT = /"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/.*|\/\*[^]*?\*\//g;

function bracketsAt(state: EditorState, position: number): string[] {
  const line = state.doc.lineAt(position);
  const before = line.text.slice(0, position - line.from);
  const { name } = syntaxTree(state).resolveInner(position, -1);
  if (name === 'LineComment' || (name === 'BlockComment' && !before.endsWith('*/'))) return [];
  // What is left open on this line: an escape, a character, a string or a comment.
  const open = before.replace(TEXT, '').replaceAll('\\\\', '_');
  if (/['\\]$/.test(open)) return [];
  if (open.includes('"')) return ['"'];
  return open.includes('/*') ? [] : CLOSED;
}

interface Pair {
  open: number;
  close: number;
}

/** The brackets around the cursor whose closing halves the editor has put in, the innermost last. */
const supplied = StateField.define<Pair[]>({
  create: () => [],
  update(pairs, transaction) {
    const { changes, newSelection } = transaction;
    const follow = (at: number): number => changes.mapPos(at + 1, -1, MapMode.TrackBefore) ?? NaN;
    const kept = pairs.map(({ open, close }) => ({ open: follow(open) - 1, close: follow(close) - 1 }));
    if (transaction.isUserEvent('input.type')) {
      changes.iterChanges((_from, _to, _start, end, inserted) => {
        // A brace that opens its line comes with new indentation.
        if (PAIRS.includes(inserted.toString().trimStart())) kept.push({ open: end - 2, close: end - 1 });
      });
    }
    const { head } = newSelection.main;
    return kept.filter(({ open, close }) => open < head && head <= close);
  },
});

/** CodeMirror types over a bracket of its own only on the same line. This does so after Enter too. */
function typeOverSupplied(editor: EditorView, from: number, to: number, typed: string): boolean {
  const { state } = editor;
  const pair = state.field(supplied).at(-1);
  if (!pair || from !== to || editor.compositionStarted) return false;
  if (state.sliceDoc(from, pair.close + 1).trimStart() !== typed) return false;
  const inside = state.sliceDoc(pair.open + 1, from).replace(TEXT, '');
  const opener = state.sliceDoc(pair.open, pair.open + 1);
  const isBalanced = inside.split(opener).length === inside.split(typed).length;
  if (!isBalanced || bracketsAt(state, from) !== CLOSED) return false;
  // Typed on a line of its own, it takes the place of that line; after code, it joins the code's line.
  const line = state.doc.lineAt(from);
  const closing = state.doc.lineAt(pair.close);
  const isAlone = line.number < closing.number && line.text.trim() === '';
  const gap = isAlone ? { from: line.from, to: closing.from } : { from, to: pair.close };
  editor.dispatch({
    changes: gap,
    selection: { anchor: pair.close + 1 - (gap.to - gap.from) },
    scrollIntoView: true,
    userEvent: 'input.type',
  });
  return true;
}

export const brackets: Extension = [
  Prec.high(
    EditorState.languageData.of((state, position) => [
      { closeBrackets: { brackets: bracketsAt(state, position), stringPrefixes: ['b', 'r', 'br', 'c'] } },
    ]),
  ),
  supplied,
  EditorView.inputHandler.of(typeOverSupplied),
  closeBrackets(),
];
