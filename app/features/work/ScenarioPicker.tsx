import './work.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GALLERY } from '../gallery/entries';
import { GalleryOptions } from '../gallery/GalleryOptions';
import { useText } from '../../kit/text/text';
import { labelOf } from './names';
import { isProgram } from './programs';
import { text } from './text';
import { LINKED, type Workspace } from './workspace';

export function ScenarioPicker({ workspace }: { workspace: Workspace }): ReactNode {
  const t = useText(text);
  const entry = useStore(workspace.session, (state) => state.entry);
  // A browser picks another option when the chosen one moves, unless the list is given its value again.
  useStore(workspace.programs);
  return (
    <select
      className="field scenario-picker"
      aria-label={t('choose')}
      value={entry}
      onChange={({ target }) => workspace.open(target.value)}
    >
      {entry === LINKED && <option value={LINKED}>{t('linked')}</option>}
      <SavedOptions workspace={workspace} chosen={entry} />
      {/* A fixed twin is opened from its pitfall's hint. */}
      <GalleryOptions entries={GALLERY.filter((item) => item.id === item.question || item.id === entry)} />
    </select>
  );
}

/** The user's programs. One that has been deleted is listed only while it is `chosen`, lest the list name another. */
export function SavedOptions({ workspace, chosen }: { workspace: Workspace; chosen: string }): ReactNode {
  const t = useText(text);
  const all = useStore(workspace.programs);
  const labels = new Map(
    [...all]
      .filter(([key, { deleted }]) => isProgram(key) && (!deleted || key === chosen))
      .sort(([, a], [, b]) => a.created - b.created)
      .map(([key, program]) => [
        key,
        program.deleted ? t('binned', { name: labelOf(program) }) : labelOf(program),
      ]),
  );
  if (isProgram(chosen) && !labels.has(chosen)) labels.set(chosen, t('erased'));
  return (
    labels.size > 0 && (
      <optgroup label={t('mine')}>
        {[...labels].map(([key, label]) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </optgroup>
    )
  );
}
