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
    const decimal = precision === null ? shortest(magnitude, isF32) : round(exact(magnitude), precision + 1);
    const text = scientific(decimal, precision ?? 0);
    return notation === 'upperExp' ? text.toUpperCase() : text;
  }
  if (precision !== null) {
    const decimal = exact(magnitude);
    return positional(round(decimal, decimal.point + precision), precision);
  }
  const decimal = shortest(magnitude, isF32);
  if (notation === 'display') return positional(decimal, 0);
  return decimal.point < -3 || decimal.point > 16 ? scientific(decimal, 0) : positional(decimal, 1);
}

/** The fewest digits that read back as the same float. */
export function shortest(magnitude: number, isF32: boolean): Decimal {
  if (!isF32) return fromExponential(magnitude.toExponential());
  for (let decimals = 0; ; decimals++) {
    const text = magnitude.toExponential(decimals);
    if (Math.fround(Number(text)) === magnitude) return fromExponential(text);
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

function fromExponential(text: string): Decimal {
  const [mantissa = '', exponent] = text.split('e');
  return { digits: mantissa.replace('.', ''), point: Number(exponent) + 1 };
}

/** Every digit. A float is an integer over 2^n, which is that integer times 5^n over 10^n. */
function exact(magnitude: number): Decimal {
  let halvings = 0;
  let scaled = magnitude;
  for (; !Number.isInteger(scaled); halvings++) scaled *= 2;
  const digits = String(BigInt(scaled) * 5n ** BigInt(halvings));
  return { digits, point: digits.length - halvings };
}

/** Keeps the first `count` digits. A tie goes to the even neighbour, unlike in `toFixed`. */
function round({ digits, point }: Decimal, count: number): Decimal {
  if (count >= digits.length) return { digits, point };
  const divisor = 10n ** BigInt(digits.length - count);
  const truncated = BigInt(digits) / divisor;
  const twiceRemainder = (BigInt(digits) % divisor) * 2n;
  const goesUp = twiceRemainder > divisor || (twiceRemainder === divisor && truncated % 2n === 1n);
  const kept = goesUp ? truncated + 1n : truncated;
  if (kept === 0n) return { digits: '0', point: 1 };
  const keptDigits = String(kept);
  return { digits: keptDigits.replace(/0+$/, ''), point: point + keptDigits.length - count };
}
