import { LessonError } from '../format/lesson';
import { messages } from '../format/messages';
import type { EventPattern, Leg, Place } from '../format/phrases';
import type { Fact, Story, Subject } from './story';
import { durationInCycles } from '../../history/duration';
import type { Run } from '../../history/run';

/** A place, found in one run. */
export interface Moment {
  /** Null for a set time, which may be in the middle of a sleep. */
  step: number | null;
  cycle: number;
  /** The index of the first fact that is still to come. */
  next: number;
}

export const RESET: Moment = { step: 0, cycle: 0, next: 0 };

export function momentOf({ facts }: Story, index: number): Moment {
  return index < 0 ? RESET : { step: facts[index].step, cycle: facts[index].cycle, next: index + 1 };
}

export function seekMoment(run: Pick<Run, 'seekStep' | 'seekCycle'>, { step, cycle }: Moment): void {
  if (step === null) run.seekCycle(cycle);
  else run.seekStep(step);
}

export function isCalled(subject: Subject | null, name: string): boolean {
  return subject?.names.includes(name) ?? false;
}

function matches(fact: Fact, { event, name, by, state }: EventPattern): boolean {
  return (
    fact.event === event &&
    (name === null || isCalled(fact.subject, name)) &&
    (by === null || isCalled(fact.by, by)) &&
    (!state || fact.state === state)
  );
}

/** The indexes of the facts that match, from one moment up to and including another. */
export function findAll({ facts }: Story, pattern: EventPattern, from: Moment, until?: Moment): number[] {
  const found: number[] = [];
  for (let index = from.next; index < (until?.next ?? facts.length); index++)
    if (matches(facts[index], pattern)) found.push(index);
  return found;
}

/** Null if the run does not get there. */
export function find(story: Story, place: Place, from = RESET): Moment | null {
  return place.reduce<Moment | null>((moment, leg) => moment && findLeg(story, leg, moment), from);
}

export function mustFind(story: Story, place: Place, from = RESET): Moment {
  const moment = find(story, place, from);
  if (moment) return moment;
  const reached = place.findIndex((_, index) => !find(story, place.slice(0, index + 1), from));
  throw new LessonError(messages.noSuchPlace({ place: spell(place[reached]) }));
}

function findLeg(story: Story, leg: Leg, from: Moment): Moment | null {
  const { facts, machine } = story;
  if ('edge' in leg) return leg.edge === 'start' ? from : momentOf(story, facts.length - 1);
  if ('event' in leg) {
    const index = findAll(story, leg, from).at(leg.nth - 1);
    return index === undefined ? null : momentOf(story, index);
  }
  const cycle = durationInCycles(leg.time, machine.settings.cpuHz);
  if (cycle < from.cycle || cycle > machine.cpu.now) return null;
  return { step: null, cycle, next: facts.findLastIndex((fact) => fact.cycle <= cycle) + 1 };
}

function spell(leg: Leg): string {
  if (!('event' in leg)) return 'time' in leg ? leg.time : leg.edge;
  return [
    leg.event,
    leg.name,
    leg.by && `by ${leg.by}`,
    leg.state && `while ${leg.state}`,
    leg.nth > 1 && `#${leg.nth}`,
  ]
    .filter(Boolean)
    .join(' ');
}
