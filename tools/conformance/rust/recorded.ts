// Checks that what the unit tests expect is what rustc gives: each `.out` file, and each line that is marked `//~`.
import { existsSync, readFileSync } from 'node:fs';
import { program as command } from 'commander';
import { markedErrors } from '../../../engine/testing/marks';
import { findCases, scenarioOfCase } from '../cases';
import { realTraces } from '../reference/real-trace';
import { errorCodeOf, firmwareErrors } from '../reference/rustc';
import { difference, logOf, traceFromText } from '../trace';
import { hasMain } from './program';
import { rustcErrors, rustcRun } from './rustc';

/** These are built for the reference board alone. */
const BOARD_CRATES = /\b(embassy_\w+|cortex_m\w*|critical_section|defmt|heapless|static_cell)::/;

/** Starts a plain `fn main` on the board. */
function asFirmware(text: string): string {
  const println = `macro_rules! println {
    ($($all:tt)*) => { defmt::println!("{}", defmt::Display2Format(&format_args!($($all)*))) };
  }`;
  return `#![no_std]
    #![no_main]
    use panic_probe as _;
    ${/use defmt::.*println/.test(text) ? '' : println}
    ${text}
    #[cortex_m_rt::entry]
    fn start() -> ! {
      main();
      loop { cortex_m::asm::wfi() }
    }`;
}

function outputProblem(text: string, expected: string): string | null {
  if (!BOARD_CRATES.test(text)) {
    const run = rustcRun(text);
    return run ? difference(traceFromText(expected), traceFromText(run.output)) : 'which refuses it';
  }
  // A trace spells a line end inside a message as `\n`.
  const split = (lines: string[]): string[] => lines.flatMap((line) => line.split('\\n'));
  const { slow } = realTraces(scenarioOfCase(asFirmware(text)));
  return difference(split(traceFromText(expected)), split(logOf(slow)));
}

function errorLines(text: string): string[] {
  const errors = BOARD_CRATES.test(text)
    ? firmwareErrors(scenarioOfCase(text))
    : rustcErrors(text, 'obj', hasMain(text) ? 'bin' : 'lib');
  return errors.map((error) => `${error.line} ${errorCodeOf(error) ?? 'no code'}`);
}

function problemWith(file: string): string | null | undefined {
  const text = readFileSync(file, 'utf8');
  const out = file.replace(/rs$/, 'out');
  if (existsSync(out)) return outputProblem(text, readFileSync(out, 'utf8'));
  if (!text.includes('//~') && !/\bcases\//.test(file)) return undefined;
  const marked = new Set(markedErrors(text).map((mark) => mark.replace(/ (?!E\d+$).*/, ' no code')));
  const real = new Set(errorLines(text));
  const lines = [
    ...[...marked].filter((line) => !real.has(line)).map((line) => `  - ${line}`),
    ...[...real].filter((line) => !marked.has(line)).map((line) => `  + ${line}`),
  ];
  return lines.length > 0 ? `at these lines:\n${lines.join('\n')}` : null;
}

command
  .name('npm run conformance:recorded --')
  .argument('[paths...]', 'programs, or folders of them', ['engine'])
  .action((paths: string[]) => {
    const checked = findCases(paths)
      .map((file) => ({ file, problem: problemWith(file) }))
      .filter(({ problem }) => problem !== undefined);
    const wrong = checked.filter(({ problem }) => problem);
    for (const { file, problem } of wrong) console.log(`${file} (-) differs from rustc (+) ${problem}\n`);
    console.log(`${checked.length - wrong.length} of ${checked.length} files expect what rustc gives.`);
    if (wrong.length > 0) process.exitCode = 1;
  })
  .parse();
