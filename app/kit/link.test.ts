import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from './link';

const problemOf = async (fragment) => (await readLink(fragment)).problem?.code;

test('any text comes back whole', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme', maxLength: 300 }), async (rest) => {
      const file = { kind: 'scenario', text: `// 注释\r\n${rest}` };
      expect(await readLink(await writeLink(file))).toEqual({ ...file, version: 2 });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a link that is cut short or altered is refused, never opened in part', async () => {
  const link = await writeLink({ kind: 'lesson', text: 'async fn main() { Timer::after_millis(5).await; }' });
  for (let length = '#lesson='.length; length < link.length; length++) {
    expect(await problemOf(link.slice(0, length))).toBe('damagedLink');
  }
  expect(await problemOf(link.slice(0, 30) + (link[30] === 'A' ? 'B' : 'A') + link.slice(31))).toBe(
    'damagedLink',
  );
});

test('a newer version and a huge file are told apart from damage', async () => {
  expect(await problemOf('#scenario=3.AAAA')).toBe('newerLink');
  expect(await problemOf(await writeLink({ kind: 'scenario', text: ' '.repeat(5_000_000) }))).toBe(
    'hugeLink',
  );
});

test("another page's fragment is not ours", async () => {
  expect(await readLink('#section-2')).toBeNull();
});
