import { Download, FolderOpen, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useText } from '../i18n/text';
import { IconButton } from '../ui/IconButton';
import { saveScenarioFile } from './files';
import { openFiles, useDropAndPaste } from './opening';
import { isProgram } from './programs';
import { text } from './text';
import type { Workspace } from './workspace';

/** Open, save and delete. While they are on the page, a file can also be dropped anywhere on it. */
export function FileButtons({ workspace }: { workspace: Workspace }): ReactNode {
  const t = useText(text);
  const { session, programs } = workspace;
  const entry = useStore(session, (state) => state.entry);
  const input = useRef<HTMLInputElement>(null);
  useDropAndPaste(workspace);

  const fileName = (): string =>
    isProgram(entry) ? (programs.getState().get(entry)?.name ?? 'main.rs') : `${entry}.rs`;
  return (
    <>
      <input
        ref={input}
        type="file"
        accept=".rs,.log,.trace,.txt"
        hidden
        onChange={({ target }) => {
          void openFiles(workspace, [...target.files!]);
          target.value = '';
        }}
      />
      {isProgram(entry) && (
        <IconButton
          className="small quiet"
          icon={Trash2}
          label={t('remove')}
          onClick={() => workspace.remove(entry)}
        />
      )}
      <IconButton
        className="small quiet"
        icon={FolderOpen}
        label={t('open')}
        onClick={() => input.current!.click()}
      />
      <IconButton
        className="small quiet"
        icon={Download}
        label={t('save')}
        onClick={() => saveScenarioFile(session, fileName())}
      />
    </>
  );
}
