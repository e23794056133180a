/** What tasks are called. No two slots have the same name, and no two are shown with the same label. */
import type { Pool } from '../firmware';
import type { Task } from './task';

function repeated(names: string[]): Set<string> {
  const seen = new Set<string>();
  return new Set(names.filter((name) => seen.has(name) || !seen.add(name)));
}

/** Namesakes go by their modules, as in `led::run`, and those of one module by their order, as in `run#2`. */
export function poolNames(pools: Pool[]): string[] {
  const isElsewhere = ({ name, module }: Pool): boolean =>
    pools.some((other) => other.name === name && other.module !== module);
  const paths = pools.map((pool) => (isElsewhere(pool) ? `${pool.module}::${pool.name}` : pool.name));
  const shared = repeated(paths);
  const ordinal = (index: number): number =>
    paths.slice(0, index + 1).filter((path) => path === paths[index]).length;
  return paths.map((path, index) => (shared.has(path) ? `${path}#${ordinal(index)}` : path));
}

/** Whether an anchor or an action that has this name means the task. */
export function answersTo(task: Task, name: string): boolean {
  return task.name === name || task.bareName === name;
}

/** A label that several tasks were given takes its slot's index, or gives way to the name if that is not enough. */
export function distinctLabels(tasks: Pick<Task, 'name' | 'label'>[]): string[] {
  const given = tasks.map(({ name, label }) => label ?? name);
  const shared = repeated(given);
  const indexed = tasks.map(({ name, label }, id) =>
    label !== null && shared.has(label) ? label + (/\[\d+\]$/.exec(name)?.[0] ?? '') : given[id],
  );
  const stillShared = repeated(indexed);
  return indexed.map((label, id) => (stillShared.has(label) ? tasks[id].name : label));
}
