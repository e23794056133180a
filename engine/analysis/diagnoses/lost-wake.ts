import { NONE } from '../../machine/cpu/frame';
import type { Task } from '../../machine/executor/task';
import { Cursor } from '../../history/cursor';
import type { Recording } from '../../history/recording';
import type { Waits, WakerHolder } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import { namesOf, type Diagnosis } from './diagnosis';
import { messages } from './messages';
import type { Polls } from './polls';
import { waitsWithoutTimer } from './rest';

/** How many polls are searched for the one that threw a waker away. */
const SEARCHED_POLLS = 500;

/** A lost wake is for good, so the end of the run shows every one. */
export function findLostWakes(recording: Recording, machine: Machine, polls: Polls): Diagnosis[] {
  const { firmware } = machine;
  const holders = firmware.findWakers(machine);
  const waits = firmware.waits(machine);
  const isLost = (task: Task): boolean =>
    waitsWithoutTimer(machine, task) &&
    task.tally.exec === recording.head.tasks[task.id]?.tally.exec &&
    holders.every((holder) => holder.task !== task.id || isOutOfReach(waits, task, holder)) &&
    !waits.awaitingOf(task).forEver &&
    !waits.mayHidePointerTo(task);
  return machine.tasks.filter(isLost).map((task) => explain(recording, machine, task.id, polls));
}

/** A future that keeps its own waker has given it to nobody. An idle primitive of the task's own is another matter. */
function isOutOfReach(waits: Waits, task: Task, holder: WakerHolder): boolean {
  return holder.primitive === null && waits.isPrivateTo(task, holder);
}

/** Follows the waker from the task's last poll until it is gone. */
function explain(recording: Recording, end: Machine, task: number, polls: Polls): Diagnosis {
  const cursor = Cursor.at(recording, polls.latest[task].start);
  const { machine } = cursor;
  const holdersNow = (): WakerHolder[] => machine.firmware.findWakers(machine);
  const line = end.firmware.locateTask(end, task)?.line ?? null;
  const name = namesOf(end, [task]);

  cursor.runTo(recording.end, { onEvent: (event) => event.kind === 'pending' && event.task === task });
  const found = {
    code: 'lost-wake',
    line,
    tasks: [task],
    position: cursor.position,
  } as const satisfies Partial<Diagnosis>;
  const slot = holdersNow().find(
    (holder) =>
      holder.task === task && !isOutOfReach(machine.firmware.waits(machine), machine.tasks[task], holder),
  );
  if (!slot) return { ...found, message: messages.neverRegistered({ task: name }), fix: messages.register() };

  const args = { task: name, holder: slot.name };
  let successor = NONE;
  for (let count = 0; count < SEARCHED_POLLS; count++) {
    if (
      !cursor.runTo(recording.end, {
        onEvent: ({ kind }) => kind === 'pending' || kind === 'despawn' || kind === 'irqReturn',
      })
    )
      break;
    const holders = holdersNow();
    if (holders.some((holder) => holder.task === task)) continue;
    successor = holders.find(({ address }) => address === slot.address)?.task ?? NONE;
    break;
  }
  const { position } = cursor;
  if (successor === NONE)
    return { ...found, position, message: messages.wakerDropped(args), fix: messages.wakeBeforeDrop() };
  return {
    ...found,
    position,
    tasks: [task, successor],
    message: messages.wakerOverwritten({ ...args, other: namesOf(end, [successor]) }),
    fix: messages.slotEach(),
  };
}
