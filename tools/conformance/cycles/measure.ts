import { build, simulate, type Scenario } from '#engine';
import { readCase } from '../cases';
import { referenceFor } from '../reference/reference';
import { BUS_HZ, tickHzOf } from '../reference/rustc';

/** At `-icount shift=8`. One instruction of QEMU's counts as one cycle of ours. */
const INSTRUCTIONS_PER_BUS_CYCLE = 1e9 / 2 ** 8 / BUS_HZ;

/** A log line, with the tick in which it was written, and the cycles since the line or the tick before it. */
export interface Mark {
  text: string;
  tick: number;
  cycles: number;
}

function marksOf(lines: { text: string; at: number }[], cyclesPerTick: number): Mark[] {
  return lines.map(({ text, at }, index) => {
    const tick = Math.floor(at / cyclesPerTick);
    return { text, tick, cycles: at - Math.max(lines[index - 1]?.at ?? 0, tick * cyclesPerTick) };
  });
}

function stampedLines(scenario: Scenario): { text: string; stamp: number }[] {
  const [records] = referenceFor(scenario, 'untraced', [8]).runs;
  return records.flatMap((record) => ('busCycles' in record ? { text: record.text, stamp: record.busCycles! } : []));
}

/** The bus cycles from a line's time stamp to its end, which is the moment that the engine reports. */
function stampLag(): number {
  const scenario = readCase('conformance/cycles/stamp-lag.rs');
  const [stamped, end] = stampedLines(scenario);
  return Number(end.text) - (stamped.stamp % (BUS_HZ / tickHzOf(scenario)));
}

export function realMarks(scenario: Scenario): Mark[] {
  const lag = stampLag();
  const lines = stampedLines(scenario).map(({ text, stamp }) => ({ text, at: (stamp + lag) * INSTRUCTIONS_PER_BUS_CYCLE }));
  return marksOf(lines, (BUS_HZ / tickHzOf(scenario)) * INSTRUCTIONS_PER_BUS_CYCLE);
}

export function ourMarks(scenario: Scenario): Mark[] {
  const lines: { text: string; at: number }[] = [];
  const { machine } = simulate(build(scenario).firmware!, scenario, {
    onOutput: (output, { cpu }) => output.kind === 'log' && lines.push({ text: output.text, at: cpu.now }),
  });
  return marksOf(lines, machine.settings.cpuHz / tickHzOf(scenario));
}
