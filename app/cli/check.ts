import type { Command } from 'commander';
import { diagnose, renderMessage, severityOf, toEnd, type Diagnosis } from '#engine';
import { withScenarioOptions, type ScenarioOptions } from './options';
import { formatDiagnostics, formatHalt, openProgram, type ProgramFile } from './program-file';
import { Failure, FOUND } from './status';

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('run a program and report blocking polls, waker fights, lost wakes, deadlocks and panics')
    .argument('<file>', 'a Rust file');
  withScenarioOptions(command).action(check);
}

function check(path: string, options: ScenarioOptions): void {
  const file = openProgram(path, options);
  const { firmware, scenario, diagnostics } = file;
  const lints = diagnostics.filter(({ severity }) => severity === 'warning');
  if (lints.length > 0) console.error(formatDiagnostics(path, scenario.source, lints));

  const { diagnoses, machine } = toEnd(diagnose(firmware, scenario));
  for (const diagnosis of diagnoses) console.log(format(file, diagnosis));
  if (machine.halt?.kind === 'unsupported') throw new Failure(formatHalt(path, machine.halt));
  if (diagnoses.some((diagnosis) => severityOf(diagnosis) !== 'note')) process.exitCode = FOUND;
  const seconds = Number((machine.cpu.now / machine.settings.cpuHz).toPrecision(3));
  console.error(`${path}: checked ${seconds} s of virtual time`);
}

/** The column is where the line's code starts. */
function format({ path, scenario }: ProgramFile, diagnosis: Diagnosis): string {
  const { code, message, fix } = diagnosis;
  const line = diagnosis.line ?? 1;
  const column = Math.max(0, scenario.source.split('\n')[line - 1].search(/\S/)) + 1;
  const text = renderMessage(message).replaceAll('\n', ' ');
  const head = `${path}:${line}:${column}: ${severityOf(diagnosis)}[${code}]: ${text}`;
  return fix ? `${head}\n  help: ${renderMessage(fix)}` : head;
}
