// Which lesson is which. Teachers copy files and ids with them, so an id alone cannot say.
import { squeezed } from '../format/fingerprint';
import type { Lesson } from '../format/lesson';

const TEMPLATE_TITLES = ['My lesson', '我的课程'];

/** In the lesson's first language, whatever the reader's. */
export const titleOf = ({ tellings }: Lesson): string => tellings[0].title;

export const hasTitle = (lesson: Lesson, title: string): boolean =>
  squeezed(titleOf(lesson)) === squeezed(title);

/** The first release called every new lesson `my-lesson`, and every copy of a built-in one `my-ID`. */
export const isStockId = (id: string): boolean => id.startsWith('my-');

/** Whether the two are versions of one lesson: a correction may change its title, or what it runs, but not both. */
export function isSameLesson(one: Lesson, other: Lesson): boolean {
  if (one.id !== other.id) return false;
  const runs = ({ pages }: Lesson): string => pages.map(({ fingerprint }) => fingerprint).join();
  const [sameTitle, sameRuns] = [hasTitle(one, titleOf(other)), runs(one) === runs(other)];
  if (!isStockId(one.id)) return sameTitle || sameRuns;
  return sameTitle && (sameRuns || !TEMPLATE_TITLES.includes(titleOf(one)));
}
