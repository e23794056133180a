import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../kit/text/text';
import { IconButton } from '../../kit/IconButton';
import { labelOf } from './names';
import { text } from './text';
import type { Workspace } from './workspace';

/** The deleted programs, the latest first. Nothing else loses a program for good, so that takes a second click. */
export function Bin({
  workspace,
  restore,
}: {
  workspace: Workspace;
  restore(entry: string): void;
}): ReactNode {
  const t = useText(text);
  const [doomed, setDoomed] = useState<string | null>(null);
  const binned = [...useStore(workspace.programs)]
    .filter(([, { deleted }]) => deleted)
    .sort(([, a], [, b]) => b.deleted! - a.deleted!)
    .map(([entry, program]) => ({ entry, name: labelOf(program) }));
  return (
    <section className="bin">
      <h2>{t('bin')}</h2>
      {binned.length === 0 && <p className="muted">{t('emptyBin')}</p>}
      <ul>
        {binned.map(({ entry, name }) => (
          <li key={entry} className="program-row">
            <span>{name}</span>
            {entry === doomed ? (
              // Keep lies where the first click was, so that a double click deletes nothing.
              <>
                <button className="button small erase" onClick={() => workspace.erase(entry)}>
                  {t('erase')}
                </button>
                <button className="button small" autoFocus onClick={() => setDoomed(null)}>
                  {t('keep')}
                </button>
              </>
            ) : (
              <>
                <button
                  className="button small"
                  aria-label={t('restoreNamed', { name })}
                  onClick={() => restore(entry)}
                >
                  {t('restore')}
                </button>
                <IconButton
                  className="small quiet"
                  icon={X}
                  label={t('eraseNamed', { name })}
                  onClick={() => setDoomed(entry)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
