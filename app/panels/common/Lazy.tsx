import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useText } from '../../kit/text/text';
import { FaultLink } from './Fault';
import { text } from './text';

/** Around a part of the page that is fetched when first shown. If it never comes, the rest of the page stays. */
export function Lazy({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={NotLoaded}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}

function NotLoaded({ error }: FallbackProps): ReactNode {
  const t = useText(text);
  return (
    <p className="notice" role="alert">
      {t('notLoaded', { reason: String(error) })} <FaultLink />
    </p>
  );
}
