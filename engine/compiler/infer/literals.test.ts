import { expect, test } from 'vitest';
import { bodyOf } from './body';
import { checkProgram } from '../driver/check';

// The bits are what rustc gives for `f32::to_bits`. The first two come out otherwise by way of an `f64`.
test.each([
  ['7.038531e-26', 0x15ae43fd],
  ['-1.00000005960464477539062500001', 0xbf800001],
  ['1.000000059604644775390625', 0x3f800000],
  ['0.1', 0x3dcccccd],
])('the `f32` literal %s is rounded once', (literal, bits) => {
  const { program } = checkProgram(`static X: f32 = ${literal};`, []);
  expect(bodyOf(program.statics[0]).value.value).toBe(new Float32Array(Uint32Array.of(bits).buffer)[0]);
});
