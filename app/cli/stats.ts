import type { Machine, Tally } from '#engine';

/** A table of each task's trace-hook counts and its lateness in cycles, and a line on the CPU. */
export function formatStats({ tasks, executors, cpu }: Machine): string {
  const rows = [
    ['task', 'new', 'ready', 'exec', 'end', 'late-least', 'late-most', 'late-mean'],
    ...tasks.map(({ name, tally }) => [
      name,
      tally.new,
      tally.ready,
      tally.exec,
      tally.end,
      ...lateness(tally),
    ]),
  ].map((row) => row.map(String));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  const passes = executors.reduce((sum, executor) => sum + executor.passes, 0);
  return [
    ...rows.map((row) => row.map(pad).join('  ')),
    '',
    `${cpu.now} cycles, ${cpu.cyclesAsleep} of them asleep; ${cpu.wakeUps} wake-ups; ${passes} executor passes`,
    'Lateness is in cycles. Cycles are an estimate.',
  ].join('\n');
}

function lateness({ lateCount, lateLeast, lateMost, lateSum }: Tally): (number | string)[] {
  return lateCount === 0 ? ['-', '-', '-'] : [lateLeast, lateMost, Math.round(lateSum / lateCount)];
}
