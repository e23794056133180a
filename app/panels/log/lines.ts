import type { Output, Position, Recording } from '#engine';

export interface LogLine extends Position {
  output: Extract<Output, { kind: 'log' | 'halt' }>;
}

const gathered = new WeakMap<Recording, { lines: LogLine[]; seen: number }>();

/** A recording's messages, a line each. It is the same array every time, and grows with the recording. */
export function logLines(recording: Recording): LogLine[] {
  const log = gathered.get(recording) ?? { lines: [], seen: 0 };
  gathered.set(recording, log);
  const { lines } = log;
  for (; log.seen < recording.outputs.length; log.seen++) {
    const { step, cycle, event } = recording.outputs[log.seen];
    if (event.kind !== 'log' && event.kind !== 'halt') continue;
    const open = lines.at(-1)?.output;
    if (event.kind === 'log' && open?.kind === 'log' && open.unfinished) {
      lines[lines.length - 1] = { step, cycle, output: { ...event, text: open.text + event.text } };
    } else {
      lines.push({ step, cycle, output: event });
    }
  }
  return lines;
}

/** How many lines have been written by the end of a step. */
export function countUntil(lines: LogLine[], step: number): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (lines[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}
