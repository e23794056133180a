import * as z from 'zod/mini';
import { actionSchema, anchorSchema, defineMessages, type Message } from '#engine';
import { LESSON_ID } from '../format/read';
import type { Attempt } from '../observe/challenge';

/** What a student hands in. It names its lesson, and holds neither the rules nor a verdict. */
export interface Solution extends Attempt {
  lesson: string;
  /** Which of the lesson's challenges, from 1. */
  challenge: number;
  student: string;
}

export const MAX_NAME = 80;
const MAX_INJECTIONS = 200;
const VERSION = '1';
const HEADER = /^\/\/ embassy-playground-solution (\d+) (.*)(?:\n|$)/;

const headerSchema = z.strictObject({
  lesson: z.string().check(z.regex(LESSON_ID)),
  challenge: z.int().check(z.minimum(1)),
  student: z.string().check(z.maxLength(MAX_NAME)),
  injections: z
    .array(z.strictObject({ anchor: anchorSchema, action: actionSchema }))
    .check(z.maxLength(MAX_INJECTIONS)),
});

const messages = defineMessages({
  notASolution: {
    en: 'This is not a solution: it lacks the first line that “Hand in” writes.',
    zh: '这不是一份作业：它缺少“交作业”功能写入的第一行。',
  },
  newerSolution: {
    en: 'This solution is in format {{version}}, and this playground reads format 1. Update the playground.',
    zh: '这份作业的格式版本是 {{version}}，而当前的 Playground 只能读取版本 1。请先更新。',
  },
  damagedSolution: {
    en: 'The first line of this solution is damaged. Ask for it to be handed in again.',
    zh: '这份作业的第一行已损坏，请让对方重新提交。',
  },
});

/** A solution file is the student's program, below a one-line comment, so it is still Rust. */
export function writeSolution({ lesson, challenge, student, injections, source }: Solution): string {
  const header = JSON.stringify({ lesson, challenge, student, injections }).replace(/[\u2028\u2029]/g, ' ');
  return `// embassy-playground-solution ${VERSION} ${header}\n${source}`;
}

export function isSolution(file: string): boolean {
  return /^\uFEFF?\/\/ embassy-playground-solution /.test(file);
}

export function readSolution(file: string): Solution | { problem: Message } {
  if (!isSolution(file)) return { problem: messages.notASolution() };
  const text = file.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [line = '', version = VERSION, json] = HEADER.exec(text) ?? [];
  if (version !== VERSION) return { problem: messages.newerSolution({ version }) };
  try {
    return { ...headerSchema.parse(JSON.parse(json)), source: text.slice(line.length) };
  } catch {
    return { problem: messages.damagedSolution() };
  }
}
