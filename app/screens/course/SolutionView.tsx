import { useMemo, useState, type ReactNode } from 'react';
import { renderMessage } from '#engine';
import { courseLessons, grade, tellingIn, type Grade, type Solution } from '#engine/course';
import { useLanguage, useText } from '../../kit/text/text';
import { adopt, draftsCalled, load } from '../../features/course/shelf';
import { FileButton } from '../../features/course/FileButton';
import { Frame } from './Frame';
import { Goals } from '../../features/course/lesson/Goals';
import { PageLayout, usePageRun } from './PageLayout';
import { Mistaken, Sheet } from './Refused';
import { text } from '../../features/course/text';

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
  function choose(file: string): void {
    if (load(file).lesson) adopt(file);
    setFile(file);
  }
  if (chosen && !chosen.lesson) return <Mistaken mistakes={chosen.mistakes} file={file!} />;
  if ('verdict' in graded) return <Judged key={file} solution={solution} graded={graded} onFile={choose} />;
  return (
    <Sheet title={t('cannotJudge')}>
      <p>{renderMessage(graded.problem, language)}</p>
      <p>{t('ownRules')}</p>
      <FileButton accept=".md" onText={choose}>
        {t('chooseLesson')}
      </FileButton>
      <pre>{solution.source}</pre>
    </Sheet>
  );
}

function Judged({
  solution,
  graded: { lesson, page, edition, verdict, caveat },
  onFile,
}: {
  solution: Solution;
  graded: Grade;
  onFile(file: string): void;
}): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  const telling = tellingIn(lesson, language);
  const run = usePageRun(edition, solution, { readOnly: true });
  const header = t('solutionBy', { student: solution.student || t('unnamed') });
  const footer = <span className="muted">{t(courseLessons().includes(lesson) ? 'byOurs' : 'byYours')}</span>;
  return (
    <Frame title={telling.title}>
      <PageLayout run={run} words={telling.pages[page]} header={header} footer={footer}>
        <Goals challenge={edition.challenge!.value} verdict={verdict} />
        {caveat && <p className="caveat">{renderMessage(caveat, language)}</p>}
        {!courseLessons().includes(lesson) && (
          <div className="row">
            <FileButton accept=".md" onText={onFile}>
              {t('chooseAnother')}
            </FileButton>
          </div>
        )}
      </PageLayout>
    </Frame>
  );
}
