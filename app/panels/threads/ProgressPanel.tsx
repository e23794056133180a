import './threads.css';
import type { ReactNode } from 'react';
import type { View } from '#engine';
import { useText } from '../../kit/text/text';
import { useSession } from '../../session/context';
import { Panel } from '../common/Panel';
import { text } from './text';
import { Threads } from './Threads';

/** Stands in the place of the task states, for a program that has no executor. */
export function ProgressPanel(): ReactNode {
  const t = useText(text);
  const view = useSession((state) => state.view)!;
  return (
    <Panel name="diagram" title={t('progress')} aside={t('noExecutor')}>
      <div className="panel-body progress">
        <p>{t(view.kernel ? 'onStacks' : 'inStatics')}</p>
        {view.kernel ? <Threads view={view} kernel={view.kernel} /> : <Statics view={view} />}
      </div>
    </Panel>
  );
}

function Statics({ view: { statics } }: { view: View }): ReactNode {
  const t = useText(text);
  return (
    <section className="threads" aria-label={t('statics')}>
      <h3>{t(statics.length > 0 ? 'statics' : 'noStatics')}</h3>
      <ul>
        {statics.map(({ name, value }, index) => (
          <li key={index}>
            <code className="static-name">{name}</code> <code>{value}</code>
          </li>
        ))}
      </ul>
    </section>
  );
}
