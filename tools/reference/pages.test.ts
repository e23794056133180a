import { expect, test } from 'vitest';
import { referencePages } from './pages';

const PAGES = referencePages();

test.each([...PAGES.keys()])(
  'docs/reference/%s is current, or else `npm run docs:reference` makes it so',
  async (file) => {
    await expect(PAGES.get(file)).toMatchFileSnapshot(`../../docs/reference/${file}`);
  },
);

test('public names are listed, and the library keeps its own to itself', () => {
  expect(PAGES.get('time.md')).toContain('`fn after_millis(');
  expect(PAGES.get('sync.md')).toMatch(/\*\*`Signal`\*\*.*`wait`/);
  expect(PAGES.get('sync.md')).not.toContain('Guarded');
  expect(PAGES.get('hals.md')).toContain('`PA0` to `PA15`');
});
