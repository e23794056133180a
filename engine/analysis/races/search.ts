import { Cursor } from '../../history/cursor';
import { anchorAt } from '../../history/locate';
import type { Position } from '../../history/position';
import { Recording } from '../../history/recording';
import type { Scenario } from '../../history/scenario';
import { DEFAULT_UNTIL } from '../../history/simulate';
import type { Firmware } from '../../machine/firmware';
import type { Halt } from '../../machine/cpu/halt';
import { handledInterrupts, irqName } from '../../machine/vectors';
import { RACE_BOUND, timingsFor } from './timings';
import { runTrial, type Fate, type Trial } from './trial';

export type RaceOutcome =
  | { kind: 'halt'; halt: Halt }
  /** The task never goes on from that line, although it does with other timings. */
  | { kind: 'asleep'; task: string; line: number | null }
  /** `log` is what follows the interrupt, or null for a program that keeps running. */
  | { kind: 'fine'; log: string[] | null };

/** The timings that end alike, and the shortest run among them. */
export interface RaceGroup {
  outcome: RaceOutcome;
  timings: number;
  scenario: Scenario;
}

export interface RaceReport {
  timings: number;
  /** The cycle of the latest timing tried. */
  lastCycle: number;
  /** Those that are not `fine` come first. */
  groups: RaceGroup[];
}

/** Every timing gets a short trial. Only one that looks bad is run on, so that slow is not taken for never. */
const SHORT_STEPS = 3000;
const LONG_STEPS = 300_000;
const TAIL_SECONDS = 60;

interface Attempt {
  position: Position;
  fates: Fate[];
  /** By task: whether it had ended before the interrupt came. */
  endedBefore: boolean[];
  outcome: RaceOutcome;
}

/** The names of the interrupts that a search can fire. */
export function firableInterrupts(firmware: Firmware, scenario: Scenario): string[] {
  const { head } = new Recording(firmware, scenario);
  return handledInterrupts(head).map((irq) => irqName(head, irq));
}

/** Fires an interrupt once, at each moment where that could matter. Yields the share that is done, to be cancelled at will. */
export function* searchRaces(
  firmware: Firmware,
  scenario: Scenario,
  irq: string,
): Generator<number, RaceReport> {
  const recording = new Recording(firmware, { ...scenario, until: scenario.until ?? DEFAULT_UNTIL });
  recording.record(RACE_BOUND.steps);
  const { head } = recording;
  const timings = timingsFor(
    recording,
    handledInterrupts(head).find((number) => irqName(head, number) === irq)!,
  );
  const stopCycle = recording.end.cycle + TAIL_SECONDS * head.settings.cpuHz;
  if (timings.length === 0) return { timings: 0, lastCycle: 0, groups: [] };

  const cursor = Cursor.at(recording, timings[0]);
  const undisturbed = runTrial(cursor.machine, null, RACE_BOUND.steps + LONG_STEPS, stopCycle);
  const attempt = (from: Cursor, steps: number): Attempt => {
    const trial = runTrial(from.machine, irq, steps, stopCycle);
    const endedBefore = from.machine.tasks.map(({ ended }) => ended);
    return {
      position: from.position,
      fates: trial.fates,
      endedBefore,
      outcome: plainOutcome(trial, undisturbed),
    };
  };

  const attempts: Attempt[] = [];
  for (const position of timings) {
    cursor.runTo(position);
    attempts.push(attempt(cursor, SHORT_STEPS));
    yield attempts.length / (timings.length + 1);
  }

  const judge = sleepJudge(undisturbed, attempts);
  const verdicts = new Map<string, boolean>();
  for (const suspect of attempts) {
    const outcome = judge(suspect);
    if (!outcome) continue;
    const key = JSON.stringify(outcome);
    if (!verdicts.get(key))
      verdicts.set(key, judge(attempt(Cursor.at(recording, suspect.position), LONG_STEPS)) !== null);
    if (verdicts.get(key)) suspect.outcome = outcome;
    yield timings.length / (timings.length + 1);
  }
  return {
    timings: timings.length,
    lastCycle: timings.at(-1)!.cycle,
    groups: group(recording, scenario, irq, attempts),
  };
}

/** A panic that comes without the interrupt too is no race. */
function plainOutcome({ halt, log }: Trial, undisturbed: Trial): RaceOutcome {
  const isNew = halt && halt.kind !== 'exit' && JSON.stringify(halt) !== JSON.stringify(undisturbed.halt);
  if (isNew) return { kind: 'halt', halt };
  return { kind: 'fine', log };
}

/** Returns a test for an attempt that leaves a task asleep which other attempts let go on. */
function sleepJudge(undisturbed: Trial, attempts: Attempt[]): (attempt: Attempt) => RaceOutcome | null {
  const judges = undisturbed.fates.map((usual, task) => {
    const wentOn = ({ ended, lines }: Fate): boolean =>
      (ended && !usual.ended) || [...lines].some((line) => !usual.lines.has(line));
    const fates = attempts
      .filter(({ endedBefore }) => !endedBefore[task])
      .flatMap(({ fates }) => fates[task] ?? []);
    const canEnd = fates.some(({ ended }) => ended);
    const canGoOn = fates.some((fate) => wentOn(fate) || (!fate.asleep && !usual.asleep));
    const canRest = fates.some(({ asleep, stuck }) => asleep && !stuck);
    return (fate: Fate): boolean =>
      fate.asleep && (canEnd || (canGoOn && !wentOn(fate)) || (canRest && fate.stuck));
  });
  return ({ fates, outcome }) => {
    const task = judges.findIndex((isLeft, id) => fates[id] && isLeft(fates[id]));
    if (outcome.kind === 'halt' || task < 0) return null;
    return { kind: 'asleep', task: fates[task].name, line: fates[task].line };
  };
}

function group(recording: Recording, scenario: Scenario, irq: string, attempts: Attempt[]): RaceGroup[] {
  const groups = new Map<string, RaceGroup>();
  for (const { outcome, position } of attempts) {
    const key = JSON.stringify(outcome);
    if (!groups.has(key)) {
      const anchor = anchorAt(recording, position);
      const injections = [...scenario.injections, { anchor, action: { kind: 'fire' as const, irq } }];
      groups.set(key, {
        outcome,
        timings: 0,
        scenario: { ...scenario, injections, playhead: anchor },
      });
    }
    groups.get(key)!.timings++;
  }
  return [...groups.values()].sort(
    (a, b) => Number(a.outcome.kind === 'fine') - Number(b.outcome.kind === 'fine'),
  );
}
