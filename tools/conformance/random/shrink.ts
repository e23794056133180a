import type { Program } from './program';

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

/** A program that still fails, and from which nothing more can be taken. */
export function shrink(program: Program, fails: (program: Program) => boolean): Program {
  for (const candidate of smaller(program)) if (fails(candidate)) return shrink(candidate, fails);
  return program;
}
