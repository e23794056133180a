import { expect, test } from 'vitest';
import { codesOf } from '../infer/check.testing';

const lines = (line) => Array.from({ length: 2000 }, (_, index) => line(index)).join('\n');

// The work on loans is counted, and too much is refused. Growth with the square of these would be.
test.each([
  [
    'loans that all last to the end',
    `${lines((n) => `let a${n} = x; if c() { all.push(&a${n}) }`)} drop(all);`,
  ],
  ['loans of one variable', `${lines((n) => `let a${n} = &x; if c() {}`)} ${lines((n) => `drop(a${n});`)}`],
  ['short loans in a loop', `loop { ${lines(() => 'if c() { bump(&mut x) }')} }`],
])('a function of 2,000 lines with %s is checked', (_, body) => {
  const items = 'fn c() -> bool { true } fn bump(_: &mut u8) {}';
  expect(codesOf(`${items} fn f(mut x: u8) { let mut all = Vec::<&u8>::new(); ${body} }`)).toEqual([]);
});
