// Finds the challenge that a solution answers.
import { courseLessons } from '../built-in/catalogue';
import { squeezed } from '../format/fingerprint';
import type { Lesson, Page } from '../format/lesson';
import { hasTitle } from './identity';
import type { Names, Solution } from './solution';
import { readScenarioOfVersion1 } from '../../history/scenario';

/** The programs and settings that our challenges had in version 1, as that version wrote them. */
const VERSION_1 = import.meta.glob<string>('./version-1/*.rs', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Answered {
  lesson: Lesson;
  /** The index of the challenge's page. */
  page: number;
  /** That page as the solution is run on it. */
  edition: Page;
}

/** The indexes of the pages that have a challenge. */
export function challengePages({ pages }: Lesson): number[] {
  return pages.flatMap((page, index) => (page.challenge ? index : []));
}

/** Those of the lessons that the solution may be for. */
export function lessonsFor({ lesson: id, version }: Solution, lessons: Lesson[]): Lesson[] {
  const namesakes = lessons.filter((lesson) => lesson.id === id);
  if (!version) return namesakes;
  const titled = namesakes.filter((lesson) => hasTitle(lesson, version.title));
  if (titled.length > 0) return titled;
  return namesakes.filter(({ pages }) =>
    pages.some(({ fingerprint }) => fingerprint === version.fingerprint),
  );
}

/** The challenge with the solution's fingerprint, or else those with its number whose program is most like its own. */
export function challengesFor(solution: Solution, lessons: Lesson[]): Answered[] {
  const all = lessonsFor(solution, lessons).flatMap((lesson) =>
    challengePages(lesson).map((page, index) => ({
      lesson,
      page,
      edition: lesson.pages[page],
      number: index + 1,
    })),
  );
  const exact = all.filter(({ edition }) => edition.fingerprint === solution.version?.fingerprint);
  const hasNumber = ({ number }: { number: number }): boolean => number === solution.challenge;
  if (exact.length > 0) return [exact.find(hasNumber) ?? exact[0]];

  const numbered = all
    .filter(hasNumber)
    .flatMap((found) => (solution.version ? found : [...inVersion1(found), found]));
  const distances = numbered.map(({ edition }) => distance(edition.program.value.source, solution.source));
  return numbered.filter((_, index) => distances[index] === Math.min(...distances));
}

/** Whether the challenge has been corrected since the solution was begun. */
export function isOutdated({ version }: Names, page: Page): boolean {
  return version !== undefined && version.fingerprint !== page.fingerprint;
}

/** One of our challenges with the program that it had then. The goals are today's. */
function inVersion1(found: Answered): Answered[] {
  const file = VERSION_1[`./version-1/${found.lesson.id}.rs`];
  if (!file || !courseLessons().includes(found.lesson)) return [];
  const program = { ...found.edition.program, value: readScenarioOfVersion1(file) };
  return [{ ...found, edition: { ...found.edition, program, marks: [] } }];
}

/** How many lines only one of the two has. */
function distance(one: string, other: string): number {
  const [first, second] = [one, other].map((source) => new Set(source.split('\n').map(squeezed)));
  return 2 * new Set([...first, ...second]).size - first.size - second.size;
}
