import './queues.css';
import { useRef, type ReactNode } from 'react';
import { NONE, THREAD_MODE, UNSET_DEADLINE, type ExecutorView, type View } from '#engine';
import { useText } from '../../kit/text/text';
import { interruptName } from '../narration/names';
import { useSession } from '../../session/context';
import { TaskChip } from '../common/TaskChip';
import { threadName } from '../threads/tell';
import { Panel } from '../common/Panel';
import { More } from '../../kit/More';
import { text } from './text';
import { useSlide } from './use-slide';

const BATCHES_SHOWN = 3;
/** With more tasks than this in a run queue, they are drawn small. */
const CROWD = 8;
/** A row shows this many tasks, and counts the rest. */
const MOST_CHIPS = 16;

/** A panel for each executor, the most urgent first. */
export function RunQueuePanels(): ReactNode {
  const t = useText(text);
  const view = useSession((state) => state.view);
  if (!view?.executors.length) {
    return (
      <Panel name="queues" title={t('title')}>
        <p className="panel-body muted">{t('notStarted')}</p>
      </Panel>
    );
  }
  const level = ({ context }: ExecutorView): number =>
    view.interrupts.find(({ irq }) => irq === context)?.finalLevel ?? view.levels;
  return view.executors
    .toSorted((a, b) => level(a) - level(b))
    .map((executor) => <RunQueuePanel key={executor.id} view={view} executor={executor} />);
}

function RunQueuePanel({ view, executor }: { view: View; executor: ExecutorView }): ReactNode {
  const t = useText(text);
  const { context, status, current, batch, stack, batches } = executor;
  const frame = useRef<HTMLDListElement>(null);
  useSlide(frame, [current, batch, stack].join(' '));
  const inferred = useSession(({ trace }) => trace !== null);
  const sorted = view.settings.scheduler !== 'default';
  const small = batch.length + stack.length > CROWD;
  const chip = (id: number): ReactNode => (
    <span key={id} data-slide={id}>
      <TaskChip id={id} small={small} short={small} note={sortKey(view, id)} selectable />
    </span>
  );
  const empty = <span className="muted">{t('empty')}</span>;
  const threadTitle = view.kernel ? t('ofThread', { name: threadName(view, executor.thread) }) : t('thread');
  const title = context === THREAD_MODE ? threadTitle : t('interrupt', { irq: interruptName(view, context) });
  // The order of batches says nothing where an executor has a single task.
  const showsOrder = !sorted && view.tasks.filter((task) => task.executor === executor.id).length > 1;

  return (
    <Panel name="queues" title={title} aside={inferred ? t('inferred', { status: t(status) }) : t(status)}>
      <dl className="panel-body queue" ref={frame}>
        <dt>{t(sorted ? 'sorted' : 'batch')}</dt>
        <dd data-row="batch">
          {current !== NONE && (
            <span className="queue-current">
              <TaskChip
                id={current}
                look={view.tasks[current].onCpu === 'preempted' ? 'preempted' : 'solid'}
                small={small}
                short={small}
                selectable
              />
            </span>
          )}
          {batch.slice(0, MOST_CHIPS).map(chip)}
          <More count={batch.length - MOST_CHIPS} />
          {current === NONE && batch.length === 0 && empty}
        </dd>
        <dt>{t('stack')}</dt>
        <dd data-row="stack">
          {stack.slice(0, MOST_CHIPS).map(chip)}
          <More count={stack.length - MOST_CHIPS} />
          {stack.length === 0 && empty}
          {stack.length > 1 && (
            <span className="queue-note" title={t('topHelp')}>
              {t('top')}
            </span>
          )}
        </dd>
        {showsOrder && (
          <>
            <dt>{t('batches')}</dt>
            <dd data-row="batches">
              {batches.slice(-BATCHES_SHOWN).map((past, index) => (
                <PastBatch key={index} tasks={past} />
              ))}
            </dd>
          </>
        )}
      </dl>
    </Panel>
  );
}

function PastBatch({ tasks }: { tasks: number[] }): ReactNode {
  const shown = tasks.length > CROWD ? 5 : CROWD;
  return (
    <span className="past-batch">
      {tasks.slice(0, shown).map((id) => (
        <TaskChip key={id} id={id} small short={tasks.length > 3} />
      ))}
      <More count={tasks.length - shown} />
    </span>
  );
}

/** What a sorting scheduler goes by. */
function sortKey({ settings: { scheduler }, tasks }: View, id: number): string | undefined {
  const { priority, deadline } = tasks[id];
  const keys = [
    scheduler.includes('priority') && `p${priority}`,
    scheduler.includes('deadline') && `d${deadline === UNSET_DEADLINE ? '∞' : deadline}`,
  ];
  return keys.filter(Boolean).join(' ') || undefined;
}
