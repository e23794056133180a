import { COSTS } from '../../cpu/costs';
import type { Frame } from '../../cpu/frame';
import type { Machine } from '../../machine';
import { callPoll } from '../executor';

/** The line that every main loop has. */
export function poll({ cpu }: Machine, frame: Frame): void {
  cpu.now += COSTS.mainLoop;
  frame.at = 'poll';
  callPoll(cpu, frame.executor);
}
