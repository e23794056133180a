import { actOnBoard, type BoardAction } from './board/board';
import { COSTS } from './cpu/costs';
import { call, type Cpu } from './cpu/cpu';
import { pendInterrupt } from './cpu/exceptions';
import { NONE, type Frame } from './cpu/frame';
import { BY_HAND, interruptOf, setPending } from './cpu/nvic';
import { answersTo } from './executor/names';
import { claim, slotsOf, type Task } from './executor/task';
import { callSpawn, callWakeTask } from './executor/wake';
import { output, type Machine } from './machine';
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
    if (irq === undefined) refuse(machine, action, 'unknown');
    else pendInterrupt(machine, irq, 'hand');
  } else if ('task' in action) {
    machine.byHand.push(action);
    pendInterrupt(machine, BY_HAND, 'hand');
  } else if (!actOnBoard(machine, action)) {
    refuse(machine, action, 'unknown');
  }
}

export type RefusalReason = 'unknown' | 'neverSpawned' | 'argumentsMoved';

function refuse(machine: Machine, action: Action, reason: RefusalReason): void {
  output(machine, { kind: 'actionRefused', action, reason });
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

/** Whether the hand's interrupt has carried out all that was waiting, and has only its return left. */
export function isHandDone({ byHand, cpu }: Machine): boolean {
  const { routine, at } = cpu.frames.at(-1)!;
  return byHand.length === 0 && routine === 'by_hand' && at === 'next';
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
  const task = machine.tasks.find((candidate) => answersTo(candidate, action.task));
  if (!task) refuse(machine, action, 'unknown');
  else if (task.executor === NONE) refuse(machine, action, 'neverSpawned');
  else if (action.kind === 'wake') callWakeTask(cpu, task.id);
  else if (!task.respawnable) refuse(machine, action, 'argumentsMoved');
  else spawnAgain(machine, frame, task);
}

/** Like a call of the task's function, this takes the pool's first free slot, which may be another. */
function spawnAgain(machine: Machine, frame: Frame, last: Task): void {
  const claimed = claim(machine, last.pool === NONE ? [last] : slotsOf(machine, last.pool), last);
  if (claimed === NONE) return;
  frame.at = 'initialized';
  frame.task = claimed;
  frame.executor = last.executor;
  machine.firmware.callInitializeAgain(machine, last.id, claimed);
}
