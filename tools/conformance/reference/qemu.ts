import { execFileSync } from 'node:child_process';
import { buildDecoder } from './cargo';

/** An instruction takes 2 to this power of nanoseconds. At 8 the core runs at about 4 MHz. */
export type Shift = 6 | 8;

export interface HookRecord {
  hook: 'new' | 'ready' | 'begin' | 'leave' | 'end';
  executor: number;
  task: number;
  /** The path of the static that the task is in. */
  holder: string | null;
}

export interface LineRecord {
  level: string;
  text: string;
  /** Absent from a line of `hprintln!`. */
  busCycles?: number;
}

export type BoardRecord = HookRecord | LineRecord | { panic: string };

const LIMITS = { timeout: 120_000, killSignal: 'SIGKILL', maxBuffer: 1 << 28 } as const;

/** Gives what the board wrote, still encoded. */
export function runQemu(elf: string, shift: Shift): Buffer {
  return execFileSync(
    'qemu-system-arm',
    [
      ...['-M', 'mps2-an511', '-nic', 'none', '-display', 'none', '-monitor', 'none', '-serial', 'none'],
      ...['-semihosting-config', 'enable=on,target=native'],
      ...['-icount', `shift=${shift},sleep=off`, '-kernel', elf],
    ],
    { ...LIMITS, stdio: ['ignore', 'pipe', 'pipe'] },
  );
}

export function decodeRecords(elf: string, output: Buffer): BoardRecord[] {
  return JSON.parse(execFileSync(buildDecoder(), [elf], { ...LIMITS, input: output, encoding: 'utf8' })) as BoardRecord[];
}

export function runFirmware(elf: string, shift: Shift): BoardRecord[] {
  return decodeRecords(elf, runQemu(elf, shift));
}
