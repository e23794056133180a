import { NONE } from '../../machine/cpu/frame';
import { currentTask } from '../../machine/executor/poll';
import { stateOf } from '../../machine/executor/task';
import { act } from '../../machine/actions';
import { copyMachine, type Machine } from '../../machine/machine';
import { pause, type Halt } from '../../machine/cpu/halt';
import { isSettled, run } from '../../machine/run';

/** What became of one task in a trial. */
export interface Fate {
  name: string;
  ended: boolean;
  /** Waiting with no timer, and not polled for the later half of the trial. */
  asleep: boolean;
  /** Asleep, although a poll would let it go on. */
  stuck: boolean;
  line: number | null;
  /** The lines that it ran in the trial. */
  lines: Set<number>;
}

export interface Trial {
  halt: Halt | null;
  /** Null for a program that keeps running. */
  log: string[] | null;
  fates: Fate[];
}

const SLICE = 256;
const PROBE_STEPS = 2000;

/** Runs a copy of the machine on for so many steps or until a cycle, firing an interrupt first if one is named. */
export function runTrial(from: Machine, irq: string | null, steps: number, stopCycle: number): Trial {
  const machine = copyMachine(from);
  const log: string[] = [];
  const linesRun: Set<number>[] = [];
  const polledAt: number[] = [];
  machine.onLine = (line) => {
    const task = currentTask(machine.cpu);
    if (task !== NONE) (linesRun[task] ??= new Set()).add(line);
  };
  machine.onPoll = (task) => (polledAt[task] = machine.steps);
  machine.onOutput = (output) => output.kind === 'log' && log.push(output.text);

  if (irq !== null) act(machine, { kind: 'fire', irq });
  const stopStep = machine.steps + steps;
  do run(machine, Math.min(stopStep, machine.steps + SLICE), stopCycle);
  while (!machine.halt && !isSettled(machine) && machine.steps < stopStep && machine.cpu.now < stopCycle);

  const quietSince = isSettled(machine) ? Infinity : (from.steps + machine.steps) / 2;
  const fates = machine.tasks.map((task) => {
    const lines = linesRun[task.id] ?? new Set();
    const hasTimer = machine.time.queue.some((entry) => entry.task === task.id && entry.at !== Infinity);
    const asleep =
      !machine.halt && stateOf(task) === 'waiting' && !hasTimer && (polledAt[task.id] ?? 0) < quietSince;
    const line = asleep ? (machine.firmware.locateTask(machine, task.id)?.line ?? null) : null;
    return {
      name: task.name,
      ended: task.ended,
      asleep,
      stuck: asleep && wouldGoOn(machine, task.id),
      line,
      lines,
    };
  });
  const over = machine.halt !== null || isSettled(machine);
  machine.firmware.discardGuest(machine);
  return { halt: machine.halt, log: over ? log : null, fates };
}

/** A future that has nothing to do takes the same path at every poll, so two polls in a row tell. */
function wouldGoOn(from: Machine, task: number): boolean {
  const machine = copyMachine(from);
  const probe = (): string => {
    const path: (number | string)[] = [];
    machine.onLine = (line) => currentTask(machine.cpu) === task && path.push(line);
    machine.onEvent = (event) => {
      if ((event.kind !== 'pending' && event.kind !== 'ready') || event.task !== task) return;
      path.push(event.kind);
      pause(machine);
    };
    act(machine, { kind: 'wake', task: machine.tasks[task].name });
    run(machine, machine.steps + PROBE_STEPS, machine.cpu.now + machine.settings.cpuHz);
    return path.join();
  };
  const differs = probe() !== probe();
  machine.firmware.discardGuest(machine);
  return differs;
}
