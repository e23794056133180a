import { call, type Cpu } from '../cpu/cpu';
import { NONE, type Frame } from '../cpu/frame';
import type { Machine } from '../machine';

/** Burns so many cycles of this context's own: time spent preempted does not count. */
export function callDelay(cpu: Cpu, cycles: number): void {
  call(cpu, 'busy_wait', 'cycles', NONE, NONE, cycles);
}

/** Spins on a status register, for as long as `board.changes` is `seen`. */
export function callSpinOnBoard(cpu: Cpu, seen: number): void {
  call(cpu, 'busy_wait', 'board', NONE, NONE, seen);
}

/** Spins on a counter, which also runs while this context is preempted. */
export function callSpinUntil(cpu: Cpu, cycle: number): void {
  call(cpu, 'busy_wait', 'until', NONE, NONE, cycle);
}

/** Spins up to cycle `limit` at most. Gives true, as a step, once the wait is over. */
export function busyWait({ cpu, board }: Machine, frame: Frame, limit: number): boolean {
  const left = cyclesLeft(cpu, board, frame);
  if (left <= 0) {
    cpu.frames.pop();
    return true;
  }
  const cycles = Math.min(limit - cpu.now, left);
  if (frame.at === 'cycles') frame.value -= cycles;
  cpu.now += cycles;
  return false;
}

function cyclesLeft(cpu: Cpu, board: Machine['board'], { at, value }: Frame): number {
  if (at === 'cycles') return value;
  if (at === 'until') return value - cpu.now;
  return value === board.changes >>> 0 ? Infinity : 0;
}
