import type { ReactNode } from 'react';
import { renderMessage, type Message } from '#engine';
import { describeProblem, type Mistake } from '#engine/course';
import { Say } from '../../kit/text/Say';
import { useLanguage, useText, type Phrase } from '../../kit/text/text';
import { editorRoute } from '../../features/course/route';
import { addDraft } from '../../features/course/shelf';
import { Frame } from './Frame';
import { text } from '../../features/course/text';
import { go } from '../../kit/go';

export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Frame>
      <section className="sheet" role="alert">
        <h2>{title}</h2>
        {children}
      </section>
    </Frame>
  );
}

export function Refused({ problem }: { problem: Message | Phrase }): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  return (
    <Sheet title={t('cannotOpen')}>
      <p>{'wording' in problem ? renderMessage(problem, language) : <Say phrase={problem} />}</p>
    </Sheet>
  );
}

/** A lesson file that does not load. `draft` is its key, if it is one of the user's already. */
export function Mistaken({
  mistakes,
  file,
  draft,
}: {
  mistakes: Mistake[];
  file: string;
  draft?: string;
}): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  return (
    <Sheet title={t('hasMistakes')}>
      <ul>
        {mistakes.map((mistake, index) => (
          <li key={index}>{describeProblem(mistake, language)}</li>
        ))}
      </ul>
      <button className="button" onClick={() => go(editorRoute(draft ?? addDraft(file)))}>
        {t('fix')}
      </button>
    </Sheet>
  );
}
