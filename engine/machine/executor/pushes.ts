import { NONE } from '../cpu/frame';
import type { Machine } from '../machine';

/** A wake or spawn that is on its way onto a run queue. */
export interface Push {
  task: number;
  executor: number;
  /** The step that it takes next. */
  next: 'link' | 'compareAndSwap' | 'pend';
  /** An interrupt has stopped it there. */
  interrupted: boolean;
}

/** Innermost first. */
export function pushesUnderWay({ cpu: { frames } }: Machine): Push[] {
  const pushes = frames.flatMap(({ at, task, executor }, depth): Push[] => {
    if (task === NONE || (at !== 'link' && at !== 'compareAndSwap' && at !== 'pend')) return [];
    return [{ task, executor, next: at, interrupted: depth < frames.length - 1 }];
  });
  return pushes.toReversed();
}
