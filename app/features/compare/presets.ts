import { readScenario, type Scenario, type Settings } from '#engine';

const FILES = import.meta.glob<string>('./programs/*.rs', { query: '?raw', import: 'default', eager: true });

function program(file: string, settings: Partial<Settings> = {}): Scenario {
  const scenario = readScenario(FILES[`./programs/${file}.rs`].replaceAll('\r\n', '\n'));
  return { ...scenario, settings: { ...scenario.settings, ...settings } };
}

/** What the ready-made comparisons put on their sides. Each has a name in `text.ts`. */
export const PROGRAMS = {
  sharedLoad: program('lateness', { features: ['shared', 'load'] }),
  interruptLoad: program('lateness', { features: ['load'] }),
  sharedIdle: program('lateness', { features: ['shared'] }),
  interruptIdle: program('lateness'),
  defaultScheduler: program('priorities'),
  priorityScheduler: program('priorities', { scheduler: 'priority', features: ['priority'] }),
  wfe: program('sleeper'),
  spin: program('sleeper', { platform: 'spin' }),
  stop: program('sleeper', { platform: 'stm32-low-power' }),
  superloop: program('superloop'),
  rtos: program('rtos'),
  rtic: program('rtic'),
  embassy: program('embassy'),
  stdThreads: program('std-threads'),
};

export type ProgramName = keyof typeof PROGRAMS;

export interface Preset {
  /** It has a name and an introduction in `text.ts`. */
  id: 'under-load' | 'without-load' | 'schedulers' | 'sleep' | 'four-styles';
  sides: ProgramName[];
  until: string;
  /** The task whose lateness is plotted first. */
  focus?: string;
}

export const PRESETS: Preset[] = [
  { id: 'under-load', sides: ['sharedLoad', 'interruptLoad'], until: '140ms', focus: 'high' },
  { id: 'without-load', sides: ['sharedIdle', 'interruptIdle'], until: '140ms', focus: 'high' },
  { id: 'schedulers', sides: ['defaultScheduler', 'priorityScheduler'], until: '200ms', focus: 'urgent' },
  { id: 'sleep', sides: ['wfe', 'spin', 'stop'], until: '5s', focus: 'sensor' },
  { id: 'four-styles', sides: ['superloop', 'rtos', 'rtic', 'embassy'], until: '500ms' },
];
