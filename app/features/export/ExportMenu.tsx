import './export.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { exportJson, exportPerfetto, exportTraceJson, hasTimes, type Exporter } from '#engine';
import { formatTime } from '../../kit/text/format';
import { useText } from '../../kit/text/text';
import { useSession } from '../../session/context';
import { notify } from '../../kit/notices';
import { inBackground } from './in-background';
import { isOnScreen, pictureOf, PICTURES, toPng, toSvg } from './pictures';
import { runFile } from './run-file';
import { text } from './text';
import { download } from '../../kit/download';

type Make = (signal: AbortSignal) => Blob | Promise<Blob>;

export function ExportMenu({ stem }: { stem: string }): ReactNode {
  const t = useText(text);
  const run = useSession((state) => state.run);
  const end = useSession((state) => state.run?.recording.end.cycle ?? 0);
  const [share, setShare] = useState<number | null>(null);
  const job = useRef<AbortController>(null);
  useEffect(() => () => job.current?.abort(), []);
  if (!run) return <p>{t('noRun')}</p>;

  async function save(suffix: string, make: Make): Promise<void> {
    job.current?.abort();
    const { signal } = (job.current = new AbortController());
    try {
      download(stem + suffix, await make(signal));
    } catch (error) {
      if (!signal.aborted) notify({ message: text.phrase('failed', { reason: String(error) }) });
    }
    if (!signal.aborted) setShare(null);
  }

  const row = (
    what: string,
    choices: [format: string, suffix: string, make: Make][],
    disabled = false,
  ): ReactNode => (
    <div key={what} className="export-row">
      {what}
      {choices.map(([format, suffix, make]) => (
        <button
          key={format}
          className="button small"
          aria-label={t('as', { what, format })}
          disabled={disabled}
          onClick={() => void save(suffix, make)}
        >
          {format}
        </button>
      ))}
    </div>
  );
  const written =
    (exporter: Exporter): Make =>
    (signal) =>
      inBackground(runFile(run, exporter), signal, setShare);
  const { isTrace } = run.firmware;
  const perfetto: [string, string, Make] = ['Perfetto', '.perfetto.json', written(exportPerfetto)];
  return (
    <div className="export">
      <h2>{t('title')}</h2>
      {row(isTrace ? t('trace') : t('run', { time: formatTime(end, run.firmware.cpuHz) }), [
        ...(hasTimes(run.firmware) ? [perfetto] : []),
        ['JSON', '.json', written(isTrace ? exportTraceJson : exportJson)],
      ])}
      {PICTURES.map((name) =>
        row(
          t(name),
          [
            ['SVG', `-${name}.svg`, () => toSvg(pictureOf(name))],
            ['PNG', `-${name}.png`, () => toPng(pictureOf(name))],
          ],
          !isOnScreen(name),
        ),
      )}
      {share !== null && <progress value={share} aria-label={t('writing')} />}
      <p className="muted">{t(share === null ? 'help' : 'writing')}</p>
    </div>
  );
}
