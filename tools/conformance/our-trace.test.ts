import { expect, test } from 'vitest';
import { readCase, recordedTrace, scenarioOfCase } from './cases';
import { disagreement } from './our-trace';

const RUNS = 'conformance/cases/batch-order.rs';
const REFUSED = 'conformance/cases/refused/main-not-async.rs';

test('a trace with a line more, less or out of place does not agree', () => {
  const real = recordedTrace(RUNS);
  for (const wrong of [[...real, 'begin main'], real.slice(0, -1), real.with(3, real[4]).with(4, real[3])]) {
    expect(disagreement(wrong, readCase(RUNS))).toContain('at line');
  }
});

test('a refusal must be at the same line, in the same words', () => {
  const [error] = recordedTrace(REFUSED);
  expect(disagreement([error.replace(/\d+/, '1')], readCase(REFUSED))).toContain('at line');
  expect(disagreement([`${error}!`], readCase(REFUSED))).toContain('at line');
  expect(disagreement([error], readCase(RUNS))).toContain('at line');
});

test('neither another code, nor an error more, nor `unsupported` agrees with a refusal', () => {
  const agrees = (real, body) => disagreement(real, scenarioOfCase(`fn main() {\n${body}\n}`)) === null;
  expect(agrees(['refused 2 E0308'], 'let _: u8 = true;')).toBe(true);
  expect(agrees(['refused 2 E0277'], 'let _: u8 = true;')).toBe(false);
  expect(agrees(['refused 2 E0308'], 'let _: u8 = true;\nlet _: u8 = true;')).toBe(false);
  expect(agrees(['refused 2 E0599'], '1u8.no_such_method();')).toBe(false);
});
