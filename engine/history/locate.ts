import type { Machine } from '../machine/machine';
import { anchorName, LINE, pollsOf, Seeker, type Anchor } from './anchor';
import { Cursor } from './cursor';
import { isBefore, type Position } from './position';
import type { Recording } from './recording';

/** An anchor that is not in the recording may be in what comes after (`later`), or surely is (`due`). */
export type Finding = Cursor | 'later' | 'due' | 'lost';

/** Finds an anchor in as much as has been recorded. */
export function findAnchor(recording: Recording, anchor: Anchor): Finding {
  return followAnchor(recording, anchor).next().value;
}

/** Yields while the anchor is past the recording's end, and goes on from there once more has been recorded. */
export function* followAnchor(
  recording: Recording,
  anchor: Anchor,
): Generator<'later' | 'due', Cursor | 'lost'> {
  const pollIsAhead = (machine: Machine): boolean => pollsOf(machine, anchor) < (anchor.poll?.count ?? 0);
  while (pollIsAhead(recording.head)) yield 'later';

  const cursor = new Cursor(recording, recording.lastCheckpoint(pollIsAhead));
  const { machine } = cursor;
  const seeker = new Seeker(anchor);
  for (seeker.settle(machine); seeker.phase !== 'found'; seeker.settle(machine)) {
    if (seeker.phase === 'lost') return 'lost';
    while (!isBefore(cursor.position, recording.end)) yield seeker.isDue ? 'due' : 'later';
    // The seeker pauses the machine by itself.
    cursor.runUntil(seeker.stopStep, seeker.stopCycle, {
      onEvent: (event) => seeker.see(machine, event),
      onLine: seeker.wantsLines ? () => seeker.seeName(machine, LINE) : undefined,
    });
  }
  return cursor;
}

/** The anchor that `findAnchor` turns back into this position. */
export function anchorAt(recording: Recording, position: Position): Anchor {
  const anchor = latestEvent(recording, position);
  const cursor = findAnchor(recording, anchor) as Cursor;
  const cycles = position.cycle - cursor.position.cycle;
  cursor.runUntil(Infinity, position.cycle);
  const steps = position.step - cursor.position.step;
  cursor.discard();
  return { ...anchor, ...(cycles > 0 && { cycles }), ...(steps > 0 && { steps }) };
}

function latestEvent(recording: Recording, position: Position): Anchor {
  const pollsIn = (machine: Machine): number => machine.tasks.reduce((sum, task) => sum + task.tally.exec, 0);
  const there = Cursor.at(recording, position);
  const polls = pollsIn(there.machine);
  there.discard();
  const cursor = new Cursor(
    recording,
    recording.lastCheckpoint((machine) => pollsIn(machine) < polls),
  );

  let anchor: Anchor = {};
  const counts = new Map<string, number>();
  const note = (event: string | null): void => {
    if (event === null) return;
    const count = (counts.get(event) ?? 0) + 1;
    counts.set(event, count);
    anchor.after = { event, count };
  };
  cursor.runTo(position, {
    onLine: () => note(LINE),
    onEvent(event, machine) {
      if (event.kind !== 'dequeue') return note(anchorName(machine, event));
      const task = machine.tasks[event.task];
      anchor = { poll: { task: task.name, count: task.tally.exec } };
      counts.clear();
    },
  });
  cursor.discard();
  return anchor;
}
