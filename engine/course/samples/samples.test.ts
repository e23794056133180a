// These files are as users have them stored. They must go on opening: add new samples, and never edit these.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { courseLessons } from '../built-in/catalogue';
import { loadLesson } from '../check';
import { grade } from '../homework/grade';
import { readSolution, writeSolution } from '../homework/solution';
import { readProgress, writeProgress } from '../../../app/features/course/progress/file';

const sample = (name) => readFileSync(`engine/course/samples/${name}`, 'utf8');
const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const withTrailingSpace = (text) => text.replaceAll('\n', ' \t\n');
const withTabs = (text) =>
  text.replaceAll('    ', '\t').replace(/(rust|#|:|-solution|-solution\t\d) /g, '$1\t');
const SAVED = [
  String,
  asOnWindows,
  (text) => text.replaceAll('\n', '\r'),
  withTrailingSpace,
  withTabs,
  (text) => `\n${text}`,
];

test.each([1, 2].flatMap((format) => SAVED.map((saved) => [format, saved])))(
  'a lesson and a solution of format %i open however they are saved, and the solution passes (%#)',
  (format, saved) => {
    const { lesson, mistakes } = loadLesson(saved(sample(`lesson-${format}.md`)));
    expect(mistakes).toEqual([]);
    expect(lesson.tellings.map(({ title }) => title)).toEqual(['Greetings', '问候']);
    const file = sample(`solution-${format}.rs`);
    expect(writeSolution(readSolution(file))).toBe(file);
    expect(grade(readSolution(saved(file)), [lesson])).toMatchObject({
      page: 1,
      verdict: { passed: true },
      caveat: null,
    });
  },
);

test('a lesson of format 1 keeps its clock and its time driver', () => {
  const { program } = loadLesson(sample('lesson-1.md')).lesson.pages[1];
  expect(program.value.settings).toMatchObject({ cpuHz: 4_000_000, timeDriver: 'alarm', tickHz: 1000 });
});

test.each([...readProgress(sample('progress-1-solved.json'))])(
  '%s, which passed in version 1, still passes',
  (_, file) => {
    const { verdict, edition, caveat } = grade(readSolution(file), courseLessons());
    expect([verdict.passed, edition.program.value.settings.cpuHz, caveat]).toEqual([true, 4_000_000, null]);
  },
);

test('progress of format 2 opens', () => {
  const entries = readProgress(sample('progress-2.json'));
  expect(entries.get('attempt/received:greetings/1')).toBe(sample('solution-2.rs'));
  expect(entries.get('received/greetings')).toBe(sample('lesson-2.md'));
});

test.each([String, asOnWindows])('progress of format 1 opens', (saved) => {
  const entries = readProgress(saved(sample('progress-1.json')));
  expect(entries.get('mark/one-timer/7')).toBe('passed');
  expect(readProgress(writeProgress(entries))).toEqual(entries);
});

test.each([
  ['fn main() {}', 'notASolution'],
  [sample('solution-1.rs').replace(' 1 ', ' 3 '), 'newerSolution'],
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
  [sample('progress-1.json').replace('"version": 1', '"version": 3'), 'newerProgress'],
])('bad progress is refused (%#)', (file, code) => {
  expect(readProgress(file).problem.code).toBe(code);
});
