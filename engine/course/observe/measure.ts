import type { Count, Gap, Timing } from '../format/phrases';
import { find, findAll, momentOf, type Moment } from './place';
import type { Story } from './story';
import { cycleOfTick } from '../../machine/time/clock';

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
  if (timing.kind === 'cpu') return timeAwake(story, from);
  if (timing.kind !== 'time')
    return (timing.kind === 'late' ? worstLateness : timeInPolls)(story, timing.task, from);
  const moment = find(story, timing.place, from);
  return moment && { value: moment.cycle, moment };
}

/** Every gap. An event that is never followed by its `to` leaves one that is endless. */
export function measureGaps(story: Story, { from, to }: Gap, since: Moment): Measured[] {
  const ends = findAll(story, to ?? from, since);
  let next = 0;
  return findAll(story, from, since).flatMap((index) => {
    while (ends[next] <= index) next++;
    const moment = momentOf(story, index);
    if (next < ends.length) return { value: story.facts[ends[next]].cycle - moment.cycle, moment };
    return to ? { value: Infinity, moment } : [];
  });
}

function timeAwake(story: Story, from: Moment): Measured {
  const { now, cyclesAsleep } = story.machine.cpu;
  const last = from.next > 0 ? story.facts[from.next - 1] : { cycle: 0, asleep: 0 };
  const value = now - cyclesAsleep - (last.cycle - last.asleep);
  return { value, moment: momentOf(story, story.facts.length - 1) };
}

function worstLateness(story: Story, name: string, from: Moment): Measured | null {
  let worst: Measured | null = null;
  for (const index of findAll(story, { event: 'poll', name, by: null }, from)) {
    const { late } = story.facts[index];
    if (late !== null && late > (worst?.value ?? -1)) worst = { value: late, moment: momentOf(story, index) };
  }
  // A task that is still waiting at the end is late too: for its turn, or for a timer interrupt that is held off.
  const { machine } = story;
  for (const { task, names } of story.tasks) {
    const { runQueued, ended, tally } = machine.tasks[task];
    if (!names.includes(name) || ended) continue;
    const timers = machine.time.queue.filter((timer) => timer.task === task && timer.at !== Infinity);
    const due = timers.map(({ at }) => cycleOfTick(machine, at));
    const late = machine.cpu.now - Math.min(...due, runQueued && tally.dueAt >= 0 ? tally.dueAt : Infinity);
    if (late > (worst?.value ?? -1)) worst = { value: late, moment: momentOf(story, story.facts.length - 1) };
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
