import './work.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GALLERY } from '../gallery/entries';
import { GalleryOptions } from '../gallery/GalleryOptions';
import { useText } from '../i18n/text';
import { text } from './text';
import { LINKED, type Workspace } from './workspace';

export function ScenarioPicker({ workspace }: { workspace: Workspace }): ReactNode {
  const t = useText(text);
  const entry = useStore(workspace.session, (state) => state.entry);
  return (
    <select
      className="field scenario-picker"
      aria-label={t('choose')}
      value={entry}
      onChange={({ target }) => workspace.open(target.value)}
    >
      {entry === LINKED && <option value={LINKED}>{t('linked')}</option>}
      <SavedOptions workspace={workspace} />
      {/* A fixed twin is opened from its pitfall's hint. */}
      <GalleryOptions entries={GALLERY.filter((item) => item.id === item.question || item.id === entry)} />
    </select>
  );
}

export function SavedOptions({ workspace }: { workspace: Workspace }): ReactNode {
  const t = useText(text);
  const programs = [...useStore(workspace.programs)].sort(([, a], [, b]) => a.created - b.created);
  const names = programs.map(([, { name }]) => name ?? t('myProgram'));
  const numbered = (name: string, index: number): string => {
    const number = names.slice(0, index + 1).filter((other) => other === name).length;
    return number === 1 ? name : t('numbered', { name, number });
  };
  return (
    programs.length > 0 && (
      <optgroup label={t('mine')}>
        {programs.map(([key], index) => (
          <option key={key} value={key}>
            {numbered(names[index], index)}
          </option>
        ))}
      </optgroup>
    )
  );
}
