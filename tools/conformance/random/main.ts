// Runs seeded random programs as real firmware, records what they do, and compares the engine with that.
import { mkdirSync, writeFileSync } from 'node:fs';
import { program as command } from 'commander';
import { disagreement } from '../our-trace';
import { realTraces } from '../reference/real-trace';
import { difference, isRefusal, type Trace } from '../trace';
import { digestOf, DIGESTS_FILE, readDigests, scenarioOfProgram, UNSTABLE, writeDigests } from './digests';
import { generate } from './generate';
import { printProgram, type Program } from './program';
import { shrink, SHRUNK_FOLDER } from './shrink';

/** Shrinking runs QEMU many times, and one fault usually explains many mismatches. */
const MOST_SHRUNK = 3;

function stableTrace(program: Program): Trace | null {
  const { slow, fast } = realTraces(scenarioOfProgram(program));
  return difference(slow, fast) ? null : slow;
}

function mismatch(program: Program): string | null {
  const real = stableTrace(program);
  return real && !isRefusal(real) ? disagreement(real, scenarioOfProgram(program)) : null;
}

function reportShrunk(seed: number): void {
  const small = shrink(generate(seed), (candidate) => mismatch(candidate) !== null);
  const file = `${SHRUNK_FOLDER}/seed-${seed}.rs`;
  mkdirSync(SHRUNK_FOLDER, { recursive: true });
  writeFileSync(file, printProgram(small));
  console.log(`${file}: QEMU (-) differs from the engine (+) ${mismatch(small)}\n`);
}

function realDigest(seed: number): string {
  const real = stableTrace(generate(seed));
  if (real && isRefusal(real)) throw new Error(`rustc refuses the program of seed ${seed}.`);
  return real ? digestOf(real) : UNSTABLE;
}

function compare({ count, check }: { count: number; check?: boolean }): void {
  const seeds = [...Array(count).keys()];
  const digests = seeds.map(realDigest);
  const recorded = readDigests();
  if (!check) writeDigests([...digests, ...recorded.slice(count)]);
  else if (digests.some((digest, seed) => digest !== recorded[seed])) command.error(`${DIGESTS_FILE} is out of date.`);

  const mismatches = seeds.filter((seed) => mismatch(generate(seed)));
  const unstable = digests.filter((digest) => digest === UNSTABLE).length;
  console.log(`${count - unstable - mismatches.length} of ${count} programs agree with real firmware.`);
  console.log(`Left out, because QEMU disagrees with itself at two CPU speeds: ${unstable}.`);
  if (mismatches.length > 0) console.log(`The engine differs on these seeds: ${mismatches.join(' ')}\n`);
  mismatches.slice(0, MOST_SHRUNK).forEach(reportShrunk);
  if (mismatches.length > 0 || unstable > count / 10) process.exitCode = 1;
}

command
  .name('npm run conformance:random --')
  .option('--count <programs>', 'how many seeds, from 0', Number, 2000)
  .option('--check', 'fail if the recording is out of date, and do not write it')
  .action(compare)
  .parse();
