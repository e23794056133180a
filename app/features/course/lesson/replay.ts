import { isBefore, Run, type Anchor, type Position } from '#engine';
import { seekMoment, type Moment, type Stage } from '#engine/course';
import type { Session } from '../../../session/session';

/** A longer replay shows only its last steps. */
const MOST_STEPS = 24;
const WHOLE_MS = 5000;
const SLOWEST_STEP_MS = 700;

function runAt({ firmware, scenario }: Stage, moment: Moment): Run {
  const run = new Run(firmware, scenario);
  seekMoment(run, moment);
  return run;
}

export function anchorOf(staged: Stage, moment: Moment): Anchor {
  return runAt(staged, moment).anchor();
}

/** Plays from the page's place to a moment. It gives way as soon as the user moves the playhead. Returns a way to stop it. */
export function replay(session: Session, staged: Stage, to: Moment): () => void {
  const start = runAt(staged, staged.at).position;
  const scout = runAt(staged, to);
  const stops: Position[] = [scout.position];
  while (stops.length <= MOST_STEPS && isBefore(start, stops[0]) && scout.back('executor'))
    stops.unshift(isBefore(scout.position, start) ? start : scout.position);

  const { scenario, revise, seek, travel } = session.getState();
  if (scenario.injections !== staged.scenario.injections) revise({ injections: staged.scenario.injections });
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) stops.splice(0, stops.length - 1);
  seek(stops.shift()!);

  let reached = session.getState().view!.position;
  const timer = setInterval(
    () => {
      const { step, cycle } = session.getState().view!.position;
      if (stops.length === 0 || step !== reached.step || cycle !== reached.cycle) return clearInterval(timer);
      travel(stops.shift()!);
      reached = session.getState().view!.position;
    },
    Math.min(SLOWEST_STEP_MS, WHOLE_MS / stops.length),
  );
  return () => clearInterval(timer);
}
