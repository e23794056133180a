import type { Anchor, Run } from '#engine';
import { reportFault } from './fault';
import { NO_MOTION } from './motion';
import { notifyFault } from '../kit/notices';
import type { Remark, Session, SessionState } from './session';

/** A slice takes a few milliseconds, so a key press never waits for the recording. */
export const SLICE_STEPS = 20_000;
const SLICES_PER_REDRAW = 10;
const LEAST_REACH = 200_000;
/** A place that is further on than this many steps is looked for in the background. */
const NEARBY = 300_000;

/** How many steps into an edited program its playhead is worth looking for. If it is gone, typing must not stall. */
export function reachFrom(depth: number): number {
  return Math.max(LEAST_REACH, 4 * depth);
}

/** A place to show a run at. With a `search`, the playhead is not there yet. */
export interface Sought {
  anchor: Anchor;
  search?: Generator<number, boolean>;
}

/** Moves the playhead to an anchor if it is nearby, and otherwise leaves the rest of the search for `show`. */
export function seekNearby(
  run: Run,
  anchor: Anchor,
  reach = Infinity,
): { sought: Sought; remark: Remark | null } {
  const search = run.searchFor(anchor, reach);
  for (;;) {
    const { done, value } = search.next();
    if (done) return { sought: { anchor }, remark: value ? null : 'placeLost' };
    if (value > NEARBY) return { sought: { anchor, search }, remark: 'placeSought' };
  }
}

/** What a session's actions share: showing a run, and remembering the place in it. */
export interface Playhead {
  /** Where the user last went. It is kept through edits, so that a passing state of the text does not lose it. */
  anchor(): Anchor;
  /** The furthest step at which that anchor has been found. */
  depth(): number;
  /** Remembers another place, even if there is no run to show it in yet. `depth` is where it was last found. */
  aim(anchor: Anchor, depth?: number): void;
  /** Shows a run at its playhead, and records the rest in the background. It ends any earlier search. */
  show(run: Run | null, also: Partial<SessionState>, sought?: Sought): void;
  recordAhead(): void;
  /** Works on the run. If the engine fails, its machine is left half changed, so the run is given up. */
  guard(work: () => void): void;
}

export function createPlayhead(session: Session): Playhead {
  let kept: Anchor | undefined;
  let search: Sought['search'];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let slices = 0;
  let depth = 0;

  function recordSlice(): void {
    const recording = session.getState().run?.recording;
    if (!recording) return;
    if (search) return searchSlice(search);
    recording.record(SLICE_STEPS);
    if (recording.done || slices++ % SLICES_PER_REDRAW === 0) refresh();
    if (!recording.done) recordAhead();
  }

  function searchSlice(rest: Generator<number, boolean>): void {
    const { done, value: found } = rest.next();
    if (done) show(session.getState().run, { remark: found ? null : 'placeLost' }, { anchor: anchor() });
    else recordAhead();
  }

  function show(run: Run | null, also: Partial<SessionState>, sought?: Sought): void {
    kept = sought?.anchor;
    search = sought?.search;
    depth = Math.max(sought ? depth : 0, run?.position.step ?? 0);

    const view = also.view ?? run?.view() ?? null;
    session.setState({ run, motion: NO_MOTION, remark: null, ...also, view });
    if (run && (search || !run.recording.done)) recordAhead();
  }

  /** The view also lists the executors and interrupts that the recording has met further on. */
  function refresh(): void {
    session.setState(({ run }) => ({ view: run!.view() }));
  }

  function recordAhead(): void {
    clearTimeout(timer);
    timer = setTimeout(() => guard(recordSlice));
  }

  /** Saving the text asks for this, so it never throws. */
  function anchor(): Anchor {
    const { run, view } = session.getState();
    try {
      // A step that failed has left the run past what is on show.
      if (!kept && run && view && run.position.step !== view.position.step) run.seek(view.position);
      return (kept ??= run?.anchor() ?? {});
    } catch (error) {
      notifyFault(error);
      return (kept = {});
    }
  }

  function guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      const { playback, panels } = session.getState();
      playback.send({ type: 'pause' });
      kept = anchor();
      session.setState({
        run: null,
        view: null,
        outdated: false,
        remark: null,
        diagnostics: [reportFault(error)],
      });
      if (!panels.includes('editor')) notifyFault(error);
    }
  }

  return {
    anchor,
    guard,
    depth: () => depth,
    aim(place, known = 0) {
      kept = place;
      search = undefined;
      depth = known;
    },
    recordAhead,
    show,
  };
}
