import { call, type Cpu } from '../cpu/cpu';
import { NONE, type Frame } from '../cpu/frame';
import type { Machine } from '../machine/machine';

/** Burns so many cycles of this context's own: time spent preempted does not count. */
export function callDelay(cpu: Cpu, cycles: number): void {
  call(cpu, 'busy_wait', 'cycles', NONE, NONE, cycles);
}

/** Spins on a status register, for as long as `board.changes` is `seen`. */
export function callSpinOnBoard(cpu: Cpu, seen: number): void {
  call(cpu, 'busy_wait', 'board', NONE, NONE, seen);
}

/** Spins up to cycle `limit` at most. Gives true, as a step, once the wait is over. */
export function busyWait({ cpu, board }: Machine, frame: Frame, limit: number): boolean {
  const countsCycles = frame.at === 'cycles';
  if (countsCycles ? frame.value === 0 : frame.value !== board.changes >>> 0) {
    cpu.frames.pop();
    return true;
  }
  const cycles = Math.min(limit - cpu.now, countsCycles ? frame.value : Infinity);
  if (countsCycles) frame.value -= cycles;
  cpu.now += cycles;
  return false;
}
