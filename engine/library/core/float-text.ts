/** The digits of a float's magnitude: 0.`digits` times ten to the power of `point`. */
export interface Decimal {
  digits: string;
  point: number;
}

/** In the order of `Notation` in fmt/number.rs. */
export const NOTATIONS = ['display', 'debug', 'lowerExp', 'upperExp'] as const;
type Notation = (typeof NOTATIONS)[number];

/** The magnitude of a float as Rust's formatting traits write it. Without a precision, the fewest digits. */
export function floatToText(
  value: number,
  isF32: boolean,
  notation: Notation,
  precision: number | null,
): string {
  if (Number.isNaN(value)) return 'NaN';
  if (!Number.isFinite(value)) return 'inf';
  const magnitude = Math.abs(value);
  if (notation === 'lowerExp' || notation === 'upperExp') {
    const decimal =
      precision === null ? shortest(magnitude, isF32, 'up') : round(exact(magnitude), precision + 1, 'even');
    const text = scientific(decimal, precision ?? 0);
    return notation === 'upperExp' ? text.toUpperCase() : text;
  }
  if (precision !== null) {
    const decimal = exact(magnitude);
    return positional(round(decimal, decimal.point + precision, 'even'), precision);
  }
  const decimal = shortest(magnitude, isF32, 'up');
  if (notation === 'display') return positional(decimal, 0);
  return decimal.point < -3 || decimal.point > 16 ? scientific(decimal, 0) : positional(decimal, 1);
}

/** The pieces in which Rust hands such a text to a writer. One that runs out of room keeps only whole pieces. */
export function piecesOf(text: string, isShortest: boolean): string[] {
  const pieces =
    /^(\d)(\.?)(\d*)(e-?)(\d+)$/i.exec(text) ??
    /^(0\.)(0*)(\d*)$/.exec(text) ??
    (isShortest ? /^(\d*[1-9])(0*)(?:(\.)(0))?$/.exec(text) : null) ??
    /^(\d+)(\.)(\d+)$/.exec(text);
  return pieces ? pieces.slice(1).filter(Boolean) : [text];
}

/** Which way a value goes that lies halfway between two roundings. */
type Tie = 'up' | 'even';

/** The fewest digits that read back as the same float. */
export function shortest(magnitude: number, isF32: boolean, tie: Tie): Decimal {
  const all = exact(magnitude);
  const readsBack = ({ digits, point }: Decimal): boolean => {
    const value = Number(`0.${digits}e${point}`);
    return (isF32 ? Math.fround(value) : value) === magnitude;
  };
  for (let count = 1; ; count++) {
    // Above a power of two the floats lie twice as far apart, so rounding up may do where the nearest does not.
    const found = [round(all, count, tie), round(all, count, 'always')].find(readsBack);
    if (found) return found;
  }
}

export function positional({ digits, point }: Decimal, leastDecimals: number): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, '0') : '0';
  const fraction = point > 0 ? digits.slice(point) : '0'.repeat(-point) + digits;
  return withFraction(whole, fraction, leastDecimals);
}

export function scientific({ digits, point }: Decimal, leastDecimals: number): string {
  return `${withFraction(digits.slice(0, 1), digits.slice(1), leastDecimals)}e${point - 1}`;
}

function withFraction(whole: string, fraction: string, leastDecimals: number): string {
  const decimals = fraction.padEnd(leastDecimals, '0');
  return decimals === '' ? whole : `${whole}.${decimals}`;
}

/** Every digit. A float is an integer over 2^n, which is that integer times 5^n over 10^n. */
function exact(magnitude: number): Decimal {
  let halvings = 0;
  let scaled = magnitude;
  for (; !Number.isInteger(scaled); halvings++) scaled *= 2;
  const digits = String(BigInt(scaled) * 5n ** BigInt(halvings));
  return { digits, point: digits.length - halvings };
}

/** Keeps the first `count` digits. With `always`, any remainder rounds up. */
function round({ digits, point }: Decimal, count: number, tie: Tie | 'always'): Decimal {
  const divisor = 10n ** BigInt(Math.max(digits.length - count, 0));
  const truncated = BigInt(digits) / divisor;
  const twiceRemainder = (BigInt(digits) % divisor) * 2n;
  const tieGoesUp = tie === 'up' || truncated % 2n === 1n;
  const threshold = tie === 'always' ? 1n : divisor + (tieGoesUp ? 0n : 1n);
  const kept = String(twiceRemainder >= threshold ? truncated + 1n : truncated);
  if (kept === '0') return { digits: '0', point: 1 };
  return { digits: kept.replace(/0+$/, ''), point: point + kept.length - Math.min(count, digits.length) };
}

/** The float that is nearest to a literal. */
export function floatFromText(text: string, isF32: boolean): number {
  const value = Number(text.replace(/inf(inity)?/i, 'Infinity'));
  if (!isF32 || !Number.isFinite(value) || value === Math.fround(value)) return value;
  // Rounding twice goes wrong where the f64 lies halfway between two f32s, and the text does not.
  const [, whole, fraction, exponent] = /(\d*)\.?(\d*)(?:e(.*))?$/i.exec(text.replace(/^[+-]/, ''))!;
  const written = (whole + fraction).replace(/^0+/, '');
  const { digits, point } = exact(Math.abs(value));
  const width = Math.max(written.length, digits.length);
  const [left, right] = [written, digits].map((each) => each.padEnd(width, '0'));
  const side =
    Math.sign(written.length - fraction.length + Number(exponent ?? 0) - point) ||
    Number(left > right) - Number(left < right);
  const [below, above] = [-1, 1].map((step) => Math.fround(value * (1 + step * Number.EPSILON)));
  return side === 0 || value !== (below + above) / 2 ? value : side < 0 ? below : above;
}
