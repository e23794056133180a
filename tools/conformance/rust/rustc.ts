/** The oracle: rustc for a target that has 32 bits, like the chip, and runs here. Every answer is cached. */
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { editionOf } from '../../../engine/testing/marks';
import { errorsIn, type CompileError } from '../reference/rustc';
import { cached } from './cache';

const TARGET = 'i686-unknown-linux-musl';
const RUN_MS = 20_000;

const ask = (option: string): string => execFileSync('rustc', [option], { encoding: 'utf8' }).trim();
export const SYSROOT = ask('--print=sysroot');
export const VERSION = ask('--version');

export interface Run {
  /** Both streams, without the report of a panic. */
  output: string;
  /** `exit 0`, `panic: MESSAGE`, or why it was stopped. */
  end: string;
}

function inScratch<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'conformance-rust-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}


function compile(text: string, folder: string, options: string[]): CompileError[] {
  const usual = ['-', '--crate-name=playground', `--edition=${editionOf(text)}`, `--target=${TARGET}`, '--error-format=json', '-omain'];
  const { status, stderr, error } = spawnSync(join(SYSROOT, 'bin', 'rustc'), [...usual, ...options], {
    input: text,
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error) throw error;
  if (status === 0) return [];
  if (stderr.includes('target may not be installed')) throw new Error('Run tools/conformance/setup.sh first.');
  const placed = errorsIn(stderr);
  return placed.length > 0 ? placed : [{ line: 1, code: null, message: 'an error that has no place' }];
}

/** `metadata` is the quickest. Only `obj` finds sure panics, and what goes wrong in one instance of a generic function. */
export function rustcErrors(text: string, emit: 'metadata' | 'obj', crateType: 'bin' | 'lib' = 'bin'): CompileError[] {
  const options = [`--emit=${emit}`, `--crate-type=${crateType}`];
  return cached('errors', [VERSION, options, text].join(), () =>
    inScratch((folder) => compile(text, folder, options)),
  );
}

const PANIC = /\nthread '.*' (?:\(\d+\) )?panicked at .*:\n([^]*?)\nnote: run with `RUST_BACKTRACE[^]*/;

function execute(folder: string): Run {
  const log = join(folder, 'log');
  const descriptor = openSync(log, 'w');
  const { status, signal } = spawnSync('./main', {
    cwd: folder,
    env: {},
    stdio: ['ignore', descriptor, descriptor],
    timeout: RUN_MS,
  });
  closeSync(descriptor);
  const printed = readFileSync(log, 'utf8');
  const panic = status === 0 ? null : PANIC.exec(printed);
  if (panic) return { output: printed.slice(0, panic.index), end: `panic: ${panic[1]}` };
  return { output: printed, end: signal ?? `exit ${status}` };
}

/** Null if it does not link. It `varies` if two runs print different things, as with a `HashMap` or threads. */
export function rustcRun(text: string): (Run & { varies: boolean }) | null {
  const options = ['-Clinker=rust-lld', '-Cstrip=symbols', '-Ccodegen-units=1'];
  return cached('runs', [VERSION, options, text].join(), () =>
    inScratch((folder) => {
      if (compile(text, folder, options).length > 0) return { run: null };
      const first = execute(folder);
      const varies = first.output !== '' && [1, 2, 3, 4].some(() => execute(folder).output !== first.output);
      return { run: { ...first, varies } };
    }),
  ).run;
}
