import { expect, test } from 'vitest';
import { isMiss, printFigure } from './figure';
import { median, percentile } from './timing';

const figure = (value, goal) => ({ what: 'seek', value, unit: 'ms', goal });

test('a figure misses only on the wrong side of its goal', () => {
  expect([49, 50, 51].map((value) => isMiss(figure(value, { atMost: 50 })))).toEqual([false, false, true]);
  expect([1, 2, 3].map((value) => isMiss(figure(value, { atLeast: 2 })))).toEqual([true, false, false]);
  expect(isMiss(figure(51, undefined))).toBe(false);
  expect(printFigure(figure(51.26, { atMost: 50 }))).toMatch(/seek +51.3 ms +MISS <= 50$/);
});

test('a measurement without samples is a miss', () => {
  expect(isMiss(figure(median([]), { atMost: 50 }))).toBe(true);
  expect(isMiss(figure(NaN, { atLeast: 2 }))).toBe(true);
});

test('a percentile is the sample of the nearest rank', () => {
  const samples = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect(percentile(samples, 95)).toBe(95);
  expect(median([30, 4, 200])).toBe(30);
});
