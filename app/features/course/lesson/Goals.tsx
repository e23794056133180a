import clsx from 'clsx';
import { Circle, CircleCheck, CircleX, LocateFixed } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  describeCheck,
  describeGoal,
  describeProblem,
  goalsOf,
  seekMoment,
  type Challenge,
  type Verdict,
} from '#engine/course';
import { useLanguage, useText } from '../../../kit/text/text';
import { useSessionStore } from '../../../session/context';
import { IconButton } from '../../../kit/IconButton';
import { reveal } from './Hints';
import { text } from './text';

/** What a challenge asks for and, with a verdict, how each part went. */
export function Goals({ challenge, verdict }: { challenge: Challenge; verdict: Verdict | null }): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  const session = useSessionStore();
  return (
    <>
      <ul className="goals" aria-label={t('goals')}>
        {goalsOf(challenge).map((goal, index) => {
          const check = verdict?.checks.at(index);
          const Icon = !check ? Circle : check.met ? CircleCheck : CircleX;
          const moment = check && !check.met && check.moment;
          return (
            <li key={index} className={clsx(check && (check.met ? 'good' : 'bad'))}>
              <Icon role={check && 'img'} aria-label={check && t(check.met ? 'met' : 'unmet')} />
              <span>{check ? describeCheck(check, language) : describeGoal(goal, language)}</span>
              {moment && (
                <IconButton
                  className="small quiet"
                  icon={LocateFixed}
                  label={t('show')}
                  onClick={() => seekMoment(session.getState(), moment)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {verdict && (
        <div className={clsx('outcome', verdict.passed ? 'good' : 'bad')} role="alert" ref={reveal}>
          <p>
            {verdict.passed ? <CircleCheck /> : <CircleX />}
            <b>{t(verdict.passed ? 'passed' : 'failed')}</b>
          </p>
          {verdict.fault && describeProblem(verdict.fault, language)}
        </div>
      )}
    </>
  );
}
