import { expect, test } from 'vitest';
import { generate } from './generate';
import { shrink } from './shrink';

test('shrinking leaves only what makes a program fail', () => {
  const program = generate(1);
  const culprit = program.tasks[0].statements[1];
  const small = shrink(program, ({ tasks }) => tasks[0]?.statements.includes(culprit));
  expect(small).toMatchObject({ main: [], interrupts: [], tasks: [{ rounds: 1, statements: [culprit] }] });
});
