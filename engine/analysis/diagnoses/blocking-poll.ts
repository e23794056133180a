import { NONE } from '../../machine/cpu/frame';
import { currentTask, tasksInPoll } from '../../machine/executor/poll';
import type { Task } from '../../machine/executor/task';
import type { Position } from '../../history/position';
import type { Recording } from '../../history/recording';
import type { MachineEvent } from '../../machine/events';
import { copyMachine, type Machine } from '../../machine/machine';
import { run } from '../../machine/run';
import { cycleOfTick } from '../../machine/time/clock';
import { millisecondsOf, namesOf, type Diagnosis } from './diagnosis';
import { messages } from './messages';
import { SLICE, type Detector, type PollRecord, type Polls } from './polls';
import { profilePoll } from './profile';

/** A poll blocks once it has had the CPU for `holds` seconds, and another task has waited for `delays`. */
const BLOCKING = { holds: 0.009, delays: 0.002 };
/** A poll that is under way at the end of the run is followed this much further, to tell slow from endless. */
const ENDLESS = { steps: 2_000_000, seconds: 5 };

const NOBODY: ReadonlyMap<number, number> = new Map();

/** The time that a poll has had the CPU, without what preempted it. */
interface Hold {
  cycles: number;
  /** Its latest long stretch without a break. */
  stretch: { from: number; to: number } | null;
  /** The tasks of more urgent executors that it kept out, which takes masking. */
  masked: ReadonlyMap<number, number>;
}

interface Block {
  task: number;
  start: Position;
  end: number;
  cycles: number;
  endless: boolean;
  masked: boolean;
  /** The cycle from which each has waited. */
  waiters: Map<number, number>;
}

export class BlockingPolls implements Detector {
  private readonly holds: Hold[] = [];
  /** By task: its longest. */
  private readonly blocks = new Map<number, Block>();
  private readonly spawnedAt: number[] = [];
  private holder = NONE;
  private heldSince = 0;
  private readonly longHold: number;

  constructor(
    private readonly recording: Recording,
    private readonly machine: Machine,
    private readonly polls: Polls,
  ) {
    this.longHold = BLOCKING.holds * machine.settings.cpuHz;
  }

  onEvent(event: MachineEvent): void {
    const { kind } = event;
    if (kind === 'spawn') this.spawnedAt[event.task] = this.machine.cpu.now;
    if (kind === 'dequeue') {
      this.holds[event.task] = { cycles: 0, stretch: null, masked: NOBODY };
      this.noteMasking(this.machine.tasks[event.task]);
    }
    if (
      kind === 'dequeue' ||
      kind === 'irqEnter' ||
      kind === 'irqReturn' ||
      kind === 'pending' ||
      kind === 'ready'
    )
      this.handOver(currentTask(this.machine.cpu));
  }

  onPollEnd(poll: PollRecord): void {
    this.judge(poll, false);
  }

  /** Judges the polls that are under way at the end of the run. */
  *followUnfinished(): Generator<void> {
    const { machine } = this;
    this.handOver(NONE);
    const unfinished = tasksInPoll(machine.cpu).filter((task) => this.holds[task].cycles >= this.longHold);
    for (const task of unfinished)
      this.judge(this.polls.latest[task], task === unfinished.at(-1) && (yield* neverEnds(machine, task)));
  }

  finish(): Diagnosis[] {
    return [...this.blocks.values()].map((block) => this.explain(block));
  }

  private handOver(task: number): void {
    const { now } = this.machine.cpu;
    if (this.holder !== NONE) {
      const hold = this.holds[this.holder];
      hold.cycles += now - this.heldSince;
      if (now - this.heldSince >= this.longHold) hold.stretch = { from: this.heldSince, to: now };
    }
    this.holder = task;
    this.heldSince = now;
  }

  private noteMasking({ id, tally: { dueAt }, ended }: Task): void {
    if (dueAt === NONE || ended) return;
    for (const task of tasksInPoll(this.machine.cpu)) {
      const hold = this.holds[task];
      if (hold?.stretch && this.isLongWait(Math.max(dueAt, hold.stretch.from), hold.stretch.to))
        hold.masked = new Map([...hold.masked, [id, dueAt]]);
    }
  }

  private isLongWait(from: number, to: number): boolean {
    return to - from >= BLOCKING.delays * this.machine.settings.cpuHz;
  }

  private judge({ task, start }: PollRecord, endless: boolean): void {
    const { machine } = this;
    const { cycles, masked } = this.holds[task];
    const known = this.blocks.get(task);
    if (cycles < this.longHold || (known && !endless && cycles < 2 * known.cycles)) return;
    const end = machine.cpu.now;
    const waiters = new Map(masked);
    for (const other of machine.tasks) {
      // Taking the CPU from a less urgent executor is what priorities are for, unless it is never given back.
      const mayBeHeldUp =
        other.executor === machine.tasks[task].executor || (endless && !this.preempts(other, task));
      if (other.id === task || other.ended || !mayBeHeldUp) continue;
      const since = Math.max(start.cycle, this.readySince(other));
      if (this.isLongWait(since, end)) waiters.set(other.id, since);
    }
    if (waiters.size > 0)
      this.blocks.set(task, { task, start, end, cycles, endless, masked: masked.size > 0, waiters });
  }

  private preempts({ id, polling }: Task, task: number): boolean {
    return polling > 0 && this.polls.latest[id].start.step > this.polls.latest[task].start.step;
  }

  /** A task whose timer is due is ready too, although the interrupt that would say so is held off. */
  private readySince({ id, runQueued, polling, tally }: Task): number {
    const { machine } = this;
    if (polling > 0) return this.polls.latest[id].start.cycle;
    if (runQueued)
      return tally.new === tally.end ? Infinity : tally.dueAt === NONE ? this.spawnedAt[id] : tally.dueAt;
    const timer = machine.time.queue.find((entry) => entry.task === id);
    return timer ? cycleOfTick(machine, timer.at) : Infinity;
  }

  private explain({ task, start, end, cycles, endless, masked, waiters }: Block): Diagnosis {
    const { machine } = this;
    const shownAt = (Math.min(...waiters.values()) + end) / 2;
    const { cause, location, position } = profilePoll(this.recording, task, start, end, Math.floor(shownAt));
    const args = {
      task: namesOf(machine, [task]),
      waiters: namesOf(machine, waiters.keys()),
      milliseconds: millisecondsOf(machine, cycles),
      call: location?.call ?? '',
    };
    const kind = masked ? 'masking' : cause;
    return {
      code: 'blocking-poll',
      line: location?.line ?? null,
      tasks: [task, ...waiters.keys()],
      position,
      message: messages[endless ? (`${cause}ForEver` as const) : kind](args),
      fix: messages[`${kind}Fix`](args),
    };
  }
}

function* neverEnds(from: Machine, task: number): Generator<void, boolean> {
  const machine = copyMachine(from);
  const stopCycle = from.cpu.now + ENDLESS.seconds * from.settings.cpuHz;
  let ends = false;
  machine.onEvent = (event) => {
    ends ||= (event.kind === 'pending' || event.kind === 'ready') && event.task === task;
  };
  while (machine.steps < from.steps + ENDLESS.steps && machine.cpu.now < stopCycle) {
    run(machine, machine.steps + SLICE, stopCycle);
    if (ends || machine.halt) return false;
    yield;
  }
  return true;
}
