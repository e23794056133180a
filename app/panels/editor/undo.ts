// The session keeps the undo history, since a step may change more than the text. This joins the editor to it.
import type { Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import type { Session } from '../../session/session';
import type { Typing } from '../../session/undo';

/** After a longer pause, typing is another step of the undo. */
const TYPING_RUN_MS = 500;

export function undoKeys(session: Session): Extension {
  const command = (name: 'undo' | 'redo') => (): boolean => (session.getState()[name](), true);
  const [undo, redo] = [command('undo'), command('redo')];
  return [
    keymap.of([
      { key: 'Mod-z', run: undo },
      { key: 'Mod-y', run: redo },
      { key: 'Mod-Shift-z', run: redo },
    ]),
    // The browser's own menu, and a phone's gesture.
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }) =>
        (inputType === 'historyUndo' && undo()) || (inputType === 'historyRedo' && redo()),
    }),
  ];
}

/** Tells the session of the user's changes to the text, and of what kind each is. */
export function reportEdits(session: Session, isKnown: (transaction: Transaction) => boolean): Extension {
  let typedAt = -Infinity;

  function typingIn({ transactions }: ViewUpdate): Typing | undefined {
    const has = (event: string): boolean => transactions.some((one) => one.isUserEvent(event));
    const isTyping = has('input.type') || has('delete.backward') || has('delete.forward');
    // An input method takes its time over one word.
    const composes = has('input.type.compose') && !has('input.type.compose.start');
    const continues = composes || performance.now() - typedAt < TYPING_RUN_MS;
    typedAt = isTyping ? performance.now() : -Infinity;
    if (isTyping) return continues ? 'continues' : 'starts';
  }

  return EditorView.updateListener.of((update) => {
    if (update.transactions.some(isKnown)) return;
    if (update.docChanged) {
      const report = session.getState()[replacesAll(update) ? 'replaceSource' : 'setSource'];
      report(update.state.doc.toString(), typingIn(update));
    } else if (update.selectionSet) typedAt = -Infinity;
  });
}

/** Whether nothing but white space is left of the old text. */
function replacesAll({ changes, startState }: ViewUpdate): boolean {
  let left = false;
  changes.iterGaps((from, _, length) => (left ||= /\S/.test(startState.sliceDoc(from, from + length))));
  return !left;
}

/** The one change that turns a text into another and leaves their common start and end alone. */
export function changeBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
