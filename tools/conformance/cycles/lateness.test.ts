import { expect, test } from 'vitest';
import { readCase } from '../cases';
import { ourMarks } from './measure';

function lateness(program) {
  const [{ text }] = ourMarks(readCase(`conformance/cycles/lateness/${program}.rs`));
  return text.match(/\d+/g).map(Number);
}

// The expected figures were measured on real firmware, at 4 MHz with a 1 kHz SysTick.

test('a task on an InterruptExecutor wakes 214 to 222 cycles late under load, within 15%', () => {
  const [least, most] = lateness('interrupt-executor');
  expect(Math.abs(least / 214 - 1)).toBeLessThan(0.15);
  expect(Math.abs(most / 222 - 1)).toBeLessThan(0.15);
});

test('on the shared executor it wakes 24 ticks and 366 cycles late, the 366 within 25%', () => {
  const [least, most] = lateness('shared-executor').map((cycles) => cycles - 24 * 4000);
  expect(Math.abs(least / 366 - 1)).toBeLessThan(0.25);
  expect(Math.abs(most / 366 - 1)).toBeLessThan(0.25);
});
