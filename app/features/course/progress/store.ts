import * as z from 'zod/mini';
import { create } from 'zustand';
import { notify } from '../../../kit/notices';
import { readStored, removeStored, storedKeys, watchStored, writeStored } from '../../../kit/storage';
import { writeProgress, type Entries } from './file';
import { text } from './text';
import { download } from '../../../kit/download';

const FOLDER = 'course/';

/** What the browser would not store. It is still shown and exported, for as long as the page is open. */
const unsaved = new Map<string, string>();

function current(key: string): string | null {
  return unsaved.get(key) ?? readStored(FOLDER + key, z.string());
}

function readAll(): Entries {
  const keys = [...storedKeys(FOLDER).map((key) => key.slice(FOLDER.length)), ...unsaved.keys()].sort();
  const entries = keys.map((key) => [key, current(key)] as const);
  return new Map(entries.filter((entry): entry is [string, string] => entry[1] !== null));
}

export const useProgress = create<{ entries: Entries }>(() => ({ entries: readAll() }));

const refresh = (): void => useProgress.setState({ entries: readAll() });
watchStored((key) => key.startsWith(FOLDER) && refresh());
addEventListener('beforeunload', (event) => {
  if ([...unsaved.keys()].some((key) => !key.startsWith('note/'))) event.preventDefault();
});

export function entry(key: string): string | undefined {
  return useProgress.getState().entries.get(key);
}

/** The entries of one kind, such as `draft`. */
export function entriesIn(entries: Entries, kind: string): [key: string, value: string][] {
  return [...entries].filter(([key]) => key.startsWith(`${kind}/`));
}

/** Returns false if the browser would not store it. */
export function setEntry(key: string, value: string, store = true): boolean {
  const stored = store && writeStored(FOLDER + key, value);
  if (stored) unsaved.delete(key);
  else {
    unsaved.set(key, value);
    notify({
      message: text.phrase('notKept'),
      action: { label: text.phrase('export'), run: exportProgress },
    });
  }
  useProgress.setState(({ entries }) => ({ entries: new Map(entries).set(key, value) }));
  return stored;
}

export function removeEntry(key: string): void {
  unsaved.delete(key);
  removeStored(FOLDER + key);
  refresh();
}

/** A good mark is never taken back. */
export function setMark(key: string, mark: string): void {
  if (mark !== 'wrong' || current(key) === null) setEntry(key, mark);
}

export function newKey(kind: 'draft' | 'aside'): string {
  return `${kind}/${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** Keeps a version of an entry, unless it is kept already. Returns false if the browser would not store it. */
export function setAside(key: string, version: string): boolean {
  const kept = entriesIn(readAll(), 'aside').find(([, other]) => other === version);
  return kept ? !unsaved.has(kept[0]) : setEntry(`${newKey('aside')}/${key}`, version);
}

/**
 * Writes a piece of work. If what is there is not `known`, the version that the writer started from, it is set aside
 * first. Returns whether it was.
 */
export function keepWork(key: string, value: string, known: string | null): boolean {
  const other = current(key);
  const differs = other !== null && other !== known && other !== value;
  if (differs) setAside(key, other);
  // While a copy has found no room, the stored version that it is a copy of stays where it is.
  const stored = readStored(FOLDER + key, z.string());
  setEntry(key, value, !entriesIn(unsaved, 'aside').some(([, version]) => version === stored));
  return differs;
}

/** Saves one editor's text as it changes. `known` is what the entry held when it opened with `shown`. */
export function workKeeper(key: string, known: string | null, shown = known): (value: string) => void {
  return (value) => {
    if (value === shown) return;
    if (keepWork(key, value, known)) notify({ message: text.phrase('otherTab') });
    known = shown = value;
  };
}

export function exportProgress(): void {
  download('embassy-playground-progress.json', writeProgress(readAll()));
}

/** Adds to what is here. Work that differs is set aside for the imported version. */
export function importProgress(imported: Entries): void {
  let replaced = 0;
  for (const [key, value] of imported) {
    if (key.startsWith('mark/')) setMark(key, value);
    else if (key.startsWith('note/')) setEntry(key, value);
    else if (keepWork(key, value, null)) replaced++;
  }
  notify({ message: text.phrase(replaced > 0 ? 'importedOver' : 'imported') });
}
