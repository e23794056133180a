import { formatTime } from '../../kit/text/format';

export function formatSeconds(seconds: number): string {
  return formatTime(seconds, 1);
}

/** To three digits, which is all that an estimate is worth. */
export function formatRoughly(seconds: number): string {
  return formatSeconds(Number(seconds.toPrecision(3)));
}

export const formatShare: (share: number) => string = new Intl.NumberFormat('en-US', {
  style: 'percent',
  maximumFractionDigits: 1,
}).format;

export const formatRate: (rate: number) => string = new Intl.NumberFormat('en-US', {
  maximumSignificantDigits: 3,
}).format;
