import type { Location } from '../firmware';
import type { Machine } from '../machine';
import type { Kernel, Thread } from './kernel';

export interface ThreadView extends Pick<Thread, 'id' | 'name' | 'priority' | 'wait'> {
  state: Thread['state'] | 'running';
  /** The innermost line of the user's on its stack. */
  location: Location | null;
}

export interface KernelView extends Pick<Kernel, 'model' | 'current'> {
  threads: ThreadView[];
}

/** Shows the threads that `head`, further on in the run, has and the machine has not yet, as new. */
export function kernelView(machine: Machine, head: Machine): KernelView | null {
  if (!head.kernel) return null;
  const current = machine.kernel?.current ?? 0;
  const threads = head.kernel.threads.map(({ id, name, priority }): ThreadView => {
    const thread = machine.kernel?.threads[id];
    const state = thread?.state ?? (id === current ? 'ready' : 'new');
    return {
      id,
      name,
      priority,
      state: state === 'ready' && id === current ? 'running' : state,
      wait: thread?.wait ?? null,
      location: state === 'ended' ? null : locate(machine, id === current ? null : (thread?.frames ?? [])),
    };
  });
  return { model: head.kernel.model, current, threads };
}

/** Without saved frames, it looks at the CPU's, below the first handler. */
function locate(machine: Machine, saved: Thread['frames'] | null): Location | null {
  let location: Location | null = null;
  for (const frame of saved ?? machine.cpu.frames) {
    if (frame.routine === 'exception') break;
    if (frame.routine === 'guest') location = machine.firmware.locateFrame(machine, frame) ?? location;
  }
  return location;
}
