import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { renderMessage } from '#engine';
import { TaskChip } from '../task/TaskChip';
import { useLanguage, type Phrase, type PhraseArg } from './text';

const MOST_CHIPS = 8;

/** Draws a phrase, with its code in a fixed-width face and its tasks as chips. */
export function Say({ phrase: { namespace, key, args } }: { phrase: Phrase }): ReactNode {
  const { t } = useTranslation(namespace);
  const fill = (wording: string): ReactNode[] =>
    wording
      .split(/\{\{(\w+)\}\}/)
      .map((part, index) => (index % 2 === 0 ? part : <Arg key={index} arg={args[part]} />));
  return t(key, { skipInterpolation: true })
    .split('`')
    .map((part, index) =>
      index % 2 === 0 ? <Fragment key={index}>{fill(part)}</Fragment> : <code key={index}>{fill(part)}</code>,
    );
}

function Arg({ arg }: { arg: PhraseArg }): ReactNode {
  const language = useLanguage();
  if (typeof arg !== 'object') return arg;
  if ('namespace' in arg) return <Say phrase={arg} />;
  if ('wording' in arg) return renderMessage(arg, language);
  if ('task' in arg) return <TaskChip id={arg.task} />;
  return (
    <>
      {arg.tasks.slice(0, MOST_CHIPS).map((id, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <TaskChip id={id} />
        </Fragment>
      ))}
      {arg.tasks.length > MOST_CHIPS && ` +${arg.tasks.length - MOST_CHIPS}`}
    </>
  );
}
