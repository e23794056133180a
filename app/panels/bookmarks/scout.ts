import { isBefore, Run, type Anchor, type Position, type StepSize, type View } from '#engine';

/** How many steps an anchor is looked for, if the run on show is shorter. Typing must not stall on a lost one. */
const LEAST_REACH = 300_000;

/** A second run of the same scenario, so that looking ahead moves neither the playhead nor the horizon. */
interface Scout {
  run: Run;
  places: Map<Anchor, Position | null>;
}

const scouts = new WeakMap<Run, Scout>();

function scoutOf(run: Run): Scout {
  if (!scouts.has(run)) scouts.set(run, { run: new Run(run.firmware, run.scenario), places: new Map() });
  const scout = scouts.get(run)!;
  scout.run.recording.reachAsFarAs(run.recording);
  return scout;
}

/** Null if the anchor's moment does not come. Ask only once the run has been recorded to its horizon. */
export function placeOf(run: Run, anchor: Anchor): Position | null {
  const { run: scout, places } = scoutOf(run);
  if (!places.has(anchor)) {
    const found = scout.seekAnchor(anchor, Math.max(LEAST_REACH, run.recording.end.step));
    places.set(anchor, found ? scout.position : null);
  }
  return places.get(anchor) ?? null;
}

/** What one more step from a position would show, or null if nothing more happens. */
export function viewAfter(run: Run, position: Position, size: StepSize): View | null {
  const { run: scout } = scoutOf(run);
  scout.seek(position);
  scout.step(size);
  return isBefore(position, scout.position) ? scout.view() : null;
}
