import { lazy, type ReactNode } from 'react';
import { useSession } from '../../session/context';
import { Lazy } from '../common/Lazy';

const WakePanel = lazy(async () => ({ default: (await import('./WakePanel')).WakePanel }));
const InsideTask = lazy(async () => ({ default: (await import('./InsideTask')).InsideTask }));

/** It comes with the finest step size. */
export function InsideWake(): ReactNode {
  const shown = useSession(({ stepSize }) => stepSize === 'atomic');
  return (
    shown && (
      <Lazy>
        <WakePanel />
      </Lazy>
    )
  );
}

/** Its children, or in their place the inside of a task while that is open. */
export function OrInsideTask({ children }: { children: ReactNode }): ReactNode {
  const tab = useSession(({ insideTask }) => insideTask);
  if (!tab) return children;
  return (
    <Lazy>
      <InsideTask tab={tab} />
    </Lazy>
  );
}
