/** A line's timestamp, as defmt's printers write it. */
export interface Stamp {
  /** NaN if the line has none. */
  micros: number;
  /** Whether it is given in whole seconds. */
  isCoarse: boolean;
}

const STAMP = new RegExp(
  [
    /^[\s[(]*(?:(?:TRACE|DEBUG|INFO|WARN|ERROR)[\s\][(]+)?/,
    /(?:(?<date>\d{4}-\d\d-\d\d)[T ])?/,
    /(?<clock>(?:\d{1,6}:){0,3}\d{1,10})(?:[.,](?<fraction>\d+))?/,
    /(?:Z| ?(?<unit>[mµu]?s))?(?!\w|[.,:/-]\d)/,
  ]
    .map(({ source }) => source)
    .join(''),
);

/** From the right, a clock has seconds, minutes, hours and days. */
const SECONDS_IN = [1, 60, 3600, 86_400];
const MICROS_IN: Record<string, number> = { s: 1e6, ms: 1000, us: 1, µs: 1 };

export function stampOf(text: string): Stamp {
  const { date, clock, fraction, unit = 's' } = STAMP.exec(text)?.groups ?? {};
  if (!clock) return { micros: NaN, isCoarse: false };
  const fields = clock.split(':').toReversed();
  const whole = fields.reduce((sum, field, index) => sum + Number(field) * SECONDS_IN[index], 0);
  const micros = Math.round((whole + Number(`0.${fraction ?? 0}`)) * MICROS_IN[unit]);
  // oxlint-disable-next-line no-restricted-globals -- This reads no clock, and a bare date is in UTC.
  const midnight = date ? Date.parse(date) * 1000 : 0;
  return { micros: midnight + micros, isCoarse: !fraction && unit === 's' };
}
