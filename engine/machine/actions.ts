import { actOnBoard, type BoardAction } from '../board/board';
import { COSTS } from '../cpu/costs';
import { call, type Cpu } from '../cpu/cpu';
import { pendInterrupt } from '../cpu/exceptions';
import { NONE, type Frame } from '../cpu/frame';
import { BY_HAND, interruptOf, setPending } from '../cpu/nvic';
import { claim, slotsOf, type Task } from '../executor/task';
import { callSpawn, callWakeTask } from '../executor/wake';
import type { Machine } from './machine';
import { handledInterrupts, irqName } from './vectors';

/** Something done to the machine from outside. It goes by names, which outlast an edit of the program. */
export type Action = TaskAction | BoardAction | { kind: 'fire'; irq: string };
export type TaskAction = { kind: 'wake' | 'spawn'; task: string };

/** An action at a set cycle, and again `every` so many cycles unless that is Infinity. */
export interface Scheduled {
  readonly action: Action;
  readonly at: number;
  readonly every: number;
}

/** The caller counts this as a step. A wake or spawn then waits for its interrupt, as it would have to on a chip. */
export function act(machine: Machine, action: Action): void {
  machine.idleTick = 'no';
  if (action.kind === 'fire') {
    const irq = handledInterrupts(machine).find((handled) => irqName(machine, handled) === action.irq);
    if (irq === undefined) machine.onEvent?.({ kind: 'actionRefused', action, reason: 'unknown' });
    else pendInterrupt(machine, irq, 'hand');
  } else if ('task' in action) {
    machine.byHand.push(action);
    pendInterrupt(machine, BY_HAND, 'hand');
  } else if (!actOnBoard(machine, action)) {
    machine.onEvent?.({ kind: 'actionRefused', action, reason: 'unknown' });
  }
}

export function setSchedule(machine: Machine, schedule: Scheduled[]): void {
  machine.schedule = schedule.filter(({ at }) => at !== Infinity).sort((a, b) => a.at - b.at);
}

export function actOnSchedule(machine: Machine): void {
  const [due, ...later] = machine.schedule;
  setSchedule(machine, [...later, { ...due, at: due.at + due.every }]);
  act(machine, due.action);
}

export function callByHand(cpu: Cpu): void {
  call(cpu, 'by_hand', 'next');
}

/** The handler that carries out the waiting wakes and spawns, oldest first. */
export function stepByHand(machine: Machine, frame: Frame): void {
  const { cpu } = machine;
  if (frame.at === 'initialized') {
    frame.at = 'next';
    return callSpawn(cpu, frame.task, frame.executor);
  }
  const action = machine.byHand.shift();
  cpu.now += COSTS.mainLoop;
  if (!action) {
    setPending(cpu.nvic, interruptOf(cpu.nvic, BY_HAND), false);
    cpu.frames.pop();
    return;
  }
  const task = machine.tasks.find(({ name }) => name === action.task);
  if (!task) machine.onEvent?.({ kind: 'actionRefused', action, reason: 'unknown' });
  else if (task.executor === NONE)
    machine.onEvent?.({ kind: 'actionRefused', action, reason: 'neverSpawned' });
  else if (action.kind === 'wake') callWakeTask(cpu, task.id);
  else if (!task.respawnable) machine.onEvent?.({ kind: 'actionRefused', action, reason: 'argumentsMoved' });
  else spawnAgain(machine, frame, task);
}

/** Like a call of the task's function, this takes the pool's first free slot, which may be another. */
function spawnAgain(machine: Machine, frame: Frame, last: Task): void {
  const claimed = claim(machine, last.pool === NONE ? [last] : slotsOf(machine, last.pool));
  if (claimed === NONE) return;
  frame.at = 'initialized';
  frame.task = claimed;
  frame.executor = last.executor;
  machine.firmware.callInitializeAgain(machine, last.id, claimed);
}
