import type { ReactNode } from 'react';
import type { View } from '#engine';
import { formatCount, formatTime } from '../../kit/text/format';
import { useText } from '../../kit/text/text';
import { text } from './text';

/** Time awake and asleep, from reset to the playhead. */
export function TimeSpent({ view }: { view: View }): ReactNode {
  const t = useText(text);
  const { position, cyclesAsleep, cyclesStopped, wakeUps, settings } = view;
  const total = Math.max(position.cycle, 1);
  const shares = [
    { name: 'awake', cycles: position.cycle - cyclesAsleep },
    { name: 'asleep', cycles: cyclesAsleep - cyclesStopped },
    ...(settings.platform === 'stm32-low-power' ? [{ name: 'stopped', cycles: cyclesStopped } as const] : []),
  ] as const;
  const rate = Number(((wakeUps * settings.cpuHz) / total).toPrecision(3));
  return (
    <div className="time-spent" role="group" aria-label={t('sinceReset')}>
      <div className="time-bar" aria-hidden>
        {shares.map(
          ({ name, cycles }) => cycles > 0 && <i key={name} data-share={name} style={{ flexGrow: cycles }} />,
        )}
      </div>
      <dl className="facts">
        {shares.map(({ name, cycles }) => (
          <div key={name} data-fact={name}>
            <dt>
              <i data-share={name} /> {t(name)}
            </dt>
            <dd>
              {formatTime(cycles, settings.cpuHz)} · {((100 * cycles) / total).toFixed(1)}%
            </dd>
          </div>
        ))}
        <div data-fact="wakeUps">
          <dt>{t('wakeUps')}</dt>
          <dd>{t('wakeUpRate', { total: formatCount(wakeUps), rate: formatCount(rate) })}</dd>
        </div>
      </dl>
    </div>
  );
}
