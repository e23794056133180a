import { useEffect, useId, useState, type ReactNode } from 'react';
import type { Scenario } from '#engine';
import { useText } from '../../../i18n/text';
import { useSession } from '../../../state/context';
import type { PageText } from '../../format/lesson';
import { MAX_NAME, writeSolution, type Solution } from '../../homework/solution';
import { judge, scenarioFor, type Attempt, type Verdict } from '../../observe/challenge';
import { seekMoment } from '../../observe/place';
import { setEntry, useProgress, workKeeper } from '../../progress/store';
import { HandOver } from '../HandOver';
import { Prose } from '../Prose';
import { Goals } from './Goals';
import { Hints, reveal } from './Hints';
import type { PageRun } from './PageLayout';
import { text } from './text';

const STUDENT = 'note/student';

interface Props {
  run: PageRun;
  words: PageText;
  answers: Pick<Solution, 'lesson' | 'challenge'>;
  /** The entry that the attempt is kept in, and what it held when the page opened. */
  keeping: { key: string; known: string | null } | null;
  onPass(): void;
}

function attemptIn({ page, staged }: PageRun, { source, injections }: Scenario): Attempt {
  const own = injections.filter((injection) => !staged.scenario.injections.includes(injection));
  return { source, injections: page.challenge!.value.means === 'hand' ? own : [] };
}

export function ChallengeBox({ run, words, answers, keeping, onPass }: Props): ReactNode {
  const t = useText(text);
  const { page, staged, session } = run;
  const challenge = page.challenge!.value;
  const attempt = attemptIn(
    run,
    useSession((state) => state.scenario),
  );
  const file = writeSolution({ ...answers, student: '', ...attempt });
  const [judged, setJudged] = useState<{ file: string; verdict: Verdict }>();
  const verdict = judged?.file === file ? judged.verdict : null;

  const [keep] = useState(() => keeping && workKeeper(keeping.key, keeping.known, file));
  useEffect(() => keep?.(file), [keep, file]);

  function check(): void {
    // What is on show must be the run that is judged.
    session.getState().revise(scenarioFor(challenge, staged, attempt));
    const verdict = judge(challenge, staged, attempt);
    setJudged({ file, verdict });
    if (verdict.passed) onPass();
  }

  /** To the editor this is one more edit, which can be undone. */
  function reset(): void {
    session.getState().revise(staged.scenario);
    seekMoment(session.getState(), staged.at);
  }

  return (
    <>
      <Goals challenge={challenge} verdict={verdict} />
      {verdict?.passed && (
        <section className="answer" ref={reveal}>
          <Prose nodes={words.why} />
        </section>
      )}
      <div className="row">
        {!verdict?.passed && (
          <button className="button accent" onClick={check}>
            {t('check')}
          </button>
        )}
        <HandIn solution={{ ...answers, ...attempt }} />
        <button className="button quiet" onClick={reset}>
          {t('reset')}
        </button>
      </div>
      {!verdict?.passed && <Hints words={words} />}
      {!keeping && <p className="muted">{t('notKept')}</p>}
    </>
  );
}

function HandIn({ solution }: { solution: Omit<Solution, 'student'> }): ReactNode {
  const t = useText(text);
  const id = useId();
  const student = useProgress(({ entries }) => entries.get(STUDENT)?.slice(0, MAX_NAME) ?? '');
  const name = [student.trim().replace(/[^\p{L}\p{N}]+/gu, '-'), solution.lesson, solution.challenge]
    .filter(Boolean)
    .join('-');
  return (
    <>
      <button className="button quiet" popoverTarget={id}>
        {t('handIn')}
      </button>
      <div id={id} className="popover hand-in" popover="auto">
        <label className="row">
          {t('name')}
          <input
            className="field"
            maxLength={MAX_NAME}
            value={student}
            onChange={({ target }) => setEntry(STUDENT, target.value)}
          />
        </label>
        <p className="muted">{t('handInHelp')}</p>
        <HandOver
          name={`${name}.rs`}
          file={{ kind: 'solution', text: writeSolution({ ...solution, student }) }}
        />
      </div>
    </>
  );
}
