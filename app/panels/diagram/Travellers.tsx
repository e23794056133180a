import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useSession, useSessionStore } from '../../session/context';
import { TaskChip } from '../common/TaskChip';
import { edgeId, type Geometry } from './geometry';

/** A copy of each chip that has just moved, which runs along its edge while the chip itself fades in. */
export function Travellers({ routes }: Pick<Geometry, 'routes'>): ReactNode {
  const { moves, backwards } = useSession((state) => state.motion);
  const step = useSessionStore().getState().view?.position.step;
  return moves.map((move) => (
    <span
      key={`${step} ${move.task}`}
      className={clsx('traveller', { backwards })}
      style={{ offsetPath: `path("${routes[edgeId(move)].path}")` }}
      data-along={edgeId(move)}
      aria-hidden
    >
      <TaskChip id={move.task} look={move.event === 'claim' || move.event === 'despawn' ? 'free' : 'solid'} />
    </span>
  ));
}
