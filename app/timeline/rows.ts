import { useRef } from 'react';
import { shallow } from 'zustand/shallow';
import { THREAD_MODE, type Lane, type Run, type View } from '#engine';
import { useSession } from '../state/context';

export type Grouping = 'contexts' | 'tasks';

/** A context's row has a name, unless it is thread mode's, and a task's row has a task. */
export interface Row {
  lane: Lane | undefined;
  name?: string;
  task?: number;
}

/** Contexts come most urgent first, so that preemption goes upwards. */
function rowsOf({ recording }: Run, view: View, grouping: Grouping): Row[] {
  const { timeline } = recording;
  if (grouping === 'tasks') return view.tasks.map(({ id }) => ({ lane: timeline.tasks[id], task: id }));
  const interrupts = view.interrupts
    .toSorted((a, b) => a.finalLevel - b.finalLevel)
    .map(({ irq, name, finalLevel }) => ({
      lane: timeline.contexts.get(irq),
      name: `${name} · P${finalLevel}`,
    }));
  return [...interrupts, { lane: timeline.contexts.get(THREAD_MODE) }];
}

/** The same array for as long as the rows are the same, so that a step does not redraw the canvas. */
export function useRows(grouping: Grouping): Row[] {
  const kept = useRef<Row[]>([]);
  return useSession(({ run, view }) => {
    const rows = run && view ? rowsOf(run, view, grouping) : [];
    const same =
      rows.length === kept.current.length && rows.every((row, index) => shallow(row, kept.current[index]));
    if (!same) kept.current = rows;
    return kept.current;
  });
}
