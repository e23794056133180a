import { expect, test } from 'vitest';
import { drillLesson, MAX_SEED } from './drill';
import { loadLesson } from '../check';
import { ask } from '../observe/question';
import { stage } from '../observe/stage';

const SEEDS = [0, MAX_SEED, ...Array.from({ length: 24 }, (_, index) => index + 1)];

function answerTo(text) {
  const { lesson, mistakes } = loadLesson(text);
  expect(mistakes).toEqual([]);
  return ask(lesson.pages[0].prediction.value, stage(lesson.pages[0])).answer.join('');
}

test('a seed always gives the same question, and seeds give many', () => {
  expect(drillLesson(7).text).toBe(drillLesson(7).text);
  expect(new Set(SEEDS.map((seed) => answerTo(drillLesson(seed).text))).size).toBeGreaterThan(15);
});

test.each([6, 7, 8])('seed %i only yields, as the teacher’s guide says', (seed) => {
  expect(drillLesson(seed).pages[0].program.value.source).not.toMatch(/Timer|Signal/);
});

test('no answer hangs on the speed of the CPU', () => {
  for (const { text } of SEEDS.map(drillLesson))
    expect(answerTo(text.replace('set:', 'set: cpuHz = 64000000\nset:'))).toBe(answerTo(text));
});
