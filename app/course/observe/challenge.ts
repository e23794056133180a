import {
  build,
  defineMessages,
  durationInCycles,
  lineFinder,
  stopsTheBuild,
  type Firmware,
  type Injection,
  type Message,
  type Scenario,
} from '#engine';
import { LessonError, type Challenge } from '../format/lesson';
import type { Comparison, Expectation } from '../format/phrases';
import { measureCount, measureTiming } from './measure';
import { find, RESET, type Moment } from './place';
import type { Stage } from './stage';
import { storyOf, type Story } from './story';

/** What a student has done to a challenge's scenario. */
export interface Attempt {
  source: string;
  injections: Injection[];
}

export type Goal = Expectation | { kind: 'keep'; task: string };

export interface Check {
  goal: Goal;
  met: boolean;
  /** The count, or the time in seconds, that the run gave. */
  measured?: number;
  /** Where the run shows it. */
  moment?: Moment;
}

export interface Verdict {
  passed: boolean;
  /** Why the attempt could not be judged, or stopped short. */
  fault: { line: number | null; message: Message } | null;
  checks: Check[];
}

const messages = defineMessages({
  panicked: { en: 'The program panicked: {{message}}', zh: '程序 panic 了：{{message}}' },
  exited: { en: 'The program exited before its time was up.', zh: '程序在规定时间结束前就退出了。' },
  tooBusy: {
    en: 'The run has too many events to judge. Is something polled without end?',
    zh: '这次运行的事件太多，无法评判。是不是有任务在无休止地被 poll？',
  },
});

export function goalsOf({ expectations, keep }: Challenge): Goal[] {
  return [
    ...expectations.map(({ value }) => value),
    ...keep.map(({ value }): Goal => ({ kind: 'keep', task: value })),
  ];
}

/** Only what the challenge allows is taken from the attempt. The settings and all else stay the lesson's. */
export function scenarioFor({ means }: Challenge, { scenario }: Stage, attempt: Attempt): Scenario {
  if (means === 'code') return { ...scenario, source: attempt.source };
  return { ...scenario, injections: [...scenario.injections, ...attempt.injections] };
}

export function judge(challenge: Challenge, stage: Stage, attempt: Attempt): Verdict {
  const scenario = scenarioFor(challenge, stage, attempt);
  const { firmware, diagnostics } = build(scenario);
  if (!firmware) {
    const { span, message } = diagnostics.find(stopsTheBuild)!;
    return {
      passed: false,
      fault: { line: lineFinder(scenario.source)(span.start).line, message },
      checks: [],
    };
  }
  let story: Story;
  try {
    story = storyOf(firmware, scenario);
  } catch (error) {
    if (!(error instanceof LessonError)) throw error;
    return { passed: false, fault: { line: null, message: messages.tooBusy() }, checks: [] };
  }
  const checks = goalsOf(challenge).map((goal): Check => {
    if (goal.kind !== 'keep') return { goal, ...observe(story, goal) };
    const original = taskFunction(stage.firmware, stage.scenario.source, goal.task);
    return { goal, met: taskFunction(firmware, scenario.source, goal.task) === original };
  });
  const fault = faultOf(story);
  return { passed: !fault && checks.every(({ met }) => met), fault, checks };
}

function faultOf({ machine: { halt } }: Story): Verdict['fault'] {
  if (!halt) return null;
  if (halt.kind === 'exit') return { line: null, message: messages.exited() };
  return {
    line: halt.line,
    message: halt.kind === 'panic' ? messages.panicked({ message: halt.message }) : halt.message,
  };
}

function observe(story: Story, goal: Expectation): Omit<Check, 'goal'> {
  const { cpuHz } = story.machine.settings;
  if (goal.kind === 'count') {
    const counted = measureCount(story, goal.count, RESET);
    return counted
      ? { met: holds(counted.value, goal.comparison, goal.bound), measured: counted.value }
      : { met: false };
  }
  if (goal.kind === 'timing') {
    const timed = measureTiming(story, goal.timing, RESET);
    if (!timed) return { met: false };
    const met = holds(timed.value, goal.comparison, durationInCycles(goal.bound, cpuHz));
    return { met, measured: timed.value / cpuHz, moment: timed.moment };
  }
  const moment = find(story, goal.place) ?? undefined;
  if (goal.kind !== 'before') return { met: (moment !== undefined) === (goal.kind === 'happens'), moment };
  const other = find(story, goal.other) ?? undefined;
  if (!moment || !other) return { met: false };
  return moment.next < other.next ? { met: true, moment } : { met: false, moment: other };
}

function holds(value: number, comparison: Comparison, bound: number): boolean {
  return comparison.includes(value < bound ? '<' : value > bound ? '>' : '=');
}

/**
 * A task's function, without spaces and `//` comments. It is read from the line that the compiler gives, so a copy
 * that is not compiled does not count. Null unless there is exactly one such task.
 */
export function taskFunction({ pools }: Firmware, source: string, task: string): string | null {
  const namesakes = pools.filter(({ name }) => name === task);
  if (namesakes.length !== 1) return null;
  let text = '';
  for (const line of source.split('\n').slice(namesakes[0].line - 1)) {
    text += line.replace(/("(?:\\.|[^"\\])*")|\/\/.*|\s/g, '$1');
    if (text.includes('{') && text.split('{').length === text.split('}').length) break;
  }
  return text;
}
