import { NONE } from '../cpu/frame';
import type { Lane } from '../history/lane';
import type { Scenario } from '../history/scenario';
import { simulate, type Simulation } from '../history/simulate';
import { Timeline } from '../history/timeline';
import type { Firmware } from '../machine/firmware';
import type { Machine } from '../machine/machine';
import { irqName } from '../machine/vectors';
import { renderMessage, type Message } from '../text/message';

/** Takes the text piece by piece, since a long run's is too large for one string. */
export type Write = (text: string) => void;

const FORMAT_VERSION = 1;

/** Writes the items of a JSON array, one a line. */
function arrayWriter(
  write: Write,
): (item: object, replacer?: (key: string, value: unknown) => unknown) => void {
  let separator = '\n';
  return (item, replacer) => {
    write(separator + JSON.stringify(item, replacer));
    separator = ',\n';
  };
}

/** Every event of a run, with tasks and interrupts by name. A deadline of `u64::MAX` is null. */
export function exportJson(firmware: Firmware, scenario: Scenario, write: Write): Simulation {
  write(`{"format":"embassy-playground-run","version":${FORMAT_VERSION},"events":[`);
  const add = arrayWriter(write);
  const simulation = simulate(firmware, scenario, {
    onEvent: (event, machine) =>
      add({ cycle: machine.cpu.now, ...event }, (key, value) => named(machine, key, value)),
  });
  const { settings, tasks, cpu } = simulation.machine;
  const counts = tasks.map(({ name, tally }) => ({
    name,
    new: tally.new,
    ready: tally.ready,
    exec: tally.exec,
    end: tally.end,
  }));
  write(
    `\n],"settings":${JSON.stringify(settings)},"cycles":${cpu.now},"tasks":${JSON.stringify(counts)}}\n`,
  );
  return simulation;
}

function named(machine: Machine, key: string, value: unknown): unknown {
  const taskName = (id: number): string | null => machine.tasks[id]?.name ?? null;
  if (key === 'batch' || key === 'slots') return (value as number[]).map(taskName);
  if (key === 'message' && typeof value === 'object') return renderMessage(value as Message);
  if (typeof value !== 'number') return value;
  if (key === 'task') return taskName(value);
  return key === 'irq' || key === 'context' ? irqName(machine, value) : value;
}

const CPU = 1;
const TASKS = 2;
const LOG = 3;

/** Chrome's trace event format, which ui.perfetto.dev opens: a track for each context, each task and the log. */
export function exportPerfetto(firmware: Firmware, scenario: Scenario, write: Write): Simulation {
  const microseconds = (cycles: number): number => (cycles * 1e6) / scenario.settings.cpuHz;
  write('{"displayTimeUnit":"ns","traceEvents":[');
  const add = arrayWriter(write);
  for (const [pid, name] of [
    [CPU, 'CPU'],
    [TASKS, 'Tasks'],
    [LOG, 'Log'],
  ] as const) {
    add({ ph: 'M', name: 'process_name', pid, args: { name } });
  }

  const timeline = new Timeline();
  const simulation = simulate(firmware, scenario, {
    onEvent(event, machine) {
      timeline.add(machine, event);
      if (event.kind === 'log')
        add({ ph: 'i', s: 't', name: event.text, pid: LOG, tid: 0, ts: microseconds(machine.cpu.now) });
    },
  });

  const { machine } = simulation;
  let tid = 0;
  const addLane = (pid: number, name: string, lane: Lane | undefined): void => {
    add({ ph: 'M', name: 'thread_name', pid, tid: ++tid, args: { name } });
    for (const { from, to, activity, task } of lane?.stretches(0, machine.cpu.now, 0) ?? []) {
      const label = activity === 'running' && task !== NONE ? machine.tasks[task].name : activity;
      add({ ph: 'X', name: label, pid, tid, ts: microseconds(from), dur: microseconds(to - from) });
    }
  };
  for (const [irq, lane] of timeline.contexts) addLane(CPU, irqName(machine, irq), lane);
  // The main thread's lane is thread mode's.
  for (const { id, name } of machine.kernel?.threads.slice(1) ?? [])
    addLane(CPU, name, timeline.threadLane(id));
  for (const task of machine.tasks) addLane(TASKS, task.name, timeline.tasks[task.id]);
  write('\n]}\n');
  return simulation;
}
