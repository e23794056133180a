import type { Machine } from '../machine';
import type { EnqueueStep } from './enqueue';

/** A wake or spawn that is on its way onto a run queue. */
export interface Push {
  task: number;
  executor: number;
  /** The step that it takes next. */
  next: EnqueueStep;
  /** An interrupt has stopped it there. */
  interrupted: boolean;
}

/** Innermost first. */
export function pushesUnderWay({ cpu: { frames } }: Machine): Push[] {
  const pushes = frames.flatMap((frame, depth): Push[] => {
    if (frame.routine !== 'wake_task' && frame.routine !== 'wake_task_no_pend' && frame.routine !== 'enqueue')
      return [];
    const { at, task, executor } = frame;
    if (at === 'runEnqueue' || at === 'spawn') return [];
    return [{ task, executor, next: at, interrupted: depth < frames.length - 1 }];
  });
  return pushes.toReversed();
}
