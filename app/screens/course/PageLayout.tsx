import './lesson.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  scenarioFor,
  stage,
  type Attempt,
  type Page,
  type PageText,
  type Panel,
  type Stage,
} from '#engine/course';
import { editorOf } from '../../panels/editor/create-editor';
import { useText } from '../../kit/text/text';
import { Presenting } from '../../features/present/Entrance';
import { Workbench } from '../workbench/Workbench';
import { SessionContext, useSession } from '../../session/context';
import { INSIDE_TABS, type DetailName, type PanelName } from '../../session/panels';
import { createSession, type Session, type SessionOptions } from '../../session/session';
import { Prose } from '../../features/course/Prose';
import { anchorOf } from '../../features/course/lesson/replay';
import { text } from '../../features/course/lesson/text';

/** Lesson files are stored, so their names for the panels stay the same whatever the page calls them. */
const PANEL_NAMES: Record<Panel, PanelName> = {
  code: 'editor',
  log: 'log',
  values: 'primitives',
  board: 'board',
  states: 'diagram',
  task: 'task',
  queue: 'queues',
  wake: 'wake-path',
  timers: 'timers',
  nvic: 'nvic',
  cpu: 'cpu',
  timeline: 'timeline',
  loop: 'queues',
  futures: 'diagram',
  memory: 'diagram',
};

/** These open inside the panels that `PANEL_NAMES` gives for them. */
const DETAIL_NAMES: Partial<Record<Panel, DetailName>> = {
  loop: 'platform',
  futures: 'futures',
  memory: 'memory',
};

export interface PageRun {
  page: Page;
  staged: Stage;
  session: Session;
}

/** Each page has a session of its own, so that neither an edit nor an undo can reach another. */
export function usePageRun(page: Page, attempt?: Attempt, options?: Partial<SessionOptions>): PageRun {
  const [run] = useState((): PageRun => {
    const staged = stage(page)!;
    const challenge = page.challenge?.value;
    const session = createSession({
      panels: ['controls', ...page.panels.map((panel) => PANEL_NAMES[panel])],
      readOnly: challenge?.means !== 'code',
      hideFuture: !challenge,
      frozen: page.prediction !== null,
      markedLines: page.marks,
      showsMainLoop: page.panels.includes('loop'),
      insideTask: INSIDE_TABS.find((tab) => page.panels.includes(tab)) ?? null,
      ...options,
    });
    const scenario = challenge && attempt ? scenarioFor(challenge, staged, attempt) : staged.scenario;
    session.getState().load({ ...scenario, playhead: anchorOf(staged, staged.at) });
    return { page, staged, session };
  });
  useEffect(
    () => () => {
      run.session.getState().playback.stop();
      editorOf(run.session).destroy();
    },
    [run],
  );
  return run;
}

interface Props {
  run: PageRun;
  words: PageText;
  header: ReactNode;
  footer: ReactNode;
  /** What the student is to do. */
  children: ReactNode;
}

/** A page's text, beside the panels that it shows. */
export function PageLayout({ run: { page, session }, words, header, footer, children }: Props): ReactNode {
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current!.focus(), []);
  return (
    <SessionContext value={session}>
      <article className="panel lesson-card">
        <header>{header}</header>
        <div className="lesson-text">
          <h2 ref={title} tabIndex={-1}>
            {words.title}
          </h2>
          <Prose nodes={words.body} />
          {children}
        </div>
        <footer>{footer}</footer>
      </article>
      <div
        className="lesson-stage"
        data-point={page.point && (DETAIL_NAMES[page.point] ?? PANEL_NAMES[page.point])}
      >
        <Workbench twoColumns editorTools={<EditorNote />} />
      </div>
      <Presenting lesson />
    </SessionContext>
  );
}

function EditorNote(): ReactNode {
  const t = useText(text);
  return t(useSession(({ readOnly }) => readOnly) ? 'fixed' : 'editable');
}
