// Lessons that were handed out to this browser, and the student's work on them.
import {
  challengePages,
  isOutdated,
  isSameLesson,
  lessonsFor,
  namesFor,
  readLesson,
  solutionIn,
  squeezed,
  tellingIn,
  titleOf,
  writeSolution,
  type Lesson,
} from '#engine/course';
import { notify } from '../../kit/notices';
import type { Entries } from './progress/file';
import { entriesIn, entry, keepWork, removeEntry, setAside, setEntry, useProgress } from './progress/store';
import { text } from './progress/text';
import { entryKeyOf, shelfKey, type Shelved } from './shelf';

const entries = (): Entries => useProgress.getState().entries;

export function receivedLessons(): Shelved[] {
  return entriesIn(entries(), 'received').flatMap(([key, file]) => {
    const { lesson } = readLesson(file);
    return lesson ? { key: shelfKey(key), lesson } : [];
  });
}

/** Where another version of the lesson is, or else a key that holds no other lesson, nor the work on a deleted one. */
function shelfKeyFor(lesson: Lesson, taken: string[] = []): string {
  const earlier = receivedLessons().find(
    (other) => !taken.includes(other.key) && isSameLesson(other.lesson, lesson),
  );
  if (earlier) return earlier.key;
  for (let number = 1; ; number++) {
    const key = `received:${lesson.id}${number > 1 ? `_${number}` : ''}`;
    const work = entriesIn(entries(), `attempt/${key}`).flatMap(([, file]) => solutionIn(file) ?? []);
    const isFree = !taken.includes(key) && entry(entryKeyOf(key)) === undefined;
    if (isFree && work.every((solution) => lessonsFor(solution, [lesson]).length > 0)) return key;
  }
}

/** Shelves a lesson, and gives its key. Another version of it is set aside, and the work on that carries over. */
export function receive(lesson: Lesson): string {
  const key = shelfKeyFor(lesson);
  const file = entry(entryKeyOf(key));
  if (file !== undefined && squeezed(file) === squeezed(lesson.text)) return key;
  const title = titleOf(lesson);
  if (file !== undefined) {
    carryOver(key, readLesson(file).lesson!, lesson);
    notify({ message: text.phrase('corrected', { title }) });
  } else if (receivedLessons().some((other) => titleOf(other.lesson) === title))
    notify({ message: text.phrase('namesake', { title }) });
  keepWork(entryKeyOf(key), lesson.text, null);
  return key;
}

/** For each page of the new version, the old one's that it continues, or -1. A correction may add and move pages. */
function formerPages(before: Lesson, after: Lesson): number[] {
  const former = after.pages.map(() => -1);
  const clues = [
    (lesson: Lesson, page: number) => lesson.pages[page].fingerprint,
    (lesson: Lesson, page: number) => tellingIn(lesson, 'en').pages[page].title,
    (lesson: Lesson, page: number) => challengePages(lesson).indexOf(page),
  ];
  for (const clue of clues) {
    for (const page of former.keys()) {
      if (former[page] >= 0) continue;
      former[page] = before.pages.findIndex(
        (_, old) => !former.includes(old) && clue(before, old) === clue(after, page),
      );
    }
  }
  return former;
}

function carryOver(key: string, before: Lesson, after: Lesson): void {
  const old = entries();
  const former = formerPages(before, after);
  const isUnchanged = (page: number): boolean =>
    before.pages[former[page]]?.fingerprint === after.pages[page].fingerprint;

  for (const [mark] of entriesIn(old, `mark/${key}`)) removeEntry(mark);
  for (const page of after.pages.keys()) {
    const mark = old.get(`mark/${key}/${former[page] + 1}`);
    if (mark && isUnchanged(page)) setEntry(`mark/${key}/${page + 1}`, mark);
  }

  const carried = new Map<string, string>();
  for (const [index, page] of challengePages(before).entries()) {
    const attemptKey = `attempt/${key}/${index + 1}`;
    const attempt = solutionIn(old.get(attemptKey));
    if (!attempt) continue;
    // Work of version 1 does not say what it was begun on, and this is the last chance to note it.
    const noted = { ...attempt, version: attempt.version ?? namesFor(before, page).version };
    const challenge = challengePages(after).indexOf(former.indexOf(page)) + 1;
    const isLeft = challenge === 0 || isOutdated(noted, after.pages[former.indexOf(page)]);
    const isSafe = !isLeft || setAside(attemptKey, writeSolution(noted));
    if (challenge > 0) carried.set(`attempt/${key}/${challenge}`, writeSolution({ ...noted, challenge }));
    if (isSafe && challenge !== index + 1) removeEntry(attemptKey);
  }
  for (const [attemptKey, file] of carried) setEntry(attemptKey, file);
}

/** Another browser's entries, with its handed-out lessons and the work on them under the keys that they have here. */
export function underOwnKeys(imported: Entries): Entries {
  const keys = new Map<string, string>();
  for (const [key, file] of entriesIn(imported, 'received')) {
    const { lesson } = readLesson(file);
    if (lesson) keys.set(shelfKey(key), shelfKeyFor(lesson, [...keys.values()]));
  }
  const moved = (key: string): string =>
    key.replace(/received([/:])([\w-]+)/, (whole, separator: string, name: string) =>
      (keys.get(`received:${name}`) ?? whole).replace(':', separator),
    );
  return new Map([...imported].map(([key, value]) => [moved(key), value]));
}
