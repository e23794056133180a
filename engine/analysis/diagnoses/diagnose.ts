import { Cursor } from '../../history/cursor';
import { isBefore, START } from '../../history/position';
import { Recording } from '../../history/recording';
import type { Scenario } from '../../history/scenario';
import { DEFAULT_UNTIL } from '../../history/simulate';
import type { Firmware } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import { BlockingPolls } from './blocking-poll';
import { findDeadlocks } from './deadlock';
import { inOrder, type Diagnosis } from './diagnosis';
import { Halts } from './halts';
import { findLostWakes } from './lost-wake';
import { findNoInit } from './no-init';
import { Cancellations, LeftoverTimers, Overtakings, TickerBacklogs } from './notes';
import { Polls, SLICE, type Detector } from './polls';
import { atRest } from './rest';
import { WakerFights } from './waker-fight';

/** Where a scenario does not say how long to run, a busy program is followed for this many steps. */
const DEFAULT_STEPS = 3_000_000;

export interface Checkup {
  diagnoses: Diagnosis[];
  /** As it stands at the end of what was looked at. */
  machine: Machine;
}

/** Runs a scenario and says what is wrong with it. It yields every few milliseconds, to be put off or cancelled. */
export function* diagnose(firmware: Firmware, scenario: Scenario): Generator<void, Checkup> {
  const recording = new Recording(firmware, { ...scenario, until: scenario.until ?? DEFAULT_UNTIL });
  const cursor = Cursor.at(recording, START);
  const { machine } = cursor;
  const polls = new Polls(machine);
  const blocking = new BlockingPolls(recording, machine, polls);
  const fights = new WakerFights(machine);
  const detectors: Detector[] = [
    new Halts(machine),
    blocking,
    fights,
    new Cancellations(machine),
    new Overtakings(machine, polls),
    new LeftoverTimers(machine),
    new TickerBacklogs(machine),
  ];

  while (!recording.done && (scenario.until || machine.steps < DEFAULT_STEPS)) {
    recording.record(SLICE);
    if (isBefore(cursor.position, recording.end)) {
      cursor.runTo(recording.end, {
        onEvent: (event) => (polls.onEvent(event, detectors), false),
        onAwait: (location, end) => (polls.onAwait(location, end, detectors), false),
      });
    }
    yield;
  }

  // Whatever else seems wrong would only follow from it.
  const noInit = findNoInit(machine);
  if (noInit) return { diagnoses: [noInit], machine };

  yield* blocking.followUnfinished();
  const diagnoses: Diagnosis[] = [];
  for (const detector of detectors) {
    diagnoses.push(...detector.finish());
    yield;
  }
  const resting = machine.halt?.kind === 'exit' ? machine : atRest(machine);
  if (resting) {
    diagnoses.push(
      ...findDeadlocks(resting, polls, fights.unending()),
      ...findLostWakes(recording, resting, polls),
    );
  }
  return { diagnoses: inOrder(diagnoses), machine };
}
