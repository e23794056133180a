// Versions that another took the place of: what each is, and how it comes back.
import {
  challengePages,
  challengesFor,
  courseLessons,
  readLesson,
  solutionIn,
  type Lesson,
  type Solution,
} from '#engine/course';
import type { Entries } from './progress/file';
import { entriesIn, keepWork, newKey } from './progress/store';
import { editorRoute, lessonRoute } from './route';
import { draftsCalled, shelfKey } from './shelf';
import { receive, receivedLessons } from './received';

export type Aside = {
  /** Its entry. */
  key: string;
  /** What the URL calls it. */
  name: string;
  file: string;
  date: Date;
  /** The entry that it was in. Version 1 did not note that. */
  origin: string | null;
} & ({ kind: 'attempt'; solution: Solution } | { kind: 'received'; lesson: Lesson } | { kind: 'draft' });

/** Newest first. */
export function asidesIn(entries: Entries): Aside[] {
  const asides = entriesIn(entries, 'aside').map(([key, file]): Aside => {
    const [, name, ...path] = key.split('/');
    const common = { key, name, file, date: new Date(parseInt(name, 36)), origin: path.join('/') || null };
    const solution = solutionIn(file);
    if (solution) return { ...common, kind: 'attempt', solution };
    const { lesson } = readLesson(file);
    // What is not known to be the user's own must neither show its answers nor be trusted to judge by.
    const isOwn =
      !lesson ||
      (common.origin?.startsWith('draft/') ??
        (!entries.has(`received/${lesson.id}`) && draftsCalled(lesson.id).length > 0));
    return isOwn ? { ...common, kind: 'draft' } : { ...common, kind: 'received', lesson };
  });
  return asides.sort((a, b) => b.name.localeCompare(a.name));
}

/** Puts it back, and sets aside what is there. Gives the route to it, or null if its challenge is not at hand. */
export function restore(aside: Aside): string | null {
  if (aside.kind === 'received') return lessonRoute(receive(aside.lesson), 0);
  if (aside.kind === 'draft') {
    const key = aside.origin?.startsWith('draft/') ? aside.origin : newKey('draft');
    keepWork(key, aside.file, null);
    return editorRoute(shelfKey(key));
  }
  const shelf = [...receivedLessons(), ...courseLessons().map((lesson) => ({ key: lesson.id, lesson }))];
  const home = shelf.filter(({ key }) => aside.origin?.startsWith(`attempt/${key}/`));
  const found = [home, shelf]
    .flatMap((some) =>
      challengesFor(
        aside.solution,
        some.map(({ lesson }) => lesson),
      ),
    )
    .at(0);
  if (!found) return null;
  const { key } = shelf.find(({ lesson }) => lesson === found.lesson)!;
  keepWork(`attempt/${key}/${challengePages(found.lesson).indexOf(found.page) + 1}`, aside.file, null);
  return lessonRoute(key, found.page);
}
