import { isBefore } from '../../history/position';
import type { Waits, WakerHolder } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import { namesOf, type CycleLink, type Diagnosis } from './diagnosis';
import { messages } from './messages';
import type { Polls } from './polls';
import { hasTimer, waitsWithoutTimer } from './rest';

/** A value that a task waits for, and the tasks that could end the wait. Null says that something else could. */
interface Wait {
  value: WakerHolder;
  on: number[] | null;
}

export function isLock({ primitive }: WakerHolder): boolean {
  return primitive === 'lock';
}

/** `evicting` are the waits of tasks that keep each other busy for good, whose wakers are in place only by turns. */
export function findDeadlocks(machine: Machine, polls: Polls, evicting: WakerHolder[]): Diagnosis[] {
  const { firmware, tasks } = machine;
  const values = [
    ...firmware.findWakers(machine).filter(({ task }) => waitsWithoutTimer(machine, tasks[task])),
    ...evicting.filter(({ task }) => !hasTimer(machine, tasks[task])),
  ].filter(({ task }) => polls.restingSince[task]);
  const waits = firmware.waits(machine);
  const stuck = new Map<number, Wait[]>();
  const providers = new Map<number, number[] | null>();
  for (const value of values) {
    if (!providers.has(value.address)) providers.set(value.address, providersOf(waits, value, values));
    stuck.set(value.task, [...(stuck.get(value.task) ?? []), { value, on: providers.get(value.address)! }]);
  }
  keepStuck(machine, waits, stuck);

  const diagnoses: Diagnosis[] = [];
  for (const task of stuck.keys()) {
    const cycle = cycleFrom(stuck, task);
    const isNew = !diagnoses.some((known) => known.tasks.includes(task));
    if (cycle && isNew && !cycle.every((value) => !isLock(value) && isIdle(machine, polls, value)))
      diagnoses.push(explain(machine, polls, cycle));
  }
  return diagnoses;
}

/** Back at an await where it has been given work before. Tasks that are all so have just finished their exchange. */
function isIdle(machine: Machine, polls: Polls, { task }: WakerHolder): boolean {
  const location = machine.firmware.locateTask(machine, task);
  const { reasons } = machine.firmware.waits(machine).awaitingOf(machine.tasks[task]);
  const isHeldUp = reasons.every((reason) => reason === 'room' || reason === 'lock' || reason === 'permit');
  if (!location || isHeldUp) return false;
  return polls.passed[task]?.has(location.line) ?? false;
}

/** Only the holder of a lock can free it. Any other value may be served by a task that uses it and is not waiting for it. */
function providersOf(waits: Waits, value: WakerHolder, all: WakerHolder[]): number[] | null {
  const guards = waits.guardsOf(value);
  if (isLock(value)) return guards.length > 0 ? guards : null;
  const waiters = all.filter(({ address }) => address === value.address).map(({ task }) => task);
  const users = waits.usersOf(value);
  return users && [...guards, ...users.filter((task) => !waiters.includes(task))];
}

/** Takes out each task that could be woken by the outside, or by a task that can itself go on. */
function keepStuck(machine: Machine, waits: Waits, stuck: Map<number, Wait[]>): void {
  const parked = machine.tasks
    .filter((task) => waitsWithoutTimer(machine, task) && waits.awaitingOf(task).forEver)
    .map(({ id }) => id);
  // Such a task may have left its waker behind, but it is not waiting for anything.
  for (const task of parked) stuck.delete(task);
  const canEnd = ({ on }: Wait): boolean =>
    !on || on.some((task) => !stuck.has(task) && !parked.includes(task));
  for (let before = Infinity; stuck.size < before;) {
    before = stuck.size;
    for (const [task, itsWaits] of stuck) if (itsWaits.some(canEnd)) stuck.delete(task);
  }
}

/** The shortest way from a task back to itself. */
function cycleFrom(stuck: Map<number, Wait[]>, first: number): WakerHolder[] | null {
  const paths = new Map<number, WakerHolder[]>([[first, []]]);
  for (const [task, path] of paths) {
    for (const { value, on } of stuck.get(task) ?? []) {
      for (const next of on ?? []) {
        if (next === first) return [...path, value];
        if (!paths.has(next)) paths.set(next, [...path, value]);
      }
    }
  }
  return null;
}

function explain(machine: Machine, polls: Polls, values: WakerHolder[]): Diagnosis {
  const cycle = values.map(({ task, name }): CycleLink => ({
    task,
    waitsFor: name,
    line: machine.firmware.locateTask(machine, task)?.line ?? null,
  }));
  const since = ({ task }: CycleLink): Diagnosis['position'] => polls.restingSince[task];
  const last = cycle.reduce((a, b) => (isBefore(since(a), since(b)) ? b : a));
  const [first] = cycle;
  const chain = [
    ...cycle.map(({ task, waitsFor }) => `${namesOf(machine, [task])} → \`${waitsFor}\``),
    namesOf(machine, [first.task]),
  ];
  const alone = cycle.length === 1;
  return {
    code: 'deadlock',
    line: last.line,
    tasks: [...new Set([last.task, ...cycle.map(({ task }) => task)])],
    position: since(last),
    message: alone
      ? messages.selfDeadlock({ task: namesOf(machine, [first.task]), holder: first.waitsFor })
      : messages.deadlock({ chain: chain.join(' → ') }),
    fix: alone
      ? messages.dropGuardFirst()
      : values.every(isLock)
        ? messages.lockInOrder()
        : messages.breakCycle(),
    cycle,
  };
}
