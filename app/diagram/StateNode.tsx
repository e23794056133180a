import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { TaskState, View } from '#engine';
import { useText } from '../i18n/text';
import { useSession } from '../state/context';
import { TaskChip } from '../task/TaskChip';
import { text } from './text';

export type StateNodeType = Node<{ state: TaskState }, 'state'>;

const BITS: Record<TaskState, string> = {
  idle: 'S0 Q0',
  queued: 'S1 Q1',
  running: 'S1 Q0',
  waiting: 'S1 Q0',
  exited: 'S0 Q0',
  stale: 'S0 Q1',
};
/** With more chips than this, a node draws them small and counts them. */
const CROWD = 8;

export function StateNode({ data: { state } }: NodeProps<StateNodeType>): ReactNode {
  const t = useText(text);
  const ids = useSession(useShallow(({ view }) => (view ? tasksIn(view, state) : [])));
  const hasCpu = useSession(
    ({ view }) => view?.tasks.some((task) => task.state === state && task.onCpu === 'running') ?? false,
  );
  const crowded = ids.length > CROWD;
  return (
    <div className={clsx('state', { 'has-cpu': hasCpu })} data-state={state}>
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
      <div className="state-head" title={t(`${state}Help`)}>
        <h3>{t(state)}</h3>
        {crowded && <span>{ids.length}</span>}
        <code>{BITS[state]}</code>
      </div>
      <div className="state-chips nowheel">
        {ids.map((id) => (
          <NodeChip key={id} id={id} state={state} small={crowded} />
        ))}
      </div>
    </div>
  );
}

/** Idle holds the free slots, also those whose last task is still shown in Exited. */
function tasksIn({ tasks }: View, state: TaskState): number[] {
  return tasks.filter((task) => (state === 'idle' ? task.free : task.state === state)).map(({ id }) => id);
}

function NodeChip({ id, state, small }: { id: number; state: TaskState; small: boolean }): ReactNode {
  const t = useText(text);
  const onCpu = useSession(({ view }) => view?.tasks[id]?.onCpu);
  const spawned = useSession(({ view }) => view?.tasks[id]?.spawned);
  const arriving = useSession(({ motion }) => motion.moves.some(({ task }) => task === id));
  const look = state === 'idle' ? 'free' : onCpu === 'preempted' ? 'preempted' : 'solid';
  // Where the node's own heading is not the whole truth: SPAWNED stays set until `despawn`.
  const awaitsDespawn = spawned && (state === 'exited' || state === 'stale');
  const note = awaitsDespawn ? 'S1' : state === 'queued' && onCpu ? t('onCpu') : undefined;
  return (
    <span className={clsx('state-chip', { arriving })}>
      <TaskChip id={id} look={look} small={small} note={note} selectable />
    </span>
  );
}
