import { lazy, type ReactNode } from 'react';
import { Lazy } from '../../panels/common/Lazy';

const List = lazy(async () => ({ default: (await import('./DiagnosisList')).DiagnosisList }));

/** Diagnoses the session's run, and shows nothing unless there is something to say. */
export function Diagnoses(): ReactNode {
  return (
    <Lazy>
      <List />
    </Lazy>
  );
}
