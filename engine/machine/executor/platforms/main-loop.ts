/** What the thread executors' loops share. Each is `Executor::run` in its file of embassy-executor's `platform/`. */
import { COSTS } from '../../cpu/costs';
import type { Cpu, CriticalSection } from '../../cpu/cpu';
import type { Machine } from '../../machine';
import { callPoll } from '../poll';

/** Each platform uses a few of these, and its file says what they stand for there. */
export type MainLoopPlace =
  'start' | 'poll' | 'work' | 'noWork' | 'test' | 'clear' | 'sleep' | 'unmask' | 'spin';

export interface MainLoopFrame extends CriticalSection {
  readonly routine: 'main_loop';
  /** Unlike other routines' `at`, this names the step that was last taken, whose line the page lights. */
  at: MainLoopPlace;
  readonly executor: number;
  /** For std's `run_until`, which goes back to the program after each pass. */
  readonly isOnePass: boolean;
}

/** Calls the platform's main loop, which never returns. */
export function callRun(cpu: Cpu, executor: number): void {
  cpu.frames.push({ routine: 'main_loop', at: 'start', executor, isOnePass: false, wasMasked: false });
}

/** The step that every main loop has. */
export function poll({ cpu }: Machine, frame: MainLoopFrame): void {
  cpu.now += COSTS.mainLoop;
  frame.at = 'poll';
  callPoll(cpu, frame.executor);
}
