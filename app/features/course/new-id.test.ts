import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLesson } from '#engine/course';
import { withNewId } from './new-id';

test('each new lesson has an id of its own', () => {
  const file = readFileSync('engine/course/samples/lesson-1.md', 'utf8');
  const ids = [1, 2].map(() => loadLesson(withNewId(file, 'lesson')).lesson.id);
  expect(new Set([...ids, 'greetings']).size).toBe(3);
});
