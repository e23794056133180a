import { NONE } from '../../machine/cpu/frame';
import { timesOf, type Times } from './clock';
import type { BoardLog, LogEntry } from './hooks';

/** One step of a replay. Tasks and executors are indexes. `take_all` has no hook, and is always inferred. */
export interface Beat {
  kind: LogEntry['kind'] | 'take_all';
  executor: number;
  task: number;
  /** The log has no line for it, but what follows shows that it happened. */
  inferred: boolean;
}

export interface TracedTask {
  address: number;
  /** The name that the log gives it, or else `T` and a number. */
  name: string;
  /** The first executor that it is seen on. */
  executor: number;
  /** It was spawned before the log starts. */
  early: boolean;
}

/** What a log says about the executors of one core. */
export interface Trace extends Times {
  entries: LogEntry[];
  tasks: TracedTask[];
  executors: { address: number; name: string }[];
  /** Both give the index for an address. */
  taskIds: Map<number, number>;
  executorIds: Map<number, number>;
  /** What must have been under way when the log starts. */
  prelude: Beat[];
}

/** A wake that comes from another core belongs to the core of the task that it wakes. */
export function traceOf(log: BoardLog, core: number): Trace {
  const isOurs = ({ kind, executor }: LogEntry): boolean =>
    kind === 'log' || log.homes.get(executor) === core;
  const all = timesOf(log.entries);
  const entries = log.cores.length === 1 ? log.entries : log.entries.filter(isOurs);
  const cycles =
    log.cores.length === 1 ? all.cycles : all.cycles.filter((_, index) => isOurs(log.entries[index]));
  const trace: Trace = {
    ...all,
    cycles,
    entries,
    tasks: [],
    executors: [],
    taskIds: new Map(),
    executorIds: new Map(),
    prelude: [],
  };
  const { tasks, executors, taskIds, executorIds } = trace;
  for (const { kind, executor, task } of entries) {
    if (executor !== NONE && !executorIds.has(executor)) {
      executorIds.set(executor, executors.length);
      executors.push({ address: executor, name: `E${executors.length + 1}` });
    }
    if (task !== NONE && !taskIds.has(task)) {
      taskIds.set(task, tasks.length);
      const name = log.names.get(task) ?? `T${tasks.length + 1}`;
      tasks.push({ address: task, name, executor: executorIds.get(executor)!, early: kind !== 'task_new' });
    }
  }
  numberNamesakes(tasks);
  trace.prelude = preludeOf(trace);
  return trace;
}

export function beatAt({ entries, executorIds, taskIds }: Trace, index: number): Beat {
  const { kind, executor, task } = entries[index];
  return {
    kind,
    executor: executorIds.get(executor) ?? NONE,
    task: taskIds.get(task) ?? NONE,
    inferred: false,
  };
}

export function inferred(kind: Beat['kind'], executor: number, task = NONE): Beat {
  return { kind, executor, task, inferred: true };
}

/** The slots of a pool lie in memory in the order of their numbers. */
function numberNamesakes(tasks: TracedTask[]): void {
  const byAddress = tasks.toSorted((a, b) => a.address - b.address);
  const groups = [...new Set(tasks.map(({ name }) => name))].map((name) =>
    byAddress.filter((task) => task.name === name),
  );
  for (const group of groups) {
    if (group.length > 1) group.forEach((task, slot) => (task.name += `[${slot}]`));
  }
}

/** A task that first leaves a poll was running, and one that is polled without a wake was queued. */
function preludeOf(trace: Trace): Beat[] {
  const unknown = new Set(trace.tasks.filter(({ early }) => early).map(({ address }) => address));
  const woken = new Set<number>();
  const running: Beat[] = [];
  const queued: Beat[] = [];
  for (let index = 0; unknown.size > 0 && index < trace.entries.length; index++) {
    const address = trace.entries[index].task;
    if (!unknown.has(address)) continue;
    const { kind, executor, task } = beatAt(trace, index);
    if (kind === 'task_ready_begin') woken.add(task);
    else unknown.delete(address);
    if (kind === 'task_exec_begin' && !woken.has(task))
      queued.push(inferred('task_ready_begin', executor, task));
    const leaves = kind === 'task_exec_end' || kind === 'task_end';
    if (leaves && !running.some((beat) => beat.executor === executor))
      running.push(inferred('task_exec_begin', executor, task));
  }
  // The poll that ends first is the innermost, and the task that is polled first was pushed last.
  return [...queued.toReversed(), ...running.toReversed()];
}
