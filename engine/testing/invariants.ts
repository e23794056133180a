import { getNextSnapshot } from 'xstate';
import { NONE } from '../machine/cpu/frame';
import { createLifecycle, moveOf, type LifecycleEvent } from '../machine/executor/lifecycle';
import { listFrom } from '../machine/executor/run-queue';
import { isFree, stateOf, type TaskState } from '../machine/executor/task';
import type { MachineEvent } from '../machine/events';
import type { Machine } from '../machine/machine';

const lifecycle = createLifecycle();
const targets = new Map<string, TaskState>();

/** Where the statechart goes from a state on an event. It stays put if it has no such edge. */
function targetOf(from: TaskState, type: LifecycleEvent): TaskState {
  const key = `${from} ${type}`;
  if (!targets.has(key)) {
    targets.set(
      key,
      getNextSnapshot(lifecycle, lifecycle.resolveState({ value: from }), { type }).value as TaskState,
    );
  }
  return targets.get(key)!;
}

function check(holds: boolean, law: string, event: MachineEvent): void {
  if (!holds) throw new Error(`Broken: ${law}, at ${JSON.stringify(event)}`);
}

/** Returns a listener that throws at the first event that breaks a law of the executor. */
export function lawKeeper(edgesTaken = new Set<string>()): (event: MachineEvent, machine: Machine) => void {
  const states: TaskState[] = [];
  const free: boolean[] = [];
  const polledInBatch = new Map<number, Set<number>>();
  const unanswered = new Set<number>();

  return (event, machine) => {
    const queued = machine.executors.flatMap(({ head, batch }) => [
      ...listFrom(machine, head),
      ...listFrom(machine, batch),
    ]);
    check(new Set(queued).size === queued.length, 'a task is in at most one queue', event);
    check(
      queued.every((id) => machine.tasks[id].runQueued),
      'a task in a queue has RUN_QUEUED',
      event,
    );

    if (event.kind === 'takeAll') polledInBatch.set(event.executor, new Set());
    if (event.kind === 'dequeue') {
      const polled = polledInBatch.get(event.executor)!;
      check(!polled.has(event.task), 'a task is polled at most once a batch', event);
      polled.add(event.task);
      unanswered.delete(event.task);
    }

    if (event.kind === 'wake' || event.kind === 'spawn') unanswered.add(event.task);
    const executorSleeps = event.kind === 'sleep' && machine.cpu.frames.at(-2)?.routine === 'main_loop';
    if (executorSleeps)
      check(unanswered.size === 0, 'the CPU sleeps only once every wake has had its poll', event);

    const move = moveOf(event);
    for (const task of machine.tasks) {
      const before = states[task.id] ?? 'idle';
      const after = stateOf(task);
      if (move?.task === task.id) {
        // The free slot is what goes to Idle and leaves it; the task that has ended stays in Exited.
        const from = move.event === 'claim' && (free[task.id] ?? true) ? 'idle' : before;
        const to = move.event === 'despawn' && isFree(task) ? 'idle' : after;
        check(
          move.from === from && to !== from && targetOf(from, move.event) === to,
          'a move is an edge',
          event,
        );
        edgesTaken.add(`${from} ${move.event} ${to}`);
      } else {
        check(before === after, 'a state changes only by a move', event);
      }
      check(
        !task.runQueued || task.spawned || task.executor !== NONE,
        'an unused slot is never queued',
        event,
      );
      states[task.id] = after;
      free[task.id] = isFree(task);
    }
  };
}
