// These files are as users have them stored. They must go on opening: add new samples, and never edit these.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLesson } from '../format/check';
import { grade } from '../homework/grade';
import { readSolution, writeSolution } from '../homework/solution';
import { readProgress, writeProgress } from '../progress/file';

const sample = (name) => readFileSync(`app/course/samples/${name}`, 'utf8');
const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

test.each([String, asOnWindows])(
  'a lesson and a solution of format 1 open, and the solution passes',
  (saved) => {
    const { lesson, mistakes } = loadLesson(saved(sample('lesson-1.md')));
    expect(mistakes).toEqual([]);
    expect(lesson.tellings.map(({ title }) => title)).toEqual(['Greetings', '问候']);
    const solution = readSolution(saved(sample('solution-1.rs')));
    expect(writeSolution(solution)).toBe(sample('solution-1.rs'));
    expect(grade(solution, [lesson])).toMatchObject({ page: 1, verdict: { passed: true } });
  },
);

test.each([String, asOnWindows])('progress of format 1 opens', (saved) => {
  const entries = readProgress(saved(sample('progress-1.json')));
  expect(entries.get('mark/one-timer/7')).toBe('passed');
  expect(readProgress(writeProgress(entries))).toEqual(entries);
});

test.each([
  ['fn main() {}', 'notASolution'],
  [sample('solution-1.rs').replace(' 1 ', ' 2 '), 'newerSolution'],
  [sample('solution-1.rs').slice(0, 60), 'damagedSolution'],
  [sample('solution-1.rs').replace('{', '{"passed":true,'), 'damagedSolution'],
  [sample('solution-1.rs').replace('{', '{"settings":{},'), 'damagedSolution'],
])('a bad solution is refused (%#)', (file, code) => {
  expect(readSolution(file).problem.code).toBe(code);
});

test.each([
  ['', 'notProgress'],
  [sample('progress-1.json').slice(0, 200), 'notProgress'],
  [sample('progress-1.json').replace('mark/one-timer/1', '../preferences'), 'notProgress'],
  [sample('progress-1.json').replace('"version": 1', '"version": 2'), 'newerProgress'],
])('bad progress is refused (%#)', (file, code) => {
  expect(readProgress(file).problem.code).toBe(code);
});
