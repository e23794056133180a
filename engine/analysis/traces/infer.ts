import { NONE } from '../../machine/cpu/frame';
import type { Executor } from '../../machine/executor/executor';
import type { PollFrame } from '../../machine/executor/poll';
import { listFrom } from '../../machine/executor/run-queue';
import type { Machine } from '../../machine/machine';
import { inferred, type Beat, type Trace } from './trace';

/** The innermost executor's pass, which lies under the replay's own frame. */
export function innermostPass({ cpu }: Machine): PollFrame | undefined {
  return cpu.frames.findLast((frame) => frame.routine === 'poll');
}

export function isQueuedOn(machine: Machine, { head, batch }: Executor, task: number): boolean {
  if (!machine.tasks[task].runQueued) return false;
  return task === batch || listFrom(machine, head).includes(task) || listFrom(machine, batch).includes(task);
}

/** What to do next on the way to a beat: itself, or something that embassy must have done before it. */
export function nextOnWayTo(machine: Machine, beat: Beat): Beat {
  const missing = missingBefore(machine, beat);
  return missing ? nextOnWayTo(machine, missing) : beat;
}

function missingBefore(machine: Machine, { kind, executor, task }: Beat): Beat | null {
  if (kind === 'log' || kind === 'task_new' || kind === 'task_ready_begin' || kind === 'take_all')
    return null;
  const inPass = machine.cpu.frames.some((frame) => frame.routine === 'poll' && frame.executor === executor);
  if (kind === 'poll_start') return inPass ? inferred('executor_idle', executor) : null;
  if (!inPass) return inferred('poll_start', executor);

  // On one core, an executor goes on only when those that preempted it have returned.
  const pass = innermostPass(machine)!;
  if (pass.executor !== executor) return inferred('executor_idle', pass.executor);
  if (kind === 'task_exec_end' || kind === 'task_end')
    return pass.task === task ? null : inferred('task_exec_begin', executor, task);
  if (pass.task !== NONE) return inferred('task_exec_end', executor, pass.task);
  if (kind === 'executor_idle' || machine.executors[executor].batch === task) return null;
  const queued = isQueuedOn(machine, machine.executors[executor], task);
  return inferred(queued ? 'take_all' : 'task_ready_begin', executor, task);
}

/**
 * The batch that starts with a task: those that the pass goes on to poll, for as long as they are in the queue
 * already. Where the log ends first, the rest of the queue follows, top first.
 */
export function batchFrom(
  trace: Trace,
  from: number,
  { executor, task: first }: Beat,
  queue: number[],
): number[] {
  const left = new Set(queue);
  const batch = [first];
  left.delete(first);
  for (let index = from; left.size > 0 && index < trace.entries.length; index++) {
    const entry = trace.entries[index];
    if (entry.executor !== trace.executors[executor].address) continue;
    if (entry.kind === 'executor_idle' || entry.kind === 'poll_start') return batch;
    if (entry.kind !== 'task_exec_begin') continue;
    const task = trace.taskIds.get(entry.task)!;
    if (!left.delete(task)) return batch;
    batch.push(task);
  }
  return [...batch, ...left];
}
