// One playhead over several sessions. It goes by virtual time, which is all that two runs have in common.
import { isBefore, type Position, type Profile } from '#engine';
import type { Session } from '../../session/session';

/** A step ends at the next event, poll or log line of any side. */
export const COMPARE_STEPS = ['event', 'poll', 'line'] as const;
export type CompareStep = (typeof COMPARE_STEPS)[number];

interface Stepped {
  session: Session;
  profile: Profile | null;
}

export function secondsOf(session: Session): number {
  const { view } = session.getState();
  return view ? view.position.cycle / view.settings.cpuHz : 0;
}

export function seekAll(sessions: Session[], seconds: number): void {
  for (const { view, seekCycle } of sessions.map((session) => session.getState())) {
    if (view) seekCycle(seconds * view.settings.cpuHz);
  }
}

export function followSide(sessions: Session[], leader: Session): void {
  seekAll(
    sessions.filter((session) => session !== leader),
    secondsOf(leader),
  );
}

/** Goes to the nearest stop of any side, and gives its time; null if there is none before `end`. */
export function stepAll(sides: Stepped[], size: CompareStep, direction: 1 | -1, end: number): number | null {
  const stops = sides.map((side) => {
    const stop = nextStop(side, size, direction);
    return stop && { step: stop.step, seconds: stop.cycle / side.profile!.cpuHz };
  });
  const times = stops.flatMap((stop) => (stop && stop.seconds < end ? stop.seconds : []));
  if (times.length === 0) return null;
  const seconds = direction > 0 ? Math.min(...times) : Math.max(...times);
  sides.forEach(({ session }, index) => {
    const stop = stops[index];
    if (stop?.seconds === seconds) session.getState().seekStep(stop.step);
    // A side can stand a few cycles past the playhead, in the middle of one step. It must not be pulled back.
    else if (direction < 0 || secondsOf(session) < seconds) seekAll([session], seconds);
  });
  return seconds;
}

function nextStop({ session, profile }: Stepped, size: CompareStep, direction: 1 | -1): Position | undefined {
  const { run } = session.getState();
  if (!run || !profile) return undefined;
  const from = run.position;
  if (size !== 'event') {
    const stops = size === 'poll' ? profile.polls : profile.lines;
    return direction > 0
      ? stops.find(({ step }) => step > from.step)
      : stops.findLast(({ step }) => step < from.step);
  }
  if (direction > 0) run.step('executor');
  else run.back('executor');
  const to = run.position;
  run.seek(from);
  return (direction > 0 ? isBefore(from, to) : isBefore(to, from)) && to.step !== from.step ? to : undefined;
}
