import { positional, scientific, shortest } from '../core/float-text';
import type { Native } from '../natives';

/** defmt's decoder prints floats with the `ryu` crate, which turns to exponents at other sizes than `{:?}`. */
function ryu(value: number, isF32: boolean): string {
  if (Number.isNaN(value)) return 'NaN';
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  if (!Number.isFinite(value)) return `${sign}inf`;
  const decimal = shortest(Math.abs(value), isF32, 'even');
  const [leastPoint, mostPoint] = isF32 ? [-5, 13] : [-4, 16];
  const isPositional = decimal.point >= leastPoint && decimal.point <= mostPoint;
  return sign + (isPositional ? positional(decimal, 1) : scientific(decimal, 0));
}

export const natives: Record<string, Native> = {
  float_to_text(_machine, call) {
    call.returnWord(call.writeText(2, ryu(call.f64(0), call.u32(1) === 1)));
  },
};
