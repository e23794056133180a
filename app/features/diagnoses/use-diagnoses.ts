import { useEffect, useState } from 'react';
import { diagnose, type Diagnosis, type Run } from '#engine';
import { useSession } from '../../session/context';

/** Typing goes first. */
const DELAY_MS = 300;
const SLICE_MS = 6;
const NONE_YET: Diagnosis[] = [];

/** Those of the program in the editor, worked out a few milliseconds at a time. */
export function useDiagnoses(): Diagnosis[] {
  // They would give away a future that is hidden.
  const run = useSession(({ run, scenario, hideFuture }) =>
    run?.scenario.source === scenario.source && !hideFuture ? run : null,
  );
  const [found, setFound] = useState<{ run: Run; diagnoses: Diagnosis[] }>();

  useEffect(() => {
    if (!run) return;
    const work = diagnose(run.firmware, run.scenario);
    const slice = (): void => {
      const until = performance.now() + SLICE_MS;
      let next = work.next();
      while (!next.done && performance.now() < until) next = work.next();
      if (next.done) setFound({ run, diagnoses: next.value.diagnoses });
      else timer = setTimeout(slice);
    };
    let timer = setTimeout(slice, DELAY_MS);
    return () => clearTimeout(timer);
  }, [run]);
  return found?.run === run ? found.diagnoses : NONE_YET;
}
