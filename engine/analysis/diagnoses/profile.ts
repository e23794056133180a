import { currentTask } from '../../machine/executor/poll';
import { Cursor } from '../../history/cursor';
import type { Position } from '../../history/position';
import type { Recording } from '../../history/recording';
import type { Location } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';

const SAMPLES = 16;
/** A pass of `block_on`'s loop is found within this many steps. */
const STEPS_IN_A_PASS = 64;
/** A longer poll is judged by this many steps. */
const PROFILED_STEPS = 100_000;
/** With fewer awaits than this, the time is in the code between them. */
const MANY_AWAITS = 4;

/** What a long poll spends its time on. */
export interface Profile {
  cause: 'noAwait' | 'blockingCall' | 'readyAwaits' | 'blockOn';
  location: Location | null;
  /** A moment at about `shownAt` at which the poll has the CPU. */
  position: Position;
}

export function profilePoll(
  recording: Recording,
  task: number,
  start: Position,
  end: number,
  shownAt: number,
): Profile {
  const cursor = Cursor.at(recording, start);
  const { machine } = cursor;
  const samples: (Location & { waits: boolean })[] = [];
  const awaits: Location[] = [];
  const spins: Location[] = [];
  const hasCpu = (): boolean => currentTask(machine.cpu) === task;
  const watcher = {
    onAwait: (location: Location, how: string) => (
      hasCpu() && how === 'ready' && awaits.push(location),
      false
    ),
  };

  for (let index = 0.5; index < SAMPLES && machine.steps - start.step < PROFILED_STEPS; index++) {
    cursor.runUntil(
      start.step + PROFILED_STEPS,
      Math.floor(start.cycle + ((end - start.cycle) * index) / SAMPLES),
      watcher,
    );
    const location = hasCpu() && locate(machine);
    if (location) samples.push({ ...location, waits: isWaiting(machine) });
    const spin = location && !isWaiting(machine) && findBlockOn(Cursor.at(recording, cursor.position), task);
    if (spin) spins.push(spin);
  }

  const shown = Cursor.at(recording, start);
  shown.runUntil(Infinity, shownAt);
  const found = { position: shown.position };
  if (2 * spins.length > samples.length) return { ...found, cause: 'blockOn', location: commonest(spins) };
  if (awaits.length >= MANY_AWAITS) return { ...found, cause: 'readyAwaits', location: commonest(awaits) };
  const location = commonest(samples);
  return { ...found, cause: location?.waits && location.call ? 'blockingCall' : 'noAwait', location };
}

function locate(machine: Machine): Location | null {
  const frame = machine.cpu.frames.findLast((each) => each.routine === 'guest');
  return frame ? machine.firmware.locateFrame(machine, frame) : null;
}

function isWaiting({ cpu }: Machine): boolean {
  const { routine } = cpu.frames.at(-1)!;
  return routine === 'block_for' || routine === 'busy_wait';
}

function findBlockOn(cursor: Cursor, task: number): Location | null {
  const { machine } = cursor;
  for (let count = 0; count < STEPS_IN_A_PASS; count++) {
    const location = currentTask(machine.cpu) === task ? locate(machine) : null;
    if (location?.call === 'block_on') return location;
    cursor.runUntil(machine.steps + 1, Infinity);
  }
  return null;
}

function commonest<Sample extends Location>(samples: Sample[]): Sample | null {
  const counts = new Map<number, number>();
  for (const { line } of samples) counts.set(line, (counts.get(line) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return samples.find(({ line }) => counts.get(line) === most) ?? null;
}
