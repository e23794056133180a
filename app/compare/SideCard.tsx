import '../timeline/timeline.css';
import { ExternalLink, X } from 'lucide-react';
import { useId, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { renderMessage, stopsTheBuild, writeScenario } from '#engine';
import { GALLERY } from '../gallery/entries';
import { text as galleryText } from '../gallery/text';
import { useLanguage, useText } from '../i18n/text';
import { LogPanel } from '../log/LogPanel';
import { Narration } from '../narration/Narration';
import { SettingsButton } from '../settings/SettingsButton';
import { writeLink } from '../share/link';
import { useSession } from '../state/context';
import { Lanes } from '../timeline/Lanes';
import { ActionList } from '../timeline/Markers';
import { useRows } from '../timeline/rows';
import { IconButton } from '../ui/IconButton';
import { text as workText } from '../work/text';
import type { Workspace } from '../work/workspace';
import { Badge } from './Badge';
import { OPEN_PROGRAM } from './choices';
import type { Comparison, Side } from './comparison';
import { PROGRAMS, type ProgramName } from './presets';
import { inCycles, inSeconds } from './scale';
import { text } from './text';

interface Props {
  comparison: Comparison;
  workspace: Workspace;
  side: Side;
  index: number;
}

/** One side: its program and settings, its timeline and log, and a sentence. It needs the side's session in context. */
export function SideCard(props: Props): ReactNode {
  const { comparison, side, index } = props;
  const t = useText(text);
  const language = useLanguage();
  const run = useSession((state) => state.run);
  const problem = useSession(({ diagnostics }) => diagnostics.find(stopsTheBuild));
  const range = useStore(comparison, (state) => state.range);
  const removable = useStore(comparison, ({ sides }) => sides.length > 2);
  const rows = useRows('contexts').length;
  const actionList = useId();
  const cpuHz = run?.scenario.settings.cpuHz ?? 1;

  // In a tab of its own, and as a link, so that neither this comparison nor the user's work is disturbed.
  async function openCopy(): Promise<void> {
    const file = writeScenario(side.session.getState().snapshot());
    window.open(await writeLink({ kind: 'scenario', text: file }), '_blank', 'noopener');
  }

  return (
    <section
      className="card side"
      aria-label={t('side', { number: index + 1 })}
      style={{ '--rows': rows } as CSSProperties}
    >
      <header>
        <Badge index={index} />
        <ProgramChoice {...props} />
        <SettingsButton />
        <ActionList id={actionList} />
        <button
          className="button small quiet side-open"
          title={t('openHelp')}
          onClick={() => void openCopy()}
        >
          <ExternalLink />
          {t('open')}
        </button>
        {removable && (
          <IconButton
            className="small quiet"
            icon={X}
            label={t('remove')}
            onClick={() => comparison.remove(side)}
          />
        )}
      </header>
      {run && !problem ? (
        <>
          <div className="side-body">
            <div className="side-lanes">
              <Lanes
                run={run}
                grouping="contexts"
                range={inCycles(range, cpuHz)}
                setRange={(next) => comparison.setState({ range: inSeconds(next, cpuHz) })}
                actionList={actionList}
              />
            </div>
            <LogPanel />
          </div>
          <Narration />
        </>
      ) : (
        problem && (
          <p className="side-refused" role="alert">
            {t('refused', { reason: renderMessage(problem.message, language) })}
          </p>
        )
      )}
    </section>
  );
}

function ProgramChoice({ comparison, workspace, side, index }: Props): ReactNode {
  const t = useText(text);
  const work = useText(workText);
  const question = useText(galleryText);
  const saved = [...useStore(workspace.programs)].sort(([, a], [, b]) => a.created - b.created);
  return (
    <select
      className="field small"
      aria-label={t('program', { number: index + 1 })}
      value={side.choice}
      onChange={({ target }) => comparison.choose(side, target.value)}
    >
      <optgroup label={work('mine')}>
        <option value={OPEN_PROGRAM}>{t('openProgram')}</option>
        {saved.map(([key, { name }], place) => (
          <option key={key} value={key}>
            {name ?? work('numbered', { name: work('myProgram'), number: place + 1 })}
          </option>
        ))}
      </optgroup>
      <optgroup label={t('readyMade')}>
        {(Object.keys(PROGRAMS) as ProgramName[]).map((name) => (
          <option key={name} value={name}>
            {t(name)}
          </option>
        ))}
      </optgroup>
      <optgroup label={work('gallery')}>
        {GALLERY.map(({ id }) => (
          <option key={id} value={id}>
            {question(id)}
          </option>
        ))}
      </optgroup>
    </select>
  );
}
