import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { CACHE } from './cargo';

export const PROBES = resolve('conformance/probes');
export const PROBES_TARGET_DIR = join(CACHE, 'target');

/** Runs cargo on the small crates that ask the published embassy one question each, and gives what it prints. */
export function cargoInProbes(command: 'build' | 'run', args: string[], env: Record<string, string> = {}): string {
  return execFileSync('cargo', [command, '--locked', '--quiet', '--release', ...args], {
    cwd: PROBES,
    env: { ...process.env, ...env, CARGO_TARGET_DIR: PROBES_TARGET_DIR },
    encoding: 'utf8',
  });
}
