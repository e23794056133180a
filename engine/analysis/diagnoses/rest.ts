import { stateOf, type Task } from '../../machine/executor/task';
import { copyMachine, type Machine } from '../../machine/machine';
import { pause } from '../../machine/cpu/halt';
import { run } from '../../machine/run';

const LONGEST_WAIT = { steps: 200_000, seconds: 2 };

function isAtRest({ cpu, tasks }: Machine): boolean {
  const waking = cpu.frames.some(({ routine }) => routine === 'wake_task' || routine === 'exception');
  return !waking && tasks.every(({ polling }) => polling === 0);
}

/**
 * A copy, run on to the next moment at which no poll or handler is under way. Only then is every waker in a value
 * that can be read. Null if no such moment comes.
 */
export function atRest(from: Machine): Machine | null {
  const machine = copyMachine(from);
  machine.onEvent = () => void (isAtRest(machine) && pause(machine));
  if (!isAtRest(machine))
    run(
      machine,
      machine.steps + LONGEST_WAIT.steps,
      machine.cpu.now + LONGEST_WAIT.seconds * machine.settings.cpuHz,
    );
  return isAtRest(machine) && !machine.halt ? machine : null;
}

export function hasTimer({ time }: Machine, task: Task): boolean {
  return time.queue.some((entry) => entry.task === task.id && entry.at !== Infinity);
}

export function waitsWithoutTimer(machine: Machine, task: Task): boolean {
  return stateOf(task) === 'waiting' && !hasTimer(machine, task);
}
