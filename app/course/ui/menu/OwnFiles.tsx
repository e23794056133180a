import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../../i18n/text';
import { writeLink } from '../../../share/link';
import { notify } from '../../../state/notices';
import { IconButton } from '../../../ui/IconButton';
import { download } from '../../../work/files';
import { isSolution, readSolution } from '../../homework/solution';
import { readProgress } from '../../progress/file';
import {
  entriesIn,
  exportProgress,
  importProgress,
  keepWork,
  removeEntry,
  useProgress,
} from '../../progress/store';
import { editorRoute, go, lessonRoute } from '../../route';
import { addDraft, shelfKey, titleOfFile } from '../../shelf';
import en from '../../templates/en.md?raw';
import zh from '../../templates/zh.md?raw';
import { FileButton } from '../FileButton';
import { text } from './text';

const TEMPLATES = { en, zh };

/** A file is opened just as the link to it would be. */
async function openFile(file: string): Promise<void> {
  go(await writeLink({ kind: isSolution(file) ? 'solution' : 'lesson', text: file }));
}

function importFile(file: string): void {
  const imported = readProgress(file);
  if ('problem' in imported) notify({ message: text.phrase('refused', imported) });
  else importProgress(imported);
}

/** All that the user has brought or made. */
export function OwnFiles(): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  const entries = useProgress((state) => state.entries);
  const [received, drafts, aside] = ['received', 'draft', 'aside'].map((kind) => entriesIn(entries, kind));
  return (
    <>
      {received.length > 0 && (
        <section>
          <h3>{t('received')}</h3>
          <Files
            files={received}
            route={(key) => lessonRoute(key, Number(entries.get(`note/page/${key}`)) || 0)}
          />
        </section>
      )}
      <section>
        <h3>{t('teachers')}</h3>
        <p className="muted">{t('teachersHelp')}</p>
        <Files files={drafts} route={editorRoute} />
        <div className="row">
          <button className="button" onClick={() => go(editorRoute(addDraft(TEMPLATES[language])))}>
            {t('write')}
          </button>
          <FileButton accept=".md,.rs" onText={(file) => void openFile(file)}>
            {t('open')}
          </FileButton>
        </div>
      </section>
      <section>
        <h3>{t('progress')}</h3>
        <p className="muted">{t('progressHelp')}</p>
        <div className="row">
          <button className="button" onClick={exportProgress}>
            {t('export')}
          </button>
          <FileButton accept=".json" onText={importFile}>
            {t('import')}
          </FileButton>
        </div>
      </section>
      {aside.length > 0 && (
        <section>
          <h3>{t('aside')}</h3>
          <p className="muted">{t('asideHelp')}</p>
          <Files files={aside} />
        </section>
      )}
    </>
  );
}

function Files({ files, route }: { files: [string, string][]; route?: (key: string) => string }): ReactNode {
  const t = useText(text);
  const items = files.map(([key, file]) => {
    const solution = readSolution(file);
    const name = 'problem' in solution ? titleOfFile(file) : `${solution.lesson}-${solution.challenge}`;
    const remove = (): void => {
      removeEntry(key);
      const run = (): void => void keepWork(key, file, null);
      notify({ message: text.phrase('removed', { name }), action: { label: text.phrase('undo'), run } });
    };
    return (
      <li key={key}>
        {route ? <a href={route(shelfKey(key))}>{name}</a> : <span>{name}</span>}
        <IconButton
          className="small quiet"
          icon={Download}
          label={t('save', { name })}
          onClick={() => download(`${name}.${isSolution(file) ? 'rs' : 'md'}`, file)}
        />
        <IconButton className="small quiet" icon={Trash2} label={t('remove', { name })} onClick={remove} />
      </li>
    );
  });
  return items.length > 0 && <ul className="files">{items}</ul>;
}
