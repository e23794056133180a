import type { Output } from '../events';
import type { Machine } from '../machine';

/** Shows something to the world outside the chip. */
export function output(machine: Machine, event: Output): void {
  machine.onOutput?.(event);
  machine.onEvent?.(event);
}
