// The lessons at hand: ours, those that a teacher handed out, and the user's own drafts.
import { courseLessons } from './catalogue';
import { loadLesson } from './format/check';
import type { Lesson } from './format/lesson';
import { messages } from './format/messages';
import { refused, type Reading } from './format/read';
import { entriesIn, entry, newKey, setEntry, useProgress } from './progress/store';

/** A key is one of our lessons' ids, `received:ID` or `draft:KEY`. Progress is kept under it. */
export interface Shelved {
  key: string;
  lesson: Lesson;
}

export const shelfKey = (entryKey: string): string => entryKey.replace('/', ':');
export const entryKeyOf = (key: string): string => key.replace(':', '/');
export const isDraft = (key: string): boolean => key.startsWith('draft:');

let latest: { text: string; reading: Reading } | undefined;

/** Loads a lesson, unless it is the one last loaded. A fault in the engine must not shut a writer out of a draft. */
export function load(text: string): Reading {
  try {
    if (latest?.text !== text) latest = { text, reading: loadLesson(text) };
  } catch (error) {
    console.error(error);
    latest = {
      text,
      reading: refused([{ line: 1, message: messages.internalFault({ reason: String(error) }) }]),
    };
  }
  return latest.reading;
}

/** Null if there is no such lesson. */
export function takeDown(key: string): Reading | null {
  const lesson = courseLessons().find(({ id }) => id === key);
  if (lesson) return { lesson, mistakes: [] };
  const text = /^(draft|received):/.test(key) ? entry(entryKeyOf(key)) : undefined;
  return text === undefined ? null : load(text);
}

/** The user's own drafts that have this id and no mistakes, newest first. */
export function draftsCalled(id: string): Lesson[] {
  return entriesIn(useProgress.getState().entries, 'draft')
    .reverse()
    .flatMap(([, text]) => (text.includes(id) && load(text).lesson) || [])
    .filter((lesson) => lesson.id === id);
}

/** Returns the new draft's key. */
export function addDraft(text: string): string {
  const key = newKey('draft');
  setEntry(key, text);
  return shelfKey(key);
}

/** A copy of one of ours gets an id of its own, so that solutions to the two are told apart. */
export function copyToEdit(lesson: Lesson): string {
  return addDraft(courseLessons().includes(lesson) ? lesson.text.replace('id: ', 'id: my-') : lesson.text);
}

/** For a list, where a file with mistakes needs a name too. */
export function titleOfFile(text: string): string {
  return /^# +(.+)/m.exec(text)?.[1].replaceAll('`', '') ?? '…';
}
