/** The handler of `BY_HAND`, which carries out the wakes and spawns that the user has asked for, oldest first. */
import type { Action } from './actions';
import { COSTS } from './cpu/costs';
import type { Cpu } from './cpu/cpu';
import { NONE } from './cpu/frame';
import { BY_HAND, interruptOf, setPending } from './cpu/nvic';
import { output } from './cpu/output';
import { answersTo } from './executor/names';
import { callSpawn } from './executor/spawn';
import { claim, slotsOf, type Task } from './executor/task';
import { callWakeTask } from './executor/wake';
import type { Machine } from './machine';

export interface ByHandFrame {
  readonly routine: 'by_hand';
  /** At `initialized`, the slot `claimed` has a fresh future, and is to be spawned on `executor`. */
  at: 'next' | 'initialized';
  claimed: number;
  executor: number;
}

export type RefusalReason = 'unknown' | 'neverSpawned' | 'argumentsMoved';

export function refuse(machine: Machine, action: Action, reason: RefusalReason): void {
  output(machine, { kind: 'actionRefused', action, reason });
}

export function callByHand(cpu: Cpu): void {
  cpu.frames.push({ routine: 'by_hand', at: 'next', claimed: NONE, executor: NONE });
}

/** Whether the handler has carried out all that was waiting, and has only its return left. */
export function isByHandDone({ byHand, cpu }: Machine): boolean {
  const top = cpu.frames.at(-1)!;
  return byHand.length === 0 && top.routine === 'by_hand' && top.at === 'next';
}

export function stepByHand(machine: Machine, frame: ByHandFrame): void {
  const { cpu } = machine;
  if (frame.at === 'initialized') {
    frame.at = 'next';
    return callSpawn(cpu, frame.claimed, frame.executor);
  }
  const action = machine.byHand.shift();
  cpu.now += COSTS.mainLoop;
  if (!action) {
    setPending(cpu.nvic, interruptOf(cpu.nvic, BY_HAND), false);
    cpu.frames.pop();
    return;
  }
  const task = machine.tasks.find((candidate) => answersTo(candidate, action.task));
  if (!task) refuse(machine, action, 'unknown');
  else if (task.executor === NONE) refuse(machine, action, 'neverSpawned');
  else if (action.kind === 'wake') callWakeTask(cpu, task.id);
  else if (!task.respawnable) refuse(machine, action, 'argumentsMoved');
  else spawnAgain(machine, frame, task);
}

/** Like a call of the task's function, this takes the pool's first free slot, which may be another. */
function spawnAgain(machine: Machine, frame: ByHandFrame, last: Task): void {
  const claimed = claim(machine, last.pool === NONE ? [last] : slotsOf(machine, last.pool), last);
  if (claimed === NONE) return;
  frame.at = 'initialized';
  frame.claimed = claimed;
  frame.executor = last.executor;
  machine.firmware.callInitializeAgain(machine, last.id, claimed);
}
