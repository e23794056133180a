import './panel.css';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useSession } from '../../session/context';
import type { DetailName, PanelName } from '../../session/panels';
import { Fault } from './Fault';

interface PanelProps {
  name: PanelName | DetailName;
  title: string;
  /** A few words, or small buttons, at the right of the title. */
  aside?: ReactNode;
  /** Keeps the title for screen readers only. */
  bare?: boolean;
  children: ReactNode;
}

export function Panel({ name, title, aside, bare, children }: PanelProps): ReactNode {
  return (
    <section className="panel" data-panel={name} aria-label={title}>
      <div className={clsx(bare ? 'visually-hidden' : 'panel-head')}>
        <h2>{title}</h2>
        {aside && <div className="panel-aside">{aside}</div>}
      </div>
      {children}
    </section>
  );
}

/** Draws a panel if the session shows it, and keeps a fault in it from the rest of the page. */
export function PanelSlot({ name, children }: { name: PanelName; children: ReactNode }): ReactNode {
  const shown = useSession(({ panels }) => panels.includes(name));
  const run = useSession((state) => state.run);
  return (
    shown && (
      <ErrorBoundary FallbackComponent={Fault} resetKeys={[run]}>
        {children}
      </ErrorBoundary>
    )
  );
}
