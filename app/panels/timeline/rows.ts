import { useRef } from 'react';
import { shallow } from 'zustand/shallow';
import { IDLE_THREAD, SYSTICK, THREAD_MODE, type Lane, type Run, type View } from '#engine';
import { edgesOf } from '../board/traffic';
import { useSession } from '../../session/context';
import { hasNoExecutor } from '../threads/tell';
import { listedThreads, threadColour } from '../threads/Threads';

export type Grouping = 'contexts' | 'tasks' | 'both';

/** A context's row has a name, unless it is thread mode's, and a task's row has a task. */
export interface Row {
  lane: Lane | undefined;
  name?: string;
  task?: number;
  /** The CSS variable for a thread's own code. */
  colour?: string;
  /** Its own code runs at every tick, and drawn as boldly as the rest it would look busy all the time. */
  faint?: boolean;
  /** A pin's row has these in place of a lane. */
  edges?: number[];
}

/** Contexts come most urgent first, so that preemption goes upwards. */
function rowsOf({ recording, firmware }: Run, view: View, grouping: Grouping): Row[] {
  const { timeline } = recording;
  const threads = (view.kernel ? listedThreads(view.kernel) : []).map((thread) => ({
    lane: timeline.threadLane(thread.id),
    name: thread.name,
    colour: threadColour(view, thread),
    faint: thread.id === IDLE_THREAD,
  }));
  const tasks = view.tasks.map(({ id }) => ({ lane: timeline.tasks[id], task: id }));
  if (grouping === 'tasks' && tasks.length + threads.length > 0) return tasks.length > 0 ? tasks : threads;
  const byUrgency = view.interrupts.toSorted((a, b) => a.finalLevel - b.finalLevel);
  // A trace has a context for each executor, and knows neither their priorities nor what ran between them.
  if (firmware.isTrace)
    return byUrgency.map(({ irq, name }) => ({ lane: timeline.contexts.get(irq), name, faint: true }));
  const interrupts = byUrgency
    // A program that keeps its own time would not have the time driver at all.
    .filter(({ irq, isTimeDriver }) => !(isTimeDriver && hasNoExecutor(view)) || timeline.contexts.has(irq))
    .map(({ irq, name, finalLevel }) => ({
      lane: timeline.contexts.get(irq),
      name: `${name} · P${finalLevel}`,
      faint: irq === SYSTICK,
    }));
  const threadMode = view.kernel ? threads : [{ lane: timeline.contexts.get(THREAD_MODE), faint: true }];
  return [...interrupts, ...threadMode, ...(grouping === 'both' ? tasks : [])];
}

function pinRows({ recording }: Run, { board }: View): Row[] {
  return board.pins.map(({ id, name }) => ({ lane: undefined, name, edges: edgesOf(recording, id) }));
}

/** The same array for as long as the rows are the same, so that a step does not redraw the canvas. */
export function useRows(grouping: Grouping): Row[] {
  const kept = useRef<Row[]>([]);
  return useSession(({ run, view }) => {
    const rows = run && view ? [...rowsOf(run, view, grouping), ...pinRows(run, view)] : [];
    const same =
      rows.length === kept.current.length && rows.every((row, index) => shallow(row, kept.current[index]));
    if (!same) kept.current = rows;
    return kept.current;
  });
}
