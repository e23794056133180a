import '../../features/traces/traces.css';
import clsx from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { checkTraceSize, readBoardLog, Refusal } from '#engine';
import { ExportButton } from '../../features/export/ExportButton';
import { inBackground } from '../../features/export/in-background';
import { useText } from '../../kit/text/text';
import { Notices } from '../../panels/common/Notices';
import { TopBar } from '../../kit/top-bar/TopBar';
import { Workbench } from '../workbench/Workbench';
import { SessionContext } from '../../session/context';
import { notify } from '../../kit/notices';
import { useDropAndPaste } from '../../features/work/opening';
import type { Workspace } from '../../features/work/workspace';
import { showTrace } from '../../features/traces/opened';
import { closeTrace, openTrace, type OpenTrace } from '../../features/traces/session';
import { text } from '../../features/traces/text';
import { TraceFacts } from '../../features/traces/TraceFacts';

/** A board's trace, in the playground's place. One that cannot be read is refused with a notice. */
export function TraceScreen({ file, workspace }: { file: File; workspace: Workspace }): ReactNode {
  const t = useText(text);
  const [share, setShare] = useState(0);
  const [read, setRead] = useState<{ file: File; opened: OpenTrace } | null>(null);
  const opened = read?.file === file ? read.opened : null;
  useDropAndPaste(workspace);
  useEffect(() => workspace.session.getState().playback.send({ type: 'pause' }), [workspace]);

  useEffect(() => {
    const reading = new AbortController();
    readTrace(file, reading.signal, setShare).then(
      (first) => reading.signal.aborted || setRead({ file, opened: first }),
      (error: unknown) => reading.signal.aborted || refuse(file, error),
    );
    return () => reading.abort();
  }, [file]);
  useEffect(() => () => void (read && closeTrace(read.opened)), [read]);

  return (
    <SessionContext value={opened?.session ?? null}>
      <div className={clsx('app', { untimed: opened?.trace.origin === null })}>
        <TopBar actions={opened && <ExportButton name={file.name || 'trace'} />}>
          <button className="button" onClick={() => showTrace(null)}>
            <ArrowLeft />
            {t('leave')}
          </button>
          <b className="trace-name">{file.name || t('pasted')}</b>
          {opened && opened.log.cores.length > 1 && (
            <select
              className="field"
              aria-label={t('core')}
              value={opened.core}
              onChange={({ target }) =>
                setRead({ file, opened: openTrace(opened.log, Number(target.value)) })
              }
            >
              {opened.log.cores.map((core) => (
                <option key={core} value={core}>
                  {t('coreNumber', { core })}
                </option>
              ))}
            </select>
          )}
        </TopBar>
        <Notices />
        <main>
          {opened ? (
            <Workbench key={opened.core} inPlaceOfEditor={<TraceFacts opened={opened} />} />
          ) : (
            <label className="trace-reading">
              {t('reading')}
              <progress value={share} />
            </label>
          )}
        </main>
      </div>
    </SessionContext>
  );
}

async function readTrace(
  file: File,
  signal: AbortSignal,
  onShare: (share: number) => void,
): Promise<OpenTrace> {
  checkTraceSize(file.size);
  const log = await inBackground(readBoardLog(new Uint8Array(await file.arrayBuffer())), signal, onShare);
  return openTrace(log, log.cores[0]);
}

function refuse(file: File, error: unknown): void {
  const problem = error instanceof Refusal ? error.diagnostic.message : String(error);
  notify({ message: text.phrase('cannotOpen', { name: file.name || text.phrase('pasted'), problem }) });
  showTrace(null);
}
