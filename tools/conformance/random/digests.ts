import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { readScenario, type Scenario } from '#engine';
import { ourTrace } from '../our-trace';
import { traceFromText, traceToText, type Trace } from '../trace';
import { generate } from './generate';
import { printProgram, type Program } from './program';

/** A line for each seed, from 0: the digest of real firmware's trace. */
export const DIGESTS_FILE = 'conformance/random.digests';

/** In place of a digest, where QEMU disagrees with itself at two CPU speeds. */
export const UNSTABLE = 'unstable';

export function digestOf(trace: Trace): string {
  return createHash('sha256').update(traceToText(trace)).digest('hex').slice(0, 12);
}

export function readDigests(): string[] {
  return traceFromText(readFileSync(DIGESTS_FILE, 'utf8'));
}

export function writeDigests(digests: string[]): void {
  writeFileSync(DIGESTS_FILE, traceToText(digests));
}

export function scenarioOfProgram(program: Program): Scenario {
  return readScenario(printProgram(program));
}

/** The seeds on which the engine does not give the recorded trace. This needs neither Rust nor QEMU. */
export function seedsThatDiffer(digests: string[]): number[] {
  return [...digests.keys()].filter(
    (seed) => digests[seed] !== UNSTABLE && digests[seed] !== digestOf(ourTrace(scenarioOfProgram(generate(seed)))),
  );
}
