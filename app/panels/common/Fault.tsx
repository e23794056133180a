import { use, useEffect, useState, type ReactNode } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { useText } from '../../kit/text/text';
import { fragmentFor } from '../../session/linked-scenario';
import { SessionContext } from '../../session/context';
import type { Session } from '../../session/session';
import { text } from './text';

/** Stands in for a panel, or a whole screen, that could not be drawn. */
export function Fault({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  const t = useText(text);
  return (
    <div className="panel panel-fault" role="alert">
      <p>{t('fault')}</p>
      <code>{String(error)}</code>
      <FaultLink />
      <button className="button small" onClick={resetErrorBoundary}>
        {t('retry')}
      </button>
    </div>
  );
}

/** A link to the session as it stood when this was first shown. A trace fits in no link, and gets none. */
export function FaultLink(): ReactNode {
  const t = useText(text);
  const session = use(SessionContext);
  const [link, setLink] = useState<string | null>(null);
  useEffect(() => void linkTo(session).then(setLink), [session]);
  return (
    link && (
      <a className="fault-link" href={link} target="_blank" rel="noopener">
        {t('reproduce')}
      </a>
    )
  );
}

async function linkTo(session: Session | null): Promise<string | null> {
  if (!session) return location.hash ? location.href : null;
  const { trace, snapshot } = session.getState();
  return trace ? null : new URL(location.pathname + (await fragmentFor(snapshot())), location.href).href;
}
