import { useLayoutEffect, useRef, type ReactNode, type SubmitEvent } from 'react';
import { lastAtOrBefore, type UartView } from '#engine';
import { formatCount } from '../../kit/text/format';
import { useText } from '../../kit/text/text';
import { useSession, useSessionStore } from '../../session/context';
import { act } from './hand';
import { LineField, lineIn } from './LineField';
import { text } from './text';
import { streamOf, type UartByte } from './traffic';

const MOST_SENT = 2000;
const MOST_RECEIVED = 40;
const COUNTS = ['outgoing', 'incoming', 'buffered'] as const;

/** The last bytes that have gone one way by the playhead. */
function useBytes(uart: number, way: 'sent' | 'received', most: number): UartByte[] {
  const recording = useSession(({ run }) => run!.recording);
  const step = useSession(({ view }) => view!.position.step);
  const { steps, bytes } = streamOf(recording, uart, way);
  const count = lastAtOrBefore(steps, step) + 1;
  return bytes.slice(Math.max(0, count - most), count);
}

/** Control characters but those `kept` are spelt as escapes. A character that is half on the wire is left out. */
function textOf(bytes: UartByte[], kept = ''): string {
  const decoded = new TextDecoder().decode(
    Uint8Array.from(bytes, ({ byte }) => byte),
    { stream: true },
  );
  return decoded.replace(/\p{Cc}/gu, (control) =>
    kept.includes(control) ? control : JSON.stringify(control).slice(1, -1),
  );
}

export function Terminal({ uart, disabled }: { uart: UartView; disabled: boolean }): ReactNode {
  const t = useText(text);
  const session = useSessionStore();
  const { id, name, baudRate } = uart;
  const sent = textOf(useBytes(id, 'sent', MOST_SENT), '\r\n\t').replace(/\r\n?/g, '\n');
  const screen = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    if (sent) screen.current!.scrollTop = screen.current!.scrollHeight;
  }, [sent]);

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const line = lineIn(new FormData(event.currentTarget));
    if (line) act(session, { kind: 'send', uart: name, text: line });
    event.currentTarget.querySelector('input')!.value = '';
  }

  const status = [
    baudRate > 0 ? t('baud', { rate: formatCount(baudRate) }) : t('notSetUp'),
    ...COUNTS.filter((count) => uart[count] > 0).map((count) => t(count, { count: uart[count] })),
  ];
  return (
    <div className="terminal" data-uart={name}>
      <div className="pin-row">
        <code>{name}</code>
        <span className="board-note">{status.join(' · ')}</span>
        <Received uart={id} />
      </div>
      <pre ref={screen} tabIndex={0} role="group" aria-label={t('sent', { uart: name })}>
        {sent}
      </pre>
      <form className="pin-row" onSubmit={send}>
        <LineField label={t('type', { uart: name })} />
        <button className="button small" disabled={disabled || baudRate === 0}>
          {t('send')}
        </button>
      </form>
    </div>
  );
}

/** What has arrived from the terminal, with the bytes that were lost struck out. */
function Received({ uart }: { uart: number }): ReactNode {
  const t = useText(text);
  const runs: UartByte[][] = [];
  for (const byte of useBytes(uart, 'received', MOST_RECEIVED)) {
    if (runs.at(-1)?.[0].fate === byte.fate) runs.at(-1)!.push(byte);
    else runs.push([byte]);
  }
  return (
    runs.length > 0 && (
      <span className="received">
        <span className="muted">{t('received')}</span>{' '}
        <code>
          {runs.map((run, index) =>
            run[0].fate === 'lost' ? (
              <del key={index} title={t('lost')}>
                {textOf(run)}
              </del>
            ) : (
              textOf(run)
            ),
          )}
        </code>
      </span>
    )
  );
}
