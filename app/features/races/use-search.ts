import { useEffect, useState } from 'react';
import type { Scenario } from '#engine';
import type { Reply, Request } from './worker';

type Search = Reply | { kind: 'failed' };

/** Searches in a worker, which is stopped when the component goes. */
export function useSearch(scenario: Scenario, irq: string): Search {
  const [search, setSearch] = useState<Search>({ kind: 'progress', share: 0 });
  useEffect(() => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => setSearch(data));
    worker.addEventListener('error', () => setSearch({ kind: 'failed' }));
    worker.postMessage({ scenario, irq } satisfies Request);
    return () => worker.terminate();
  }, [scenario, irq]);
  return search;
}
