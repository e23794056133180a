import type { Anchor, Run } from '#engine';
import { NO_MOTION } from './motion';
import type { Session, SessionState } from './session';

/** A slice takes a few milliseconds, so a key press never waits for the recording. */
const SLICE_STEPS = 20_000;
const SLICES_PER_REDRAW = 10;

/** What a session's actions share: showing a run, and remembering the place in it. */
export interface Playhead {
  /** Where the user last went. It is kept through edits, so that a passing state of the text does not lose it. */
  anchor(): Anchor;
  /** Shows a run at its playhead, and records the rest in the background. Pass the anchor that was sought, if any. */
  show(run: Run | null, also: Partial<SessionState>, sought?: Anchor): void;
  recordAhead(): void;
}

export function createPlayhead(session: Session): Playhead {
  let kept: Anchor | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let slices = 0;

  function recordSlice(): void {
    const recording = session.getState().run?.recording;
    if (!recording) return;
    recording.record(SLICE_STEPS);
    if (recording.done || slices++ % SLICES_PER_REDRAW === 0) refresh();
    if (!recording.done) recordAhead();
  }

  /** The view also lists the executors and interrupts that the recording has met further on. */
  function refresh(): void {
    session.setState(({ run, recorded }) => ({ view: run!.view(), recorded: recorded + 1 }));
  }

  function recordAhead(): void {
    clearTimeout(timer);
    timer = setTimeout(recordSlice);
  }

  return {
    anchor: () => (kept ??= session.getState().run?.anchor() ?? {}),
    recordAhead,
    show(run, also, sought) {
      kept = sought;
      if (run !== session.getState().run) run?.recording.record(SLICE_STEPS);
      const view = also.view ?? run?.view() ?? null;
      session.setState({ run, motion: NO_MOTION, remark: null, ...also, view });
      if (run && !run.recording.done) recordAhead();
    },
  };
}
