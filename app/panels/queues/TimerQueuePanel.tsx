import './queues.css';
import type { ReactNode } from 'react';
import { NONE, type View } from '#engine';
import { formatCount, formatTick, formatTime } from '../../kit/text/format';
import { useText } from '../../kit/text/text';
import { useSession } from '../../session/context';
import { TaskChip } from '../common/TaskChip';
import { Panel } from '../common/Panel';
import { More } from '../../kit/More';
import { text } from './text';

const MOST_TIMERS = 8;

/** The timer queue in list order, which is the order of a scan and not of the deadlines. */
export function TimerQueuePanel(): ReactNode {
  const t = useText(text);
  const view = useSession((state) => state.view);
  const driver = ({ settings, alarmCycle, timeRuns }: View): string => {
    if (!timeRuns) return t('waitsForInit');
    if (settings.timeDriver === 'systick') return t('everyTick');
    return alarmCycle === null ? t('noAlarm') : t('alarm', { time: formatTime(alarmCycle, settings.cpuHz) });
  };
  return (
    <Panel name="timers" title={t('timers')} aside={view && driver(view)}>
      <dl className="panel-body queue">
        <dt>{t('head')}</dt>
        <dd>
          {view?.timers.slice(0, MOST_TIMERS).map(({ task, tick }, index) => (
            <span key={index} className="timer" title={t('tick', { tick: formatCount(tick) })}>
              {task === NONE ? t('noTask') : <TaskChip id={task} selectable />}{' '}
              {formatTick(tick, view.settings)}
            </span>
          ))}
          {view && <More count={view.timers.length - MOST_TIMERS} />}
          {!view?.timers.length && <span className="muted">{t('empty')}</span>}
        </dd>
      </dl>
    </Panel>
  );
}
