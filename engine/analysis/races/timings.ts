import { obstacleTo, peekInterrupt } from '../../machine/cpu/nvic';
import { currentTask } from '../../machine/executor/poll';
import { Cursor } from '../../history/cursor';
import { isBefore, START, type Position } from '../../history/position';
import type { Recording } from '../../history/recording';
import type { Machine } from '../../machine/machine';

/** How far a search looks. */
export const RACE_BOUND = {
  /** Steps of the run in which the interrupt may come. */
  steps: 200_000,
  /** Passes through one place in the code, by one task. */
  visits: 8,
  timings: 3000,
};

/**
 * The positions at which to fire an interrupt. A step ends at every statement, shared access, unmasking and sleep,
 * so each step is one, but for those in which the interrupt would be held off until the same later step.
 */
export function timingsFor(recording: Recording, irq: number): Position[] {
  // Before an injection, the search would change what that injection is anchored to.
  const last = recording.placed.at(-1);
  const cursor = Cursor.at(recording, last ? { step: last.step + 1, cycle: last.cycle } : START);
  const { machine } = cursor;
  const timings: Position[] = [];
  const visits = new Map<string, number>();
  const lastStep = Math.min(recording.end.step, machine.steps + RACE_BOUND.steps);
  while (!machine.halt && timings.length < RACE_BOUND.timings) {
    if (machine.idleTick === 'no' && canTake(machine, irq)) {
      const place = placeOf(machine);
      visits.set(place, (visits.get(place) ?? 0) + 1);
      if (visits.get(place)! <= RACE_BOUND.visits) timings.push(cursor.position);
    }
    if (machine.steps >= lastStep || !isBefore(cursor.position, recording.end)) break;
    cursor.runUntil(machine.steps + 1, Infinity);
  }
  return timings;
}

function canTake({ cpu: { nvic } }: Machine, irq: number): boolean {
  return obstacleTo(nvic, peekInterrupt(nvic, irq)) === null;
}

function placeOf(machine: Machine): string {
  const { cpu, firmware } = machine;
  const top = cpu.frames.at(-1)!;
  const at = top.routine === 'guest' ? top.pc : 'at' in top && top.at;
  const guest = cpu.frames.findLast((frame) => frame.routine === 'guest');
  const line = guest && firmware.locateFrame(machine, guest)?.line;
  return [currentTask(cpu), top.routine, at, line, cpu.asleep].join();
}
