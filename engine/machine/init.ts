/** The machine's side of a HAL's `init`. */
import type { Settings } from './settings';
import type { Firmware } from './firmware';
import { createMachine, type Machine } from './machine';
import { isSettled, run } from './run';

/** `init` is nearly always a program's first statement, so this is ample. */
const LONGEST_WAY = { steps: 200_000, seconds: 60 };
const SLICE = 200;

/**
 * Runs a program up to its HAL's `init`, with nothing coming from outside. A run counts time in cycles at one
 * rate, so that rate must be known before the run begins.
 */
export function runToInit(firmware: Firmware, settings: Settings): Machine {
  const machine = createMachine(firmware, settings);
  const stopCycle = LONGEST_WAY.seconds * firmware.cpuHz;
  const isOver = (): boolean =>
    machine.steps >= LONGEST_WAY.steps || machine.cpu.now >= stopCycle || isSettled(machine);
  while (machine.initHz === null && !machine.halt && !isOver())
    run(machine, machine.steps + SLICE, stopCycle);
  return machine;
}
