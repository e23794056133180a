import type { Program } from './program';

export const SHRUNK_FOLDER = '.cache/mismatches';

/** Each list that lacks one of these items. */
function withoutOne<T>(items: T[]): T[][] {
  return [...items.keys()].map((index) => items.toSpliced(index, 1));
}

/** The programs that are one step smaller, the largest steps first. Some of them will not compile. */
function* smaller(program: Program): Generator<Program> {
  const { tasks, main, interrupts } = program;
  const withTask = (index: number, change: Partial<Program['tasks'][number]>): Program => ({
    ...program,
    tasks: tasks.with(index, { ...tasks[index], ...change }),
  });
  for (const rest of withoutOne(main)) yield { ...program, main: rest };
  if (tasks.length > 0) yield { ...program, tasks: tasks.slice(0, -1) };
  for (const [index, { statements, rounds }] of tasks.entries()) {
    if (statements.length > 1) yield withTask(index, { statements: [] });
    if (rounds > 1) yield withTask(index, { rounds: rounds - 1 });
    for (const rest of withoutOne(statements)) yield withTask(index, { statements: rest });
  }
  for (const rest of withoutOne(interrupts)) yield { ...program, interrupts: rest };
}

/** Goes on to what `smallerFailing` finds, until it finds nothing. */
export function shrinkWith<Case>(failing: Case, smallerFailing: (failing: Case) => Case | undefined): Case {
  const next = smallerFailing(failing);
  return next === undefined ? failing : shrinkWith(next, smallerFailing);
}

/** A program that still fails, and from which nothing more can be taken. */
export function shrink(program: Program, fails: (program: Program) => boolean): Program {
  return shrinkWith(program, (larger) => [...smaller(larger)].find(fails));
}
