/** Things that surprise people, and that a healthy program may well do. */
import type { MachineEvent } from '../../machine/events';
import type { Await } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import { isLock } from './deadlock';
import { endOfStep, namesOf, type Diagnosis } from './diagnosis';
import { messages } from './messages';
import { wasInVain, type Detector, type PollRecord, type Polls } from './polls';

/** How often a task's values are read for one kind of note. */
const LOOKS = 50;

/** Keeps the first note for each line. */
abstract class Notes implements Detector {
  private readonly notes = new Map<number | null, Diagnosis>();
  private readonly looks: number[] = [];

  constructor(protected readonly machine: Machine) {}

  finish(): Diagnosis[] {
    return [...this.notes.values()];
  }

  protected note(line: number | null, make: () => Omit<Diagnosis, 'line' | 'position'>): void {
    if (!this.notes.has(line)) this.notes.set(line, { ...make(), line, position: endOfStep(this.machine) });
  }

  protected mayLookAt(task: number): boolean {
    this.looks[task] = (this.looks[task] ?? 0) + 1;
    return this.looks[task] <= LOOKS;
  }
}

/** An `async` function or block of the user's is dropped at an await. */
export class Cancellations extends Notes {
  onAwait({ task }: PollRecord, { line }: Await, end: string): void {
    if (end !== 'cancelled') return;
    this.note(line, () => ({
      code: 'cancelled',
      tasks: [task],
      message: messages.cancelled({ task: namesOf(this.machine, [task]) }),
      fix: messages.cancelledFix(),
    }));
  }
}

/** One poll gets past the same Ticker twice, so the second tick was due already. */
export class TickerBacklogs extends Notes {
  private readonly lastTick: { poll: PollRecord; line: number }[] = [];

  onAwait(poll: PollRecord, { line, reason }: Await, end: string): void {
    if (reason !== 'tick' || end !== 'ready') return;
    const { task } = poll;
    const last = this.lastTick[task];
    this.lastTick[task] = { poll, line };
    if (last?.poll !== poll || last.line !== line) return;
    this.note(line, () => ({
      code: 'ticker-catch-up',
      tasks: [task],
      message: messages.catchUp({ task: namesOf(this.machine, [task]) }),
      fix: messages.catchUpFix(),
    }));
  }
}

/** A deadline comes whose Timer is gone, and its task is polled for nothing. */
export class LeftoverTimers extends Notes {
  /** By task: the line that set its entry in the timer queue. */
  private readonly lines: (number | null)[] = [];
  /** The same, for the tasks whose entry has just expired without a Timer. */
  private readonly expired = new Map<number, number | null>();

  onEvent(event: MachineEvent): void {
    const { machine, lines } = this;
    if (event.kind === 'timerSet' && event.outcome !== 'kept' && event.task >= 0) {
      const frame = machine.cpu.frames.findLast((each) => each.routine === 'guest')!;
      lines[event.task] = machine.firmware.locateFrame(machine, frame)?.line ?? null;
    } else if (event.kind === 'timerExpired' && this.mayLookAt(event.task)) {
      const task = machine.tasks[event.task];
      const isSet = (): boolean =>
        machine.firmware.waits(machine).awaitingOf(task).deadlines.includes(event.at);
      if (task.polling === 0 && (task.ended || !isSet())) this.expired.set(task.id, lines[task.id]);
    }
  }

  onPollEnd(poll: PollRecord, result: string): void {
    const { task, cause } = poll;
    const line = this.expired.get(task);
    this.expired.delete(task);
    if (line === undefined || cause?.by !== 'timer' || result === 'ready' || !wasInVain(poll)) return;
    this.note(line, () => ({
      code: 'leftover-timer',
      tasks: [task],
      message: messages.leftoverTimer({ task: namesOf(this.machine, [task]) }),
      fix: null,
    }));
  }
}

/** A task is woken for a lock, and finds it with one that asked later. */
export class Overtakings extends Notes {
  /** By task: the step at which it asked for the lock that it last got. */
  private readonly askedAt: number[] = [];

  constructor(
    machine: Machine,
    private readonly polls: Polls,
  ) {
    super(machine);
  }

  onAwait({ task, awaits, cause }: PollRecord, { reason }: Await, end: string): void {
    if (end !== 'ready' || reason !== 'lock') return;
    const hadWaited = awaits === 0 && cause !== null;
    this.askedAt[task] = hadWaited ? this.polls.restingSince[task].step : this.machine.steps;
  }

  onPollEnd(poll: PollRecord, result: string): void {
    const { machine } = this;
    const { firmware } = machine;
    const { task } = poll;
    if (result !== 'pending' || !wasInVain(poll)) return;
    const askedLater = (other: number): boolean => this.askedAt[other] > this.polls.restingSince[task].step;
    if (!machine.tasks.some(({ id }) => askedLater(id)) || !this.mayLookAt(task)) return;
    const lock = firmware.findWakers(machine).find((holder) => holder.task === task && isLock(holder));
    const holder = lock && firmware.waits(machine).guardsOf(lock).find(askedLater);
    if (!lock || holder === undefined) return;
    this.note(firmware.locateTask(machine, task)?.line ?? null, () => ({
      code: 'overtaken',
      tasks: [task, holder],
      message: messages.overtaken({
        task: namesOf(machine, [task]),
        other: namesOf(machine, [holder]),
        holder: lock.name,
      }),
      fix: messages.overtakenFix(),
    }));
  }
}
