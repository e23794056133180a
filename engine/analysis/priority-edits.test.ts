import { expect, test } from 'vitest';
import { built, caseFile, startRun } from '../testing/programs';
import { priorityEdits } from './priority-edits';

const PREEMPTION = caseFile('preemption.rs');
const SET = '    interrupt::UART4.set_priority(Priority::P6);\n';

function edited(source, irq, level) {
  const edits = priorityEdits(source, irq, level).toReversed();
  return edits.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
}

function levelOf(source, irq, settings) {
  const run = startRun(built(source, settings));
  run.recording.record(5000);
  return run.view().interrupts.find(({ name }) => name === irq).finalLevel;
}

test('only the level changes, and not in a comment', () => {
  const source = `// interrupt::UART4.set_priority(Priority::P1);\n${PREEMPTION}`;
  expect(edited(source, 'UART4', 12)).toBe(source.replace('P6', 'P12'));
});

test('a missing call is added before start', () => {
  expect(edited(PREEMPTION.replace(SET, ''), 'UART4', 6)).toBe(PREEMPTION);
});

test.each([
  [
    'a constant',
    PREEMPTION.replace('(Priority::P6)', '(LEVEL)') + 'const LEVEL: Priority = Priority::P6;',
    'UART4',
    {},
  ],
  ['no import', PREEMPTION.replace(SET, '').replace(/use .*InterruptExt.*/, ''), 'UART4', {}],
  ['SysTick', PREEMPTION, 'SysTick', { timeDriver: 'systick' }],
  ['the alarm', caseFile('two-tickers.rs'), 'TIM2', {}],
])('with %s, the edited program has the priority, also after a second edit', (_, source, irq, settings) => {
  expect(levelOf(edited(source, irq, 9), irq, settings)).toBe(9);
  expect(levelOf(edited(edited(source, irq, 9), irq, 2), irq, settings)).toBe(2);
});

test('a program without a chip has no name for its timer', () => {
  expect(priorityEdits(caseFile('batch-order.rs'), 'TIMER', 3)).toBeNull();
});
