import type { ReactNode } from 'react';
import type { CycleLink } from '#engine';
import { useText } from '../../kit/text/text';
import { TaskChip } from '../../panels/common/TaskChip';
import { text } from './text';

/** A deadlock: a row for each wait, and an arrow from the last back to the first. */
export function Cycle({ links }: { links: CycleLink[] }): ReactNode {
  const t = useText(text);
  return (
    <ol className="cycle" aria-label={t('cycle')}>
      {links.map(({ task, waitsFor, line }, index) => (
        <li key={task}>
          <TaskChip id={task} small />
          <span className="cycle-arrow">{line === null ? t('waits') : t('waitsAt', { line })}</span>
          <code>{waitsFor}</code>
          <span className="cycle-arrow">{t('needs')}</span>
          <TaskChip id={links[(index + 1) % links.length].task} small />
        </li>
      ))}
    </ol>
  );
}
