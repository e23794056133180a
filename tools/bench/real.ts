// The other side of each comparison: rustc and QEMU, on a release build without the trace hooks.
import type { Scenario } from '#engine';
import { buildLibraries } from '../conformance/reference/cargo';
import { decodeRecords, runQemu } from '../conformance/reference/qemu';
import { BUS_HZ, compileFirmware, tickHzOf } from '../conformance/reference/rustc';
import { scratch } from './scratch';
import { timed, typical } from './timing';

export interface RealRun {
  rustcMs: number;
  /** The whole process. */
  qemuMs: number;
  log: string[];
  /** In virtual time. */
  lastLineMs: number;
}

export function runForReal(scenario: Scenario): RealRun {
  const elf = scratch('program.elf');
  // Only the program's own build is timed.
  buildLibraries({ ...scenario.settings, tickHz: tickHzOf(scenario) }, 'untraced');
  const builds = [1, 2, 3].map(() => timed(() => compileFirmware(scenario, 'untraced', elf)));
  const [error] = builds[0].result;
  if (error) throw new Error(`rustc refuses line ${error.line}: ${error.message}`);
  const qemu = typical(() => runQemu(elf, 8));
  const lines = decodeRecords(elf, qemu.result).filter((record) => 'level' in record);
  return {
    rustcMs: Math.min(...builds.map(({ ms }) => ms)),
    qemuMs: qemu.ms,
    log: lines.map(({ text }) => text),
    lastLineMs: (1000 * (lines.at(-1)?.busCycles ?? 0)) / BUS_HZ,
  };
}
