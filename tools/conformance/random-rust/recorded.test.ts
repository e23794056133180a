import { expect, test } from 'vitest';
import { FAMILIES } from './families';
import { LEFT_OUT } from './family';
import { ourVerdict } from './ours';
import { readRecords, recordOf } from './recording';
import { withoutOneStatement } from './text';

// `npm run conformance:language -- FAMILY` shows how a seed differs.
test.each(Object.entries(FAMILIES))('random %s get the verdicts that rustc gave', { timeout: 300_000 }, (name, family) => {
  const records = readRecords(name);
  const seeds = [...records.keys()].filter((seed) => records[seed] !== LEFT_OUT);
  const differing = seeds.filter((seed) => recordOf(ourVerdict(family, family.generate(seed))) !== records[seed]);
  expect(seeds.length).toBeGreaterThan(0.9 * family.recorded);
  expect(differing).toEqual(family.inexact ?? []);
});

test('a case shrinks by whole statements', () => {
  expect(withoutOneStatement('if a {\n  b;\n} else {\n  c;\n}\nd;')).toEqual([
    'd;',
    'if a {\n} else {\n  c;\n}\nd;',
    'if a {\n  b;\n} else {\n}\nd;',
    'if a {\n  b;\n} else {\n  c;\n}',
  ]);
});
