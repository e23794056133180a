import { ListTree } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { useText } from '../i18n/text';
import { useSession, useSessionStore } from '../state/context';
import { text } from '../task/text';
import { Lazy } from '../ui/Lazy';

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

export function InsideButton(): ReactNode {
  const t = useText(text);
  const session = useSessionStore();
  const open = useSession(({ insideTask }) => insideTask !== null);
  const hasRoom = useSession(({ panels }) => panels.includes('diagram'));
  if (!hasRoom) return null;
  return (
    <button
      className="button quiet"
      title={t('insideHelp')}
      aria-expanded={open}
      onClick={() => session.setState({ insideTask: open ? null : 'futures' })}
    >
      <ListTree />
      {t('inside')}
    </button>
  );
}
