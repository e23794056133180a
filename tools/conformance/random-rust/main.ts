// Gives seeded random cases about the language itself to rustc and to the engine, and compares the two.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Argument, program as command } from 'commander';
import { SHRUNK_FOLDER, shrinkWith } from '../random/shrink';
import { FAMILIES } from './families';
import { LEFT_OUT, type Family } from './family';
import { ourVerdict, programOf } from './ours';
import { realVerdicts } from './real';
import { readRecords, recordOf, writeRecords } from './recording';
import { withoutOneStatement } from './text';

const CASES_IN_A_RUN = 50;
const MOST_SHOWN = 30;

interface Options {
  from: number;
  count?: number;
  check?: boolean;
  record?: boolean;
  shrink?: boolean;
}

function judgeAll(family: Family, cases: string[]): string[] {
  const runs = Array.from({ length: Math.ceil(cases.length / CASES_IN_A_RUN) }, (_, index) => index * CASES_IN_A_RUN);
  return runs.flatMap((start) => realVerdicts(family, cases.slice(start, start + CASES_IN_A_RUN)));
}

/** Null if they agree, or if there is nothing to agree on. */
function mismatch(family: Family, text: string, real: string): string | null {
  const ours = real.startsWith(LEFT_OUT) ? real : ourVerdict(family, text);
  if (ours === real) return null;
  const [expected, actual] = [real, ours].map((verdict) => verdict.split(family.judged === 'facts' && /^\d/.test(ours) ? ' ' : '\n'));
  const at = [...expected, ''].findIndex((part, index) => part !== actual[index]);
  const around = (parts: string[]): string => parts.slice(Math.max(0, at - 2), at + 4).join(' | ');
  return `at ${at}\n  rustc: ${around(expected)}\n  ours:  ${around(actual)}`;
}

function shrunk(family: Family, text: string): string {
  return shrinkWith(text, (larger) => {
    const candidates = withoutOneStatement(larger);
    const verdicts = judgeAll(family, candidates);
    return candidates.find((candidate, index) => mismatch(family, candidate, verdicts[index]));
  });
}

function compare(name: string, { from, count, check, record, shrink }: Options): void {
  const family = FAMILIES[name];
  const seeds = Array.from({ length: count ?? family.recorded }, (_, index) => from + index);
  const cases = seeds.map((seed) => family.generate(seed));
  const verdicts = judgeAll(family, cases);
  if (record) writeRecords(name, verdicts);
  if (check) {
    const records = readRecords(name).slice(from);
    if (verdicts.some((verdict, index) => recordOf(verdict) !== records[index])) command.error(`The recording of ${name} is out of date.`);
    return console.log(`${name}: the recording of ${seeds.length} seeds is what rustc gives.`);
  }

  let differing = 0;
  mkdirSync(SHRUNK_FOLDER, { recursive: true });
  seeds.forEach((seed, index) => {
    const difference = mismatch(family, cases[index], verdicts[index]);
    if (!difference || ++differing > MOST_SHOWN) return;
    const file = `${SHRUNK_FOLDER}/${name}-${seed}.rs`;
    writeFileSync(file, programOf(family, shrink ? shrunk(family, cases[index]) : cases[index]).text);
    console.log(`${file} differs ${difference}`);
  });
  const judged = verdicts.filter((verdict) => !verdict.startsWith(LEFT_OUT)).length;
  console.log(`${name}: ${judged - differing} of ${judged} agree with rustc. Left out, as rustc refuses them: ${seeds.length - judged}.`);
  if (judged - differing < judged * (family.leastShare ?? 1)) process.exitCode = 1;
}

command
  .name('npm run conformance:language --')
  .addArgument(new Argument('[families...]', 'all, if none is named').choices(Object.keys(FAMILIES)))
  .option('--from <seed>', 'the first seed', Number, 0)
  .option('--count <seeds>', 'how many; by default, as many as are recorded', Number)
  .option('--shrink', 'make each case that differs as small as it can be')
  .option('--record', "write rustc's verdicts for the tests")
  .option('--check', "only check that the recording is rustc's")
  .action((names: string[], options: Options) => {
    if (options.record && (options.from !== 0 || options.count)) command.error('--record takes no other seeds.');
    for (const name of names.length > 0 ? names : Object.keys(FAMILIES)) compare(name, options);
  })
  .parse();
