import type { Range } from '../../panels/timeline/range';

export function inCycles({ from, span }: Range, cpuHz: number): Range {
  return { from: from * cpuHz, span: span * cpuHz };
}

export function inSeconds(range: Range, cpuHz: number): Range {
  return inCycles(range, 1 / cpuHz);
}
