// Each `.out` is what its program prints when rustc 1.95 builds it for the host, with the published heapless 0.9,
// and with defmt 1.2 read through its own decoder. The panic messages come from the same rustc.
import { expect, test } from 'vitest';
import panics from '../../testing/library/panics.json';
import { built, outcomeOf } from '../../testing/programs';

const FOLDER = '../../testing/library/';
const files = import.meta.glob<string>('../../testing/library/*.{rs,out}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const programs = Object.keys(files)
  .filter((path) => path.endsWith('.rs'))
  .map((path) => path.slice(FOLDER.length, -'.rs'.length));

test.each(programs)('%s.rs prints what it prints under rustc', (name) => {
  const { log } = outcomeOf(built(files[`${FOLDER}${name}.rs`]));
  expect(`${log.join('\n')}\n`).toBe(files[`${FOLDER}${name}.out`]);
});

test.each(Object.entries(panics))('`%s` panics with the real message', (expression, message) => {
  const { halt } = outcomeOf(
    built(`#[allow(invalid_atomic_ordering)] fn main() {\n  let _ = ${expression};\n}`),
  ).machine;
  expect(halt).toMatchObject({ kind: 'panic', line: 2, message });
});
