const TIME_UNITS = [
  { name: 's', seconds: 1 },
  { name: 'ms', seconds: 1e-3 },
  { name: 'µs', seconds: 1e-6 },
];

/** Cycles as a time such as `21.17 ms`. With `finest`, in cycles, it has enough digits to tell that much apart. */
export function formatTime(cycles: number, cpuHz: number, finest?: number): string {
  if (cycles === 0) return '0';
  if (cycles === Infinity) return '∞';
  const seconds = cycles / cpuHz;
  const unit = TIME_UNITS.find((candidate) => seconds >= candidate.seconds) ?? TIME_UNITS.at(-1)!;
  const usual = unit.name === 's' ? 3 : 2;
  const digits = finest ? Math.ceil(-Math.log10(finest / cpuHz / unit.seconds) - 1e-9) : usual;
  return `${Number((seconds / unit.seconds).toFixed(Math.max(0, digits)))}\u00a0${unit.name}`;
}
