import type { Position } from '../../history/position';
import type { MachineEvent } from '../../machine/events';
import type { WakerHolder } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import { ticksNow } from '../../machine/time/clock';
import { isLock } from './deadlock';
import { endOfStep, namesOf, type Diagnosis } from './diagnosis';
import { messages } from './messages';
import { wasInVain, type Detector, type PollRecord } from './polls';

/** A task that has evicted another this often in a row is in a fight. A few rounds are how contention looks. */
const ROUNDS = 10;
/** Rounds that a task is looked at closely, which takes a walk over all values. */
const LOOKS = 40;
/** A task that has had no turn for this many rounds at the end of the run is starved. */
const STARVING_ROUNDS = 100;

interface Streak {
  rounds: number;
  /** The cycle of the first round, and the tasks that it has woken since. */
  since: number;
  woken: Set<number>;
  /** Where its waker has been seen. */
  slots: WakerHolder[];
}

interface Fight {
  slot: WakerHolder;
  tasks: number[];
  line: number | null;
  position: Position;
}

/** Finds waiters that are polled in vain, take the place of another's waker, and wake that other. */
export class WakerFights implements Detector {
  private readonly streaks = new Map<number, Streak>();
  private readonly looks: number[] = [];
  /** By the address of the value that is fought over. */
  private readonly fights = new Map<number, Fight>();
  private readonly polledAt: number[] = [];

  constructor(private readonly machine: Machine) {}

  /** A more urgent waiter takes the place back before the poll has ended, so the waker is also looked for here. */
  onEvent(event: MachineEvent): void {
    if (event.kind !== 'wake' || event.cause.by !== 'task') return;
    const streak = this.streaks.get(event.cause.task);
    if (streak?.rounds === ROUNDS / 2 - 1) this.noteSlots(event.cause.task, streak);
  }

  onPollEnd(poll: PollRecord, result: string): void {
    const { machine, streaks } = this;
    const { task, woke } = poll;
    this.polledAt[task] = machine.cpu.now;
    if (result !== 'pending' || !wasInVain(poll)) return void streaks.delete(task);
    if (woke.length === 0) return;
    const streak = streaks.get(task) ?? { rounds: 0, since: machine.cpu.now, woken: new Set(), slots: [] };
    streaks.set(task, streak);
    for (const other of woke) streak.woken.add(other);
    // Twice, so that the others have been seen by the second time.
    if (++streak.rounds === ROUNDS / 2 || streak.rounds === ROUNDS) this.look(task, streak);
  }

  /** The waits of those that are still fighting at the end of the run. */
  unending(): WakerHolder[] {
    return [...this.streaks.values()].filter(({ rounds }) => rounds >= ROUNDS).flatMap(({ slots }) => slots);
  }

  finish(): Diagnosis[] {
    return [...this.fights.values()].map((fight) => this.explain(fight));
  }

  private noteSlots(task: number, { slots }: Streak): void {
    const { machine } = this;
    this.looks[task] = (this.looks[task] ?? 0) + 1;
    if (this.looks[task] > LOOKS) return;
    for (const holder of machine.firmware.findWakers(machine))
      if (holder.task === task && !slots.some(({ address }) => address === holder.address))
        slots.push(holder);
  }

  private look(task: number, streak: Streak): void {
    const { machine } = this;
    this.noteSlots(task, streak);
    if (streak.rounds < ROUNDS) return;
    for (const slot of streak.slots) {
      const wasThere = (other: number): boolean =>
        this.streaks.get(other)?.slots.some(({ address }) => address === slot.address) ?? false;
      if (![...streak.woken].some(wasThere)) continue;
      const line = machine.firmware.locateTask(machine, task)?.line ?? null;
      const fight = this.fights.get(slot.address) ?? { slot, tasks: [], line, position: endOfStep(machine) };
      const tasks = new Set([...fight.tasks, ...[...this.streaks.keys()].filter(wasThere)]);
      this.fights.set(slot.address, { ...fight, tasks: [...tasks].sort((a, b) => a - b) });
    }
  }

  private explain({ slot, tasks, line, position }: Fight): Diagnosis {
    const { machine } = this;
    const starved = this.starvedBy(tasks);
    const holder = machine.firmware
      .waits(machine)
      .guardsOf(slot)
      .filter((task) => starved.includes(task));
    const args = {
      tasks: namesOf(machine, tasks),
      holder: slot.name,
      starved: namesOf(machine, holder.length > 0 ? holder : starved),
    };
    const wording = holder.length > 0 ? 'fightStarvesHolder' : starved.length > 0 ? 'fightStarves' : 'fight';
    return {
      code: 'waker-fight',
      line,
      tasks: [...tasks, ...starved],
      position,
      message: messages[wording](args),
      fix: isLock(slot) ? messages.fairLock() : messages.slotEach(),
    };
  }

  /** The tasks that are ready to go on, and have had no turn since a fight that never ended began. */
  private starvedBy(fighters: number[]): number[] {
    const { machine } = this;
    const streak = this.streaks.get(fighters[0]);
    if (!streak || streak.rounds < STARVING_ROUNDS) return [];
    const { executor } = machine.tasks[fighters[0]];
    const isDue = (task: number): boolean =>
      machine.time.queue.some((entry) => entry.task === task && entry.at < ticksNow(machine));
    const isBelow = machine.cpu.frames.some(({ routine }) => routine === 'exception');
    return machine.tasks
      .filter(
        (task) =>
          isBelow &&
          task.executor !== executor &&
          !task.ended &&
          (this.polledAt[task.id] ?? 0) < streak.since,
      )
      .filter((task) => task.runQueued || task.polling > 0 || isDue(task.id))
      .map(({ id }) => id);
  }
}
