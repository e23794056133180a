/** What rustc makes of cases, many to a run. */
import { execFileSync } from 'node:child_process';
import { DEFAULT_SETTINGS } from '#engine';
import { buildLibraries, TARGET } from '../reference/cargo';
import { errorsIn, type CompileError } from '../reference/rustc';
import { cached } from '../rust/cache';
import { rustcErrors, rustcRun, VERSION } from '../rust/rustc';
import { crateOf, LEFT_OUT, listErrors, moduleName, type Family } from './family';

const END = '--end--';

/** The drops that a panic runs as it unwinds come after `END`, and are not looked at. */
function mainOf(cases: string[]): string {
  return `fn main() {
    std::panic::set_hook(Box::new(|info| println!("panic: {}\\n${END}", info.payload_as_str().unwrap())));
    for run in [${cases.map((_, index) => `${moduleName(index)}::run as fn()`)}] {
        println!("--start--");
        let _ = std::panic::catch_unwind(run);
        println!("${END}");
    }
}`;
}

function run(family: Family, cases: string[]): string[] {
  const outputs = rustcRun(crateOf(family, cases, mainOf(cases)).text)!.output.split('--start--\n').slice(1);
  if (outputs.length !== cases.length) throw new Error('A case has ended the whole run.');
  return outputs.map((output) => output.slice(0, output.indexOf(END)).trimEnd());
}

function compileForChip(text: string, emit: string): { output: string; errors: CompileError[] } {
  const options = ['-', '--crate-name=program', '--crate-type=lib', '--edition=2024', `--target=${TARGET}`, '-Copt-level=s', '-Coverflow-checks=on'];
  return cached('chip', [VERSION, options, emit, text].join(), () => {
    const libraries = buildLibraries({ ...DEFAULT_SETTINGS, timeDriver: 'systick', tickHz: 1000 }, 'traced');
    try {
      const output = execFileSync('rustc', [...options, '--error-format=json', `--emit=${emit}`, ...libraries], {
        input: `#![no_std] ${text}`,
        env: { ...process.env, DEFMT_LOG: 'trace', CARGO_CRATE_NAME: 'program' },
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: 2 ** 28,
      });
      return { output: output.replace(/^(?!module asm).*\n/gm, ''), errors: [] };
    } catch (error) {
      const errors = errorsIn((error as { stderr: string }).stderr);
      if (errors.length === 0) throw error;
      return { output: '', errors };
    }
  });
}

/** Constants can be put in assembly text, where they can be read without running anything. */
function factsCrate(family: Family, cases: string[]): { text: string; starts: number[] } {
  const reports = cases.flatMap((text, index) =>
    Array.from(
      { length: Number(/FACTS: \[usize; (\d+)\]/.exec(text)?.[1] ?? 0) },
      (_, fact) => `core::arch::global_asm!("@ fact ${index} ${fact} {}", const ${moduleName(index)}::FACTS[${fact}]);`,
    ),
  );
  return crateOf(family, cases, reports.join('\n'));
}

function facts(family: Family, cases: string[]): string[] {
  const { output } = compileForChip(factsCrate(family, cases).text, 'llvm-ir=-');
  const found = cases.map((): string[] => []);
  for (const [, index, fact, value] of output.matchAll(/@ fact (\d+) (\d+) (\d+)/g)) found[Number(index)][Number(fact)] = value;
  return found.map((values) => values.join(' '));
}

/** Null for a case in which rustc has found no error yet. */
function refusals(family: Family, cases: string[]): (string | null)[] {
  const { text, starts } = family.judged === 'facts' ? factsCrate(family, cases) : crateOf(family, cases, 'fn main() {}');
  const errors = family.judged === 'facts' ? compileForChip(text, 'llvm-ir=-').errors : rustcErrors(text, 'metadata');
  const found = starts.map((start, index) => {
    const own = errors.filter(({ line }) => line >= start && line <= start + cases[index].split('\n').length);
    if (own.length === 0) return null;
    return family.judged === 'errors' ? listErrors(own, start) : `${LEFT_OUT}: ${own[0].line - start + 1}: ${own[0].message}`;
  });
  if (errors.length > 0 && !found.some(Boolean)) throw new Error(`line ${errors[0].line}: ${errors[0].message}`);
  return found;
}

export function realVerdicts(family: Family, cases: string[]): string[] {
  if (cases.length === 0) return [];
  const refused = refusals(family, cases);
  const rest = cases.filter((_, index) => refused[index] === null);
  // One case's error can keep rustc from looking at another, so it is asked again.
  const judge = { run, facts, errors: () => rest.map(() => 'valid') }[family.judged];
  const verdicts = rest.length < cases.length ? realVerdicts(family, rest) : judge(family, rest);
  return refused.map((refusal) => refusal ?? verdicts.shift()!);
}
