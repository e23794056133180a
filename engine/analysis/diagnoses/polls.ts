import { NONE } from '../../machine/cpu/frame';
import { currentTask } from '../../machine/executor/poll';
import type { Position } from '../../history/position';
import type { MachineEvent, WakeCause } from '../../machine/events';
import type { Await } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import { endOfStep, type Diagnosis } from './diagnosis';

/** Steps that take a few milliseconds. */
export const SLICE = 10_000;

/** What one poll did. */
export interface PollRecord {
  task: number;
  start: Position;
  /** Null for a task's first poll. */
  cause: WakeCause | null;
  /** How many of the user's awaits it got past. */
  awaits: number;
  /** The other tasks that it woke. */
  woke: number[];
}

/** A task was polled again, and is still at the same await. */
export function wasInVain({ cause, awaits }: PollRecord): boolean {
  return cause !== null && awaits === 0;
}

/** One kind of trouble. It is shown the run once, and then says what it found. */
export interface Detector {
  onEvent?(event: MachineEvent): void;
  /** Called before the await is counted in the poll. */
  onAwait?(poll: PollRecord, location: Await, end: 'ready' | 'cancelled'): void;
  /** The poll has returned `Pending` or `Ready`, or was `poll_exited`. */
  onPollEnd?(poll: PollRecord, result: 'pending' | 'ready' | 'pollExited'): void;
  finish(): Diagnosis[];
}

/** Gathers events into polls. */
export class Polls {
  /** By task: the poll that is under way, or else its latest. */
  readonly latest: PollRecord[] = [];
  /** By task: where the latest poll that got anywhere came to rest. */
  readonly restingSince: Position[] = [];
  /** By task: the lines of the awaits that it has got past. */
  readonly passed: Set<number>[] = [];
  private readonly causes: (WakeCause | null)[] = [];

  constructor(private readonly machine: Machine) {}

  get current(): PollRecord | null {
    const task = currentTask(this.machine.cpu);
    return task === NONE ? null : this.latest[task];
  }

  onEvent(event: MachineEvent, detectors: Detector[]): void {
    for (const detector of detectors) detector.onEvent?.(event);
    switch (event.kind) {
      case 'spawn':
        this.causes[event.task] = null;
        return;
      case 'wake':
        if (!event.already) this.causes[event.task] = event.cause;
        if (event.cause.by === 'task' && event.cause.task !== event.task && !event.already)
          this.latest[event.cause.task].woke.push(event.task);
        return;
      case 'dequeue': {
        const { task } = event;
        const start = endOfStep(this.machine);
        this.latest[task] = { task, start, cause: this.causes[task], awaits: 0, woke: [] };
        return;
      }
      case 'pending':
      case 'ready':
      case 'pollExited': {
        const poll = this.latest[event.task];
        if (!wasInVain(poll)) this.restingSince[event.task] = endOfStep(this.machine);
        for (const detector of detectors) detector.onPollEnd?.(poll, event.kind);
      }
    }
  }

  onAwait(location: Await, end: 'ready' | 'cancelled', detectors: Detector[]): void {
    const poll = this.current;
    if (!poll) return;
    for (const detector of detectors) detector.onAwait?.(poll, location, end);
    if (end === 'cancelled') return;
    poll.awaits++;
    (this.passed[poll.task] ??= new Set()).add(location.line);
  }
}
