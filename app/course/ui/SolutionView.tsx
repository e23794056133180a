import { useMemo, useState, type ReactNode } from 'react';
import { renderMessage } from '#engine';
import { useLanguage, useText } from '../../i18n/text';
import { courseLessons } from '../catalogue';
import { tellingIn } from '../format/lesson';
import { grade, type Grade } from '../homework/grade';
import type { Solution } from '../homework/solution';
import { draftsCalled, load } from '../shelf';
import { FileButton } from './FileButton';
import { Frame } from './Frame';
import { Goals } from './lesson/Goals';
import { PageLayout, usePageRun } from './lesson/PageLayout';
import { Mistaken, Sheet } from './Refused';
import { text } from './text';

/** Judges by a file that the teacher picks, their own drafts or our lessons: never by a lesson that came in a link. */
export function SolutionView({ solution }: { solution: Solution }): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  const [file, setFile] = useState<string>();
  const chosen = useMemo(() => (file === undefined ? null : load(file)), [file]);
  const graded = useMemo(
    () =>
      grade(
        solution,
        chosen?.lesson ? [chosen.lesson] : [...draftsCalled(solution.lesson), ...courseLessons()],
      ),
    [solution, chosen],
  );
  if (chosen && !chosen.lesson) return <Mistaken mistakes={chosen.mistakes} file={file!} />;
  if ('verdict' in graded) return <Judged solution={solution} graded={graded} />;
  return (
    <Sheet title={t('cannotJudge')}>
      <p>{renderMessage(graded.problem, language)}</p>
      <p>{t('ownRules')}</p>
      <FileButton accept=".md" onText={setFile}>
        {t('chooseLesson')}
      </FileButton>
      <pre>{solution.source}</pre>
    </Sheet>
  );
}

function Judged({
  solution,
  graded: { lesson, page, verdict },
}: {
  solution: Solution;
  graded: Grade;
}): ReactNode {
  const t = useText(text);
  const telling = tellingIn(lesson, useLanguage());
  const run = usePageRun(lesson.pages[page], solution, { readOnly: true });
  const header = t('solutionBy', { student: solution.student || t('unnamed') });
  const footer = <span className="muted">{t(courseLessons().includes(lesson) ? 'byOurs' : 'byYours')}</span>;
  return (
    <Frame title={telling.title}>
      <PageLayout run={run} words={telling.pages[page]} header={header} footer={footer}>
        <Goals challenge={lesson.pages[page].challenge!.value} verdict={verdict} />
      </PageLayout>
    </Frame>
  );
}
