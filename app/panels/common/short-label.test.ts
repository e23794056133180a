import { expect, test } from 'vitest';
import { shortLabels } from './short-label';

test.each([
  ['worker[12] main A', 'w12 main A'],
  ['sensor[5] sender[5] worker[5]', 'sens5 send5 w5'],
  ['motor_left[0] motor_right[0]', 'ml0 mr0'],
  ['left::run[1] right::run[1]', 'l1 r1'],
  ['led[15] led1[5] led2[5]', 'led[15] led1[5] led2[5]'],
  ['sender[5] s5', 'sender[5] s5'],
  ['传感器[1] 传送带[1]', '传感1 传送1'],
])('%s are shortened to %s', (labels, short) => {
  expect(shortLabels(labels.split(' ')).join(' ')).toBe(short);
});
