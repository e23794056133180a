import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import {
  firableInterrupts,
  RACE_BOUND,
  readScenario,
  searchRaces,
  toEnd,
  writeScenario,
  type RaceOutcome,
  type RaceReport,
} from '#engine';
import { withScenarioOptions, type ScenarioOptions } from './options';
import { formatHalt, openProgram, type ProgramFile } from './program-file';
import { Failure, FOUND } from './status';

type ExploreOptions = ScenarioOptions & { irq: string; save?: string };

export function addExploreCommand(program: Command): void {
  const command = program
    .command('explore')
    .description('fire an interrupt at every moment where that could matter, and report the races')
    .argument('<file>', 'a Rust file')
    .requiredOption('--irq <name>', 'the interrupt to fire')
    .option('--save <file>', 'write the shortest bad run to a new scenario file');
  withScenarioOptions(command).action(explore);
}

function explore(path: string, options: ExploreOptions): void {
  const file = openProgram(path, options);
  const { irq, save } = options;
  const { timings, lastCycle, groups } = search(file, irq);
  if (timings === 0)
    throw new Failure(`${path}: error: ${irq} is never enabled and unmasked, so there is nothing to try`);

  const bad = groups.filter(({ outcome }) => outcome.kind !== 'fine');
  for (const { outcome, timings: count } of bad)
    console.log(`${describe(path, outcome)} (${count} of ${timings} timings)`);
  const milliseconds = ((lastCycle * 1000) / file.firmware.cpuHz).toFixed(3);
  console.log(
    `${bad.length > 0 ? 'Found a race' : 'No race found'}. Fired ${irq} once at each of ${timings} timings, up to ` +
      `${milliseconds} ms (bound: ${RACE_BOUND.steps} steps, ${RACE_BOUND.visits} passes through each place, ` +
      `${RACE_BOUND.timings} timings).`,
  );
  if (bad.length === 0) return;

  process.exitCode = FOUND;
  const text = writeScenario({ ...bad[0].scenario, source: readScenario(file.scenario.source).source });
  if (save) saveScenario(save, text);
  else
    console.log(`To step through the shortest, make this the file's first line:\n${text.split('\n', 1)[0]}`);
}

function search({ path, firmware, scenario }: ProgramFile, irq: string): RaceReport {
  const names = firableInterrupts(firmware, scenario);
  if (!names.includes(irq))
    throw new Failure(`${path}: error: ${irq} has no handler. Choose from ${names.join(', ')}.`);
  return toEnd(searchRaces(firmware, scenario, irq));
}

function describe(path: string, outcome: RaceOutcome): string {
  if (outcome.kind === 'halt') return formatHalt(path, outcome.halt);
  if (outcome.kind === 'fine') return `${path}: fine`;
  return `${path}:${outcome.line ?? 1}: \`${outcome.task}\` sleeps here for good, though other timings let it go on`;
}

function saveScenario(path: string, text: string): void {
  try {
    writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    throw new Failure(`${path}: error: cannot write it: ${(error as Error).message}`);
  }
}
