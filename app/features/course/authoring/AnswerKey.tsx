import { useMemo, type ReactNode } from 'react';
import type { Language } from '#engine';
import { ask, describeAnswer, describeGoal, goalsOf, stage, tellingIn, type Page } from '#engine/course';
import { useLanguage, useText } from '../../../kit/text/text';
import { lessonRoute } from '../route';
import type { Shelved } from '../shelf';
import { text } from './text';

function answersOf(page: Page, language: Language): string[] {
  if (page.challenge) return goalsOf(page.challenge.value).map((goal) => describeGoal(goal, language));
  return page.prediction ? [describeAnswer(ask(page.prediction.value, stage(page)!), language)] : [];
}

/** What the engine answers on each page, for the writer to hold against their text. */
export function AnswerKey({ shelved: { key, lesson } }: { shelved: Shelved }): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  const answers = useMemo(() => lesson.pages.map((page) => answersOf(page, language)), [lesson, language]);
  return (
    <>
      <p className="muted">{t('pagesHelp')}</p>
      <ol className="answer-key">
        {tellingIn(lesson, language).pages.map(({ title }, index) => (
          <li key={index}>
            <a href={lessonRoute(key, index)}>{title}</a>
            {answers[index].map((answer, part) => (
              <p key={part}>{answer}</p>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
