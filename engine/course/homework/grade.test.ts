import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLesson } from '../check';
import { edited } from '../samples/attempts';
import { grade } from './grade';
import { isSameLesson, titleOf } from './identity';
import { namesFor, readSolution } from './solution';

const FILE = readFileSync('engine/course/samples/lesson-1.md', 'utf8');
const WORK = readSolution(readFileSync('engine/course/samples/solution-1.rs', 'utf8'));

const STOCK_ID = ['id: greetings', 'id: my-lesson'];
const UNTITLED = ['# Greetings', '# My lesson'];
const RETITLED = ['# Greetings', '# Week 2'];
const STRICTER = ['expect: ready A before poll B', 'expect: count log = 3'];
const OTHER_PROGRAM = ['hello from', 'goodbye from'];
const EARLIER_CHALLENGE = [
  '## A challenge',
  '## First\n\n```page\nchallenge: code\nexpect: count log = 5\n```\n\n## A challenge',
];

const lesson = (...edit) =>
  loadLesson(edited(FILE.replace('en, zh', 'en').replace(/# 问候.*/s, ''), edit)).lesson;
const workOn = (lesson) => ({ ...WORK, ...namesFor(lesson, 1) });

function graded(solution, lessons) {
  const { problem, lesson, verdict, caveat } = grade(solution, lessons);
  return problem?.code ?? [titleOf(lesson), verdict.passed, caveat?.code];
}

test.each([
  [[], [STRICTER], true],
  [[], [RETITLED], true],
  [[], [RETITLED, STRICTER], false],
  [[], [STOCK_ID], false],
  [[STOCK_ID], [STOCK_ID, OTHER_PROGRAM], true],
  [[STOCK_ID], [STOCK_ID, RETITLED], false],
  [[STOCK_ID, UNTITLED], [STOCK_ID, UNTITLED, STRICTER], false],
])('the lessons after %j and after %j are one: %s', (one, other, same) => {
  expect(isSameLesson(lesson(...one), lesson(...other))).toBe(same);
});

test.each([[[RETITLED, STRICTER]], [[STRICTER]]])(
  'a second lesson with the same id does not judge work for the first (%#)',
  (edit) => {
    expect(graded(workOn(lesson()), [lesson(...edit), lesson()])).toEqual(['Greetings', true, undefined]);
  },
);

test('work for a lesson that is not at hand is not failed by a namesake', () => {
  expect(graded(workOn(lesson()), [lesson(RETITLED, STRICTER)])).toBe('unknownLesson');
});

test('work that was begun before a correction is judged by the correction, which is said', () => {
  expect(graded(workOn(lesson()), [lesson(STRICTER)])).toEqual(['Greetings', false, 'otherVersion']);
  expect(graded(workOn(lesson()), [lesson(RETITLED)])).toEqual(['Week 2', true, undefined]);
  expect(graded(workOn(lesson()), [lesson(EARLIER_CHALLENGE)])).toEqual(['Greetings', true, undefined]);
});

test('work of format 1 finds its lesson among those called my-lesson', () => {
  const work = { ...WORK, lesson: 'my-lesson' };
  const first = lesson(STOCK_ID);
  for (const change of [STRICTER, OTHER_PROGRAM]) {
    const second = lesson(STOCK_ID, RETITLED, change);
    expect(graded(work, [second, first])).toEqual(['Greetings', true, 'whichLesson']);
    expect(graded(work, [second])).toEqual(['Week 2', false, 'whichLesson']);
  }
  const unsolved = { ...work, source: first.pages[1].program.value.source };
  const lax = lesson(
    STOCK_ID,
    RETITLED,
    OTHER_PROGRAM,
    ['keep: greet\n', ''],
    [STRICTER[0], 'expect: log "hello from A"'],
  );
  expect(graded(unsolved, [lax, first])).toEqual(['Greetings', false, 'whichLesson']);
});
