import './nvic.css';
import { Fragment, type ReactNode } from 'react';
import { BY_HAND, NONE, THREAD_MODE, type ContextView, type Routine, type View } from '#engine';
import { useText } from '../../kit/text/text';
import { useSession } from '../../session/context';
import { TaskChip } from '../common/TaskChip';
import { hasNoExecutor } from '../threads/tell';
import { ThreadChip, Threads } from '../threads/Threads';
import { Panel } from '../common/Panel';
import { text } from './text';

/** The rest are plumbing, which says nothing that the row does not. */
const NAMED_ROUTINES = new Set<Routine>([
  'main_loop',
  'poll',
  'sleep',
  'wake_task',
  'wake_task_no_pend',
  'enqueue',
  'schedule_wake',
  'next_expiration',
  'block_for',
  'busy_wait',
  'context_switch',
]);

/** The contexts on the CPU's one stack, the running one on top. */
export function CpuPanel(): ReactNode {
  const t = useText(text);
  const view = useSession((state) => state.view);
  return (
    <Panel name="cpu" title={t('cpu')} aside={view && <CpuStatus view={view} />}>
      <ol className="panel-body contexts">
        {view?.contexts.toReversed().map((context, depth) => (
          <li
            key={context.irq}
            data-context={context.name}
            aria-current={depth === 0 && !view.asleep && !view.incoming}
          >
            <span className="interrupt-name">
              {context.irq === THREAD_MODE ? t('thread') : context.irq === BY_HAND ? t('hand') : context.name}
            </span>
            {context.irq === THREAD_MODE && view.kernel && (
              <ThreadChip view={view} thread={view.kernel.threads[view.kernel.current]} />
            )}
            <Calls context={context} preempted={depth > 0 || view.incoming !== null} />
          </li>
        ))}
      </ol>
      {view?.kernel && !hasNoExecutor(view) && <Threads view={view} kernel={view.kernel} />}
    </Panel>
  );
}

function CpuStatus({ view }: { view: View }): ReactNode {
  const t = useText(text);
  const { asleep, depth, primask, basepri, eventRegister, settings } = view;
  const facts = [
    primask && t('primask'),
    basepri > 0 && `BASEPRI ${basepri}`,
    !primask && settings.platform.startsWith('cortex') && t('eventRegister', { bit: Number(eventRegister) }),
    t(!asleep ? 'awake' : depth === 'sleep' ? 'asleep' : depth),
  ];
  return facts.filter(Boolean).join(' · ');
}

function Calls({ context, preempted }: { context: ContextView; preempted: boolean }): ReactNode {
  const t = useText(text);
  const { task, location, routines } = context;
  const innermost = routines.findLast((routine) => NAMED_ROUTINES.has(routine));
  const inUserCode = routines.at(-1) === 'guest';
  const call = inUserCode ? location && (location.call ?? t('line', { line: location.line })) : innermost;
  const parts = [
    task !== NONE && <code>poll</code>,
    task !== NONE && <TaskChip id={task} look={preempted ? 'preempted' : 'solid'} small />,
    call && !(task !== NONE && call === 'poll') && <code>{call}</code>,
  ];
  return (
    <span className="calls">
      {parts.filter(Boolean).map((part, index) => (
        <Fragment key={index}>
          {index > 0 && <span aria-hidden>›</span>}
          {part}
        </Fragment>
      ))}
    </span>
  );
}
