import { hasTimes, progressOf, replayOf, Run, type BoardLog, type Replay } from '#engine';
import { SLICE_STEPS } from '../../session/playhead';
import { createSession, type Session } from '../../session/session';
import { tell } from './tell';

export interface OpenTrace extends Replay {
  log: BoardLog;
  core: number;
  session: Session;
}

/** One core of a log, in a session of its own with only the panels that a trace can fill. */
export function openTrace(log: BoardLog, core: number): OpenTrace {
  const replay = replayOf(log, core);
  const { firmware, scenario } = replay;
  const session = createSession({
    panels: [
      'editor',
      'log',
      'diagram',
      'queues',
      'controls',
      ...(hasTimes(firmware) ? ['timeline' as const] : []),
    ],
    readOnly: true,
    trace: {
      tell: (view) => tell(view, progressOf(run.machine)),
      isInferred: (task) => progressOf(run.machine).guessed[task],
    },
  });
  const run = new Run(firmware, scenario);
  run.recording.record(SLICE_STEPS);
  // It opens on the states that the log starts in.
  while (progressOf(run.machine).next < 0) run.seekStep(run.position.step + 1);
  session.setState({ run, scenario });
  session.getState().seek(run.position);
  return { ...replay, log, core, session };
}

/** Stops the playback, and the recording that goes on in the background. */
export function closeTrace({ session }: OpenTrace): void {
  session.getState().playback.stop();
  session.setState({ run: null });
}
