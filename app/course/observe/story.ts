import {
  durationInCycles,
  irqName,
  NONE,
  simulate,
  type Firmware,
  type Machine,
  type MachineEvent,
  type Scenario,
} from '#engine';
import { LessonError } from '../format/lesson';
import { messages } from '../format/messages';
import { namesOf, type EventName } from './events';

/** A task, an interrupt or a log line. The first name is the one on the screen. */
export interface Subject {
  names: string[];
  /** The task's slot, or `NONE`. */
  task: number;
}

export interface Fact {
  event: EventName;
  subject: Subject | null;
  /** The task in whose poll it happened. */
  by: Subject | null;
  step: number;
  cycle: number;
  /** For a poll that a wake caused: cycles since the wake was due. */
  late: number | null;
}

/** All that a lesson can ask about one run. Ticks that wake nobody are left out. */
export interface Story {
  facts: Fact[];
  /** Every slot, used or not. */
  tasks: Subject[];
  /** As it stands at the end. */
  machine: Machine;
  /** Whether a wake, spawn or interrupt from outside could not be carried out. */
  refusedAnAction: boolean;
}

const MAX_CYCLES = 100_000_000;
const MAX_FACTS = 200_000;

/** Throws a `LessonError` if the run is too long to keep. */
export function storyOf(firmware: Firmware, scenario: Scenario): Story {
  const tooLong = new LessonError(messages.runTooLong({ cycles: MAX_CYCLES, events: MAX_FACTS }));
  if (durationInCycles(scenario.until!, firmware.cpuHz) > MAX_CYCLES) throw tooLong;

  const facts: Fact[] = [];
  const cast = new Cast(firmware);
  let refusedAnAction = false;
  const onEvent = (event: MachineEvent, machine: Machine): void => {
    refusedAnAction ||= event.kind === 'actionRefused';
    if (machine.idleTick !== 'no' || (event.kind === 'irqPend' && isRoutine(event))) return;
    if (event.kind === 'claim') cast.replace(event.task);
    for (const name of namesOf(event)) {
      const by = cast.task(machine, taskOnCpu(machine));
      const subject = event.kind === 'blockFor' ? by : subjectOf(event, machine, cast);
      const late = latenessAt(event, machine);
      facts.push({ event: name, subject, by, step: machine.steps + 1, cycle: machine.cpu.now, late });
    }
    if (facts.length > MAX_FACTS) throw tooLong;
  };
  const { machine } = simulate(firmware, scenario, { onEvent });
  return { facts, tasks: machine.tasks.map(({ id }) => cast.task(machine, id)!), machine, refusedAnAction };
}

/** A peripheral's interrupt that nothing holds off is told as it is entered. */
function isRoutine({ source, obstacle }: MachineEvent & { kind: 'irqPend' }): boolean {
  return source === 'hardware' && obstacle === null;
}

function taskOnCpu({ cpu }: Machine): number {
  return cpu.frames.findLast(({ routine }) => routine === 'poll' || routine === 'exception')?.task ?? NONE;
}

function latenessAt(event: MachineEvent, machine: Machine): number | null {
  if (event.kind !== 'dequeue' || event.ended) return null;
  const { dueAt } = machine.tasks[event.task].tally;
  return dueAt === NONE ? null : machine.cpu.now - dueAt;
}

function subjectOf(event: MachineEvent, machine: Machine, cast: Cast): Subject | null {
  if (event.kind === 'log') return { names: [event.text], task: NONE };
  if (event.kind === 'busy') return cast.task(machine, event.slots[0]);
  if ('irq' in event) return { names: [irqName(machine, event.irq)], task: NONE };
  return 'task' in event ? cast.task(machine, event.task) : null;
}

/** One subject for each life of a slot. A task gets its label after its claim, and earlier facts share it. */
class Cast {
  private readonly living = new Map<number, Subject>();

  constructor(private readonly firmware: Firmware) {}

  replace(task: number): void {
    this.living.delete(task);
  }

  task(machine: Machine, task: number): Subject | null {
    if (task === NONE) return null;
    const { name, bareName, label } = machine.tasks[task];
    const subject = this.living.get(task) ?? { names: [], task };
    this.living.set(task, subject);
    // A label cannot pass one task off as another.
    const isOwnLabel = label !== null && !this.firmware.pools.some((pool) => pool.name === poolOf(label));
    if (subject.names[0] !== (isOwnLabel ? label : name))
      subject.names = [...(isOwnLabel ? [label] : []), name, poolOf(name), bareName, poolOf(bareName)];
    return subject;
  }
}

function poolOf(slot: string): string {
  return slot.replace(/\[\d+\]$/, '');
}
