import { Option, type Command } from 'commander';
import {
  DEFAULT_UNTIL,
  exportJson,
  exportPerfetto,
  isSettled,
  simulate,
  type Firmware,
  type Scenario,
  type Simulation,
  type Write,
} from '#engine';
import { withScenarioOptions, type ScenarioOptions } from './options';
import { BufferedOutput } from './buffered-output';
import { formatDiagnostics, formatHalt, openProgram, type ProgramFile } from './program-file';
import { formatStats } from './stats';
import { FOUND, REFUSED } from './status';

type Printer = (firmware: Firmware, scenario: Scenario, write: Write) => Simulation;

const PRINTERS: Record<string, Printer> = {
  log: (firmware, scenario, write) =>
    simulate(firmware, scenario, {
      onOutput: (output) =>
        output.kind === 'log' && write(output.unfinished ? output.text : `${output.text}\n`),
    }),
  polls: (firmware, scenario, write) =>
    simulate(firmware, scenario, { onPoll: (task) => write(`${task}\n`) }),
  uart(firmware, scenario, write) {
    const decoder = new TextDecoder();
    return simulate(firmware, scenario, {
      onOutput: (output) =>
        output.kind === 'uartByte' &&
        output.fate === 'sent' &&
        write(decoder.decode(Uint8Array.of(output.byte), { stream: true })),
    });
  },
  pins: (firmware, scenario, write) =>
    simulate(firmware, scenario, {
      onOutput: (output) =>
        output.kind === 'pinEdge' &&
        write(`${firmware.chip.pins[output.pin]} ${output.high ? 'high' : 'low'}\n`),
    }),
  stats(firmware, scenario, write) {
    const simulation = simulate(firmware, scenario);
    write(`${formatStats(simulation.machine)}\n`);
    return simulation;
  },
  json: exportJson,
  perfetto: exportPerfetto,
};

type RunOptions = ScenarioOptions & { print: string };

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('run a program and print what it did')
    .argument('<file>', 'a Rust file')
    .addOption(new Option('--print <what>', 'what to print').choices(Object.keys(PRINTERS)).default('log'));
  withScenarioOptions(command).action(run);
}

function run(path: string, options: RunOptions): void {
  const file = openProgram(path, options);
  const warnings = file.diagnostics.filter(({ severity }) => severity === 'warning');
  if (warnings.length > 0) console.error(formatDiagnostics(path, file.scenario.source, warnings));

  const out = new BufferedOutput();
  const simulation = PRINTERS[options.print](file.firmware, file.scenario, (text) => out.write(text));
  out.flush();
  reportEnd(file, simulation);
}

/** Says on standard error whatever the output alone would hide. */
function reportEnd({ path, scenario }: ProgramFile, { machine, unplaced }: Simulation): void {
  for (const index of unplaced) {
    console.error(
      `${path}: note: the anchor of injection ${index + 1} never came by, so it was not carried out`,
    );
  }
  const { halt } = machine;
  if (!halt) {
    if (!scenario.until && !isSettled(machine)) {
      console.error(
        `${path}: note: still running after ${DEFAULT_UNTIL} of virtual time; --until sets how long to run`,
      );
    }
  } else if (halt.kind === 'exit') {
    if (halt.code !== 0) process.exitCode = FOUND;
  } else {
    console.error(formatHalt(path, halt));
    process.exitCode = halt.kind === 'unsupported' ? REFUSED : FOUND;
  }
}
