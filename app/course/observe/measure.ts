import type { Count, Timing } from '../format/phrases';
import { find, findAll, momentOf, type Moment } from './place';
import type { Story } from './story';

/** A count or a number of cycles, and the moment that shows it. */
export interface Measured {
  value: number;
  moment: Moment;
}

/** Null if the run does not reach the count's `until`. */
export function measureCount(story: Story, { pattern, until }: Count, from: Moment): Measured | null {
  const moment = find(story, until ?? [{ edge: 'end' }], from);
  return moment && { value: findAll(story, pattern, from, moment).length, moment };
}

/** Null if what is to be timed does not happen. */
export function measureTiming(story: Story, timing: Timing, from: Moment): Measured | null {
  if (timing.kind !== 'time')
    return (timing.kind === 'late' ? worstLateness : timeInPolls)(story, timing.task, from);
  const moment = find(story, timing.place, from);
  return moment && { value: moment.cycle, moment };
}

function worstLateness(story: Story, name: string, from: Moment): Measured | null {
  let worst: Measured | null = null;
  for (const index of findAll(story, { event: 'poll', name, by: null }, from)) {
    const { late } = story.facts[index];
    if (late !== null && late > (worst?.value ?? -1)) worst = { value: late, moment: momentOf(story, index) };
  }
  // A task that is still waiting for its turn at the end is late too.
  for (const { task, names } of story.tasks) {
    const { runQueued, ended, tally } = story.machine.tasks[task];
    const late = story.machine.cpu.now - tally.dueAt;
    if (names.includes(name) && runQueued && !ended && tally.dueAt >= 0 && late > (worst?.value ?? -1))
      worst = { value: late, moment: momentOf(story, story.facts.length - 1) };
  }
  return worst;
}

function timeInPolls(story: Story, name: string, from: Moment): Measured | null {
  let total: Measured | null = null;
  const began = new Map<number, number>();
  const events = (['poll', 'pending', 'ready'] as const).map((event) => ({ event, name, by: null }));
  for (const index of events.flatMap((pattern) => findAll(story, pattern, from)).sort((a, b) => a - b)) {
    const { event, subject, cycle } = story.facts[index];
    if (event === 'poll') began.set(subject!.task, cycle);
    else {
      const value: number = (total?.value ?? 0) + cycle - (began.get(subject!.task) ?? from.cycle);
      total = { value, moment: momentOf(story, index) };
    }
  }
  return total;
}
