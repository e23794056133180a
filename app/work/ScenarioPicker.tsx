import './work.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GALLERY } from '../gallery/entries';
import { text as galleryText } from '../gallery/text';
import { useText } from '../i18n/text';
import { text } from './text';
import { LINKED, type Workspace } from './workspace';

export function ScenarioPicker({ workspace }: { workspace: Workspace }): ReactNode {
  const t = useText(text);
  const question = useText(galleryText);
  const entry = useStore(workspace.session, (state) => state.entry);
  const programs = [...useStore(workspace.programs)].sort(([, a], [, b]) => a.created - b.created);
  const names = programs.map(([, { name }]) => name ?? t('myProgram'));
  const numbered = (name: string, index: number): string => {
    const number = names.slice(0, index + 1).filter((other) => other === name).length;
    return number === 1 ? name : t('numbered', { name, number });
  };
  return (
    <select
      className="field scenario-picker"
      aria-label={t('choose')}
      value={entry}
      onChange={({ target }) => workspace.open(target.value)}
    >
      {entry === LINKED && <option value={LINKED}>{t('linked')}</option>}
      {programs.length > 0 && (
        <optgroup label={t('mine')}>
          {programs.map(([key], index) => (
            <option key={key} value={key}>
              {numbered(names[index], index)}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label={t('gallery')}>
        {GALLERY.map(({ id }) => (
          <option key={id} value={id}>
            {question(id)}
          </option>
        ))}
      </optgroup>
    </select>
  );
}
