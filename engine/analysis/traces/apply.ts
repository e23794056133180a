import { currentContext } from '../../machine/cpu/exceptions';
import { NONE } from '../../machine/cpu/frame';
import { interruptOf } from '../../machine/cpu/nvic';
import type { Executor } from '../../machine/executor/executor';
import { listFrom } from '../../machine/executor/run-queue';
import { stateOf, type Task } from '../../machine/executor/task';
import type { Machine } from '../../machine/machine';
import { innermostPass, isQueuedOn } from './infer';

// What each hook does to the machine. The hooks do not say which executor is thread mode's, so each has a context
// of its own, numbered as the executor is.

/** An executor that has been seen to preempt ranks above those that have not. */
export function startPass(machine: Machine, executor: Executor): void {
  const { cpu } = machine;
  const replay = cpu.frames.pop()!;
  const interrupt = interruptOf(cpu.nvic, executor.context);
  interrupt.priority = Math.min(interrupt.priority, 255 - cpu.frames.length);
  cpu.frames.push(
    { routine: 'exception', at: 'return', irq: executor.context },
    { routine: 'poll', at: 'dequeue', executor: executor.id, task: NONE, isReady: false },
    replay,
  );
  // Many passes find nothing to poll. Like idle ticks, passes are in the timeline but not in the story.
  machine.idleTick = 'inCode';
  machine.onEvent?.({ kind: 'irqEnter', irq: executor.context, from: 'code' });
}

export function endPass(machine: Machine, executor: Executor): void {
  machine.cpu.frames.splice(-3, 2);
  machine.idleTick = 'inCode';
  machine.onEvent?.({ kind: 'irqReturn', irq: executor.context, tailChains: false });
}

export function spawn(machine: Machine, executor: Executor, task: Task): void {
  moveTo(machine, executor, task);
  task.spawned = task.runQueued = true;
  task.ended = false;
  machine.onEvent?.({ kind: 'claim', task: task.id });
}

export function enqueue(machine: Machine, executor: Executor, task: Task): void {
  const was = stateOf(task);
  const already = task.runQueued;
  if (!isQueuedOn(machine, executor, task.id)) {
    moveTo(machine, executor, task);
    task.runQueued = true;
    task.next = executor.head;
    executor.head = task.id;
  }
  const cause = { by: 'code', context: currentContext(machine.cpu) } as const;
  machine.onEvent?.({ kind: 'wake', task: task.id, was, already, cause });
}

/** What is not in the batch was pushed just too late for it. */
export function takeBatch(machine: Machine, executor: Executor, queue: number[], batch: number[]): void {
  const taken = new Set(batch);
  executor.batch = linkUp(machine, batch);
  executor.head = linkUp(
    machine,
    queue.filter((task) => !taken.has(task)),
  );
  machine.onEvent?.({ kind: 'takeAll', executor: executor.id, moved: true, batch });
}

export function beginPoll(machine: Machine, executor: Executor, task: Task): void {
  executor.batch = task.next;
  task.next = NONE;
  task.runQueued = false;
  task.polling++;
  innermostPass(machine)!.task = task.id;
  machine.onPoll?.(task.id);
  machine.onEvent?.({ kind: 'dequeue', executor: executor.id, task: task.id, ended: task.ended });
}

export function endPoll(machine: Machine, task: Task): void {
  task.polling--;
  innermostPass(machine)!.task = NONE;
  machine.onEvent?.(
    task.ended
      ? { kind: 'pollExited', task: task.id }
      : { kind: 'pending', task: task.id, queued: task.runQueued },
  );
}

export function endTask(machine: Machine, task: Task): void {
  task.ended = true;
  machine.onEvent?.({ kind: 'ready', task: task.id, queued: task.runQueued });
  task.spawned = false;
  machine.onEvent?.({ kind: 'despawn', task: task.id, free: !task.runQueued });
}

/** Lost lines, or a reset, can leave a task in a queue that it has long left. */
function moveTo(machine: Machine, executor: Executor, task: Task): void {
  if (task.runQueued) {
    const old = machine.executors[task.executor];
    const without = (first: number): number =>
      linkUp(
        machine,
        listFrom(machine, first).filter((id) => id !== task.id),
      );
    old.head = without(old.head);
    old.batch = without(old.batch);
  }
  task.executor = executor.id;
}

/** Links the tasks in order, and gives the first. */
function linkUp({ tasks }: Machine, ids: number[]): number {
  ids.forEach((id, index) => (tasks[id].next = ids[index + 1] ?? NONE));
  return ids[0] ?? NONE;
}
