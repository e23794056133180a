import { useMemo, useState } from 'react';
import { useSession } from '../state/context';
import { readableSpan, showing, type Range } from './range';

/** The range on screen. It follows the playhead, and picks its own span until the user zooms. */
export function useRange(): [Range, (range: Range) => void] {
  const recording = useSession(({ run }) => run?.recording);
  const activeUntil = useSession(({ run }) => run?.recording.activeUntil);
  const cycle = useSession(({ view }) => view?.position.cycle ?? 0);
  const loads = useSession((state) => state.loads);
  const usualSpan = useMemo(
    () => (recording && activeUntil ? readableSpan(recording) : 1000),
    [recording, activeUntil],
  );

  const [chosen, setChosen] = useState({ loads, cycle: 0, from: 0, span: null as number | null });
  const range = { from: chosen.from, span: chosen.span ?? usualSpan };
  if (chosen.loads !== loads) setChosen({ loads, cycle: 0, from: 0, span: null });
  else if (chosen.cycle !== cycle) setChosen({ ...chosen, cycle, from: showing(range, cycle).from });
  return [range, (next) => setChosen({ loads, cycle, ...next })];
}
