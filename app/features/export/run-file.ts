import type { Exporter, Run } from '#engine';
import { SLICE_STEPS } from '../../session/playhead';

/** The run as a file, to where its recording ends. It yields the share that is done. */
export function* runFile(
  { recording, firmware, scenario }: Run,
  exporter: Exporter,
): Generator<number, Blob> {
  while (!recording.done) {
    recording.record(SLICE_STEPS);
    yield 0;
  }
  // The browser keeps blobs outside the page's heap, which a long run's text would overfill.
  const parts: Blob[] = [];
  let pieces: string[] = [];
  for (const share of exporter(firmware, scenario, (text) => pieces.push(text), recording.end)) {
    parts.push(new Blob([pieces.join('')]));
    pieces = [];
    yield share;
  }
  return new Blob([...parts, ...pieces], { type: 'application/json' });
}
