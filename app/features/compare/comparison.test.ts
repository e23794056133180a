import { expect, test } from 'vitest';
import { createComparison } from './comparison';
import { secondsOf } from './playhead';
import { PRESETS, PROGRAMS } from './presets';

function open(id) {
  const preset = PRESETS.find((candidate) => candidate.id === id)!;
  return createComparison({ preset, choices: preset.sides, until: preset.until }, (name) => PROGRAMS[name]);
}

test('a side with another clock follows in time, not in cycles', () => {
  const comparison = open('schedulers');
  const [slow, fast] = comparison.getState().sides.map(({ session }) => session);
  fast.getState().setSettings({ cpuHz: 16_000_000 });
  slow.getState().seekCycle(120_000);
  expect(secondsOf(fast)).toBeCloseTo(0.03, 3);
  expect(comparison.getState().preset).toBeNull();
  comparison.dispose();
});

test.each(['event', 'poll', 'line'] as const)(
  'stepping by %s goes forwards to the end, and back',
  (stepSize) => {
    const comparison = open('schedulers');
    comparison.setUntil(stepSize === 'event' ? '10ms' : '70ms');
    comparison.setState({ stepSize });
    const walk = (direction) => {
      const times: number[] = [];
      while (times.length < 1000 && comparison.step(direction)) times.push(comparison.getState().seconds);
      return times;
    };
    const [forwards, backwards] = [walk(1), walk(-1)];
    expect(forwards).toEqual(forwards.toSorted((a, b) => a - b));
    expect(backwards).toEqual(backwards.toSorted((a, b) => b - a));
    expect(forwards.at(-1)).toBeGreaterThan(stepSize === 'event' ? 0.008 : 0.058);
    expect(backwards.at(-1)).toBeLessThanOrEqual(forwards[0]);
    comparison.dispose();
  },
);

test('choosing a longer program lengthens every side', () => {
  const comparison = open('under-load');
  comparison.choose(comparison.getState().sides[0], 'superloop');
  expect(comparison.getState().sides.map(({ session }) => session.getState().scenario.until)).toEqual([
    '700ms',
    '700ms',
  ]);
  comparison.dispose();
});

test('a side that its settings refuse has no figures, and the other steps on', () => {
  const comparison = open('under-load');
  comparison.getState().sides[1].session.getState().setSettings({ platform: 'riscv32' });
  expect(comparison.getState().sides[1].profile).toBeNull();
  expect(comparison.step(1)).toBe(true);
  comparison.dispose();
});
