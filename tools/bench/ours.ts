import { deepStrictEqual } from 'node:assert';
import { build, renderMessage, Run, type Firmware, type Output, type Scenario } from '#engine';

export function firmwareOf(scenario: Scenario): Firmware {
  const { firmware, diagnostics } = build(scenario);
  if (!firmware) throw new Error(diagnostics.map(({ message }) => renderMessage(message)).join('\n'));
  return firmware;
}

/** What the page does with a program: builds it, and records all of its run. */
export function record(scenario: Scenario): Run {
  const run = new Run(firmwareOf(scenario), scenario);
  run.recording.record(Infinity);
  return run;
}

export function linesOf(outputs: Output[]): string[] {
  return outputs.flatMap((output) => (output.kind === 'log' ? output.text : []));
}

export function recordedLog({ recording }: Run): string[] {
  return linesOf(recording.outputs.map(({ event }) => event));
}

/** A fast run that does the wrong thing, or nothing, is no result. */
export function checkLog(log: string[], expected: string[]): void {
  if (expected.length === 0) throw new Error('The workload prints nothing that could be checked.');
  deepStrictEqual(log, expected);
}
