import type { ReactNode } from 'react';

/** A side's number in its colour. Tasks often go by letters, so sides do not. */
export function Badge({ index }: { index: number }): ReactNode {
  return (
    <span className="side-badge" data-side={index + 1}>
      {index + 1}
    </span>
  );
}
