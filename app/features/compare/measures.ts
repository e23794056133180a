import { build, profileOf, type Delay, type Occurrence, type Profile, type Usage } from '#engine';
import { PROGRAMS, type ProgramName } from './presets';

export interface Spread {
  least: number;
  mean: number;
  most: number;
}

export function spreadOf(delays: Delay[]): Spread {
  return delays.reduce(
    ({ least, mean, most }, { late }) => ({
      least: Math.min(least, late),
      mean: mean + late / delays.length,
      most: Math.max(most, late),
    }),
    { least: Infinity, mean: 0, most: 0 },
  );
}

/** What the CPU did between two of a profile's totals. Shares are of 1, and `asleep` leaves out `stopped`. */
export function usageBetween(
  from: Usage,
  to: Usage,
  cpuHz: number,
): { awake: number; asleep: number; stopped: number; wakeUpsASecond: number } {
  const cycles = Math.max(1, to.cycle - from.cycle);
  const stopped = (to.stopped - from.stopped) / cycles;
  const notAwake = (to.asleep - from.asleep) / cycles;
  return {
    awake: 1 - notAwake,
    asleep: notAwake - stopped,
    stopped,
    wakeUpsASecond: ((to.wakeUps - from.wakeUps) * cpuHz) / cycles,
  };
}

export function wholeUsage({ usage, cpuHz }: Profile): ReturnType<typeof usageBetween> {
  return usageBetween(usage[0], usage.at(-1)!, cpuHz);
}

/** The first place at which the lists do not all agree, or null. A list that has merely ended differs from none. */
export function firstDifference(lists: Occurrence[][]): number | null {
  for (let index = 0; ; index++) {
    const names = lists.flatMap((list) => list.at(index)?.name ?? []);
    if (names.length < 2) return null;
    if (names.some((name) => name !== names[0])) return index;
  }
}

/** Runs one of the lateness programs to its end, and reads the figures that its task has measured and logged. */
export function loggedLateness(name: ProgramName): { least: number; most: number } {
  const scenario = PROGRAMS[name];
  const [line] = profileOf(build(scenario).firmware!, scenario).lines;
  const [least, most] = line.name.match(/\d+/g)!.map(Number);
  return { least, most };
}
