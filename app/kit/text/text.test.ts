import i18next from 'i18next';
import { expect, test } from 'vitest';
import { formatHertz, formatTime } from './format';

const tables = Object.values(import.meta.glob('../../**/text.ts', { eager: true })).flatMap(
  ({ text }) => text ?? [],
);

test.each(tables)('$namespace says the same things in both languages', ({ namespace }) => {
  const [english, chinese] = ['en', 'zh'].map((language) => i18next.getResourceBundle(language, namespace));
  const shapeOf = (wording) => ({
    args: [...new Set(wording.match(/\{\{\w+\}\}/g))].sort(),
    closed: wording.split('`').length % 2,
  });
  for (const key of Object.keys(english)) {
    expect({ key, ...shapeOf(chinese[key]) }).toEqual({ key, ...shapeOf(english[key]), closed: 1 });
  }
});

test('times and rates are written in their natural unit', () => {
  const written = [
    formatTime(84_680, 4e6),
    formatTime(4e6, 4e6),
    formatTime(10, 4e6),
    formatTime(4_000_400, 4e6, 400),
    formatHertz(32_768),
    formatHertz(4e6),
  ];
  expect(written.map((one) => one.replace('\u00a0', ' '))).toEqual([
    '21.17 ms',
    '1 s',
    '2.5 µs',
    '1.0001 s',
    '32,768 Hz',
    '4 MHz',
  ]);
});
