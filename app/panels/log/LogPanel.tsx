import './log.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { formatTime } from '../../kit/text/format';
import { Say } from '../../kit/text/Say';
import { useText } from '../../kit/text/text';
import { tellHalt } from '../narration/narrate';
import { useSession } from '../../session/context';
import { Panel } from '../common/Panel';
import { countUntil, logLines, type LogLine } from './lines';
import { text } from './text';

const NO_LINES: LogLine[] = [];
/** Roughly: it follows the page's type size. */
const LINE_PIXELS = 24;

/** What the program prints. Lines that lie past the playhead are faint. */
export function LogPanel({ title }: { title?: string }): ReactNode {
  const t = useText(text);
  const lines = useSession(({ run }) => (run ? logLines(run.recording) : NO_LINES));
  const past = useSession(({ view }) => countUntil(lines, view?.position.step ?? 0));
  const count = useSession(({ hideFuture }) => (hideFuture ? past : lines.length));
  const cpuHz = useSession(({ view }) => view?.settings.cpuHz ?? 1);
  const seekStep = useSession((state) => state.seekStep);
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- The React compiler is not in use.
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_PIXELS,
    overscan: 4,
  });
  useEffect(() => {
    // The latest line goes near the middle, with a whole line at the top.
    const above = Math.floor(scroller.current!.clientHeight / LINE_PIXELS / 2);
    list.scrollToIndex(Math.max(0, past - 1 - above), { align: 'start' });
  }, [list, past, lines]);

  return (
    <Panel name="log" title={title ?? t('title')} aside={count > 0 && t(past === 0 ? 'helpAhead' : 'help')}>
      <div className="log-room">
        <div className="log" ref={scroller}>
          {count === 0 && <p className="muted">{t('empty')}</p>}
          <div style={{ height: list.getTotalSize() }}>
            {list.getVirtualItems().map(({ index, start }) => {
              const { step, cycle, output } = lines[index];
              return (
                <button
                  key={index}
                  ref={list.measureElement}
                  data-index={index}
                  className={clsx('log-line', { future: index >= past })}
                  data-level={output.kind === 'log' ? output.level : output.kind}
                  aria-current={index === past - 1}
                  style={{ top: start }}
                  onClick={() => seekStep(step)}
                >
                  <time>{formatTime(cycle, cpuHz)}</time>
                  <span className="log-text">
                    <Line output={output} />
                  </span>
                  {index >= past && <span className="visually-hidden">{t('later')}</span>}
                </button>
              );
            })}
          </div>
        </div>
      </div>
    </Panel>
  );
}

function Line({ output }: { output: LogLine['output'] }): ReactNode {
  if (output.kind === 'halt') return <Say phrase={tellHalt(output.halt)} />;
  const plain = output.level === 'info' || output.level === 'print';
  return (plain ? '' : `${output.level.toUpperCase()} `) + output.text.trimEnd();
}
