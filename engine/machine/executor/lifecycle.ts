import { createMachine } from 'xstate';
import type { MachineEvent } from '../events';
import type { TaskState } from './task';

export type LifecycleEvent =
  'claim' | 'dequeue' | 'wake' | 'Pending' | 'Ready' | 'despawn' | 'oldWaker' | 'poll_exited';

/**
 * A task's life, written once. The diagram is drawn from it and tests hold the executor to it. It stays out of
 * the stepping loop, where a transition would cost more than the poll.
 */
export function createLifecycle() {
  return createMachine({
    id: 'task',
    initial: 'idle',
    states: {
      idle: { on: { claim: 'queued' } },
      // A task that was woken during its last poll ends while it is queued.
      queued: { on: { dequeue: 'running', Ready: 'stale' } },
      running: { on: { wake: 'queued', Pending: 'waiting', Ready: 'exited' } },
      waiting: { on: { wake: 'queued' } },
      exited: { on: { despawn: 'idle', oldWaker: 'stale' } },
      stale: { on: { poll_exited: 'exited' } },
    } satisfies Record<TaskState, { on: Partial<Record<LifecycleEvent, TaskState>> }>,
  });
}

export interface LifecycleEdge {
  from: TaskState;
  to: TaskState;
  event: LifecycleEvent;
}

export function lifecycleEdges(): LifecycleEdge[] {
  return Object.values(createLifecycle().states).flatMap((state) =>
    [...state.transitions].map(([event, [transition]]) => ({
      from: state.key as TaskState,
      to: transition.target![0].key as TaskState,
      event: event as LifecycleEvent,
    })),
  );
}

/** A task leaves the state `from` by the edge `event`. With `despawn` and `claim`, it is the free slot that moves. */
export interface Move {
  task: number;
  from: TaskState;
  event: LifecycleEvent;
}

export function moveOf(event: MachineEvent): Move | null {
  if (!('task' in event)) return null;
  const move = (from: TaskState, edge: LifecycleEvent): Move => ({ task: event.task, from, event: edge });
  switch (event.kind) {
    case 'claim':
      return move('idle', 'claim');
    case 'dequeue':
      return event.ended ? move('stale', 'poll_exited') : move('queued', 'dequeue');
    case 'wake':
      return event.already ? null : move(event.was, event.was === 'exited' ? 'oldWaker' : 'wake');
    case 'pending':
      return event.queued ? null : move('running', 'Pending');
    case 'ready':
      return move(event.queued ? 'queued' : 'running', 'Ready');
    case 'despawn':
      return event.free ? move('exited', 'despawn') : null;
    default:
      return null;
  }
}
