import { defineMessages, type Message } from '#engine';
import type { Lesson } from '../format/lesson';
import { judge, type Verdict } from '../observe/challenge';
import { stage } from '../observe/stage';
import type { Solution } from './solution';

export interface Grade {
  lesson: Lesson;
  /** The index of the challenge's page. */
  page: number;
  verdict: Verdict;
}

const messages = defineMessages({
  unknownLesson: {
    en: 'It answers the lesson "{{id}}", which is not among those to judge it by.',
    zh: '它对应的课程是“{{id}}”，不在用于评判的课程之列。',
  },
  unknownChallenge: {
    en: 'The lesson "{{id}}" has no challenge {{number}}.',
    zh: '课程“{{id}}”里没有第 {{number}} 个挑战。',
  },
});

/** The indexes of the pages that have a challenge. */
export function challengePages({ pages }: Lesson): number[] {
  return pages.flatMap((page, index) => (page.challenge ? index : []));
}

/** Judges a solution afresh, by the first of the judge's own lessons that has its id. */
export function grade(solution: Solution, trusted: Lesson[]): Grade | { problem: Message } {
  const { lesson: id, challenge: number } = solution;
  const lesson = trusted.find((candidate) => candidate.id === id);
  if (!lesson) return { problem: messages.unknownLesson({ id }) };
  const page = challengePages(lesson).at(number - 1);
  if (page === undefined) return { problem: messages.unknownChallenge({ id, number }) };
  return {
    lesson,
    page,
    verdict: judge(lesson.pages[page].challenge!.value, stage(lesson.pages[page])!, solution),
  };
}
