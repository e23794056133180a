import { expect, test } from 'vitest';
import { entriesFor } from './schedule';

const PRESS = { kind: 'press', pin: 'PC13' } as const;

test('a press comes with its release, at the same interval', () => {
  expect(entriesFor(PRESS, { at: '1s', heldFor: '2.5ms', every: '2s' })).toEqual([
    { at: '1s', every: '2s', action: PRESS },
    { at: '1002.5ms', every: '2s', action: { kind: 'release', pin: 'PC13' } },
  ]);
});

test('an interrupt needs only its time', () => {
  const action = { kind: 'fire', irq: 'EXTI0' } as const;
  expect(entriesFor(action, { at: '5ms', heldFor: '', every: '' })).toEqual([{ at: '5ms', action }]);
});

test.each([
  [{ at: 'soon', heldFor: '1ms', every: '' }, 'notADuration'],
  [{ at: '1ms', heldFor: '', every: '' }, 'notADuration'],
  [{ at: '1ms', heldFor: '1ms', every: '5' }, 'notADuration'],
  [{ at: '1ms', heldFor: '1s', every: '1000ms' }, 'heldTooLong'],
])('%o is refused', (timing, key) => {
  expect(entriesFor(PRESS, timing)).toMatchObject({ key });
});
