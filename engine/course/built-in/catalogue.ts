import type { Lesson } from '../format/lesson';
import { readLesson } from '../format/read';

const FILES = import.meta.glob<string>('./lessons/*.md', { query: '?raw', import: 'default', eager: true });

let lessons: Lesson[] | undefined;

/** Our own lessons, in order. They are only read here: a test runs them all. */
export function courseLessons(): Lesson[] {
  return (lessons ??= Object.values(FILES).map((text) => readLesson(text).lesson!));
}
