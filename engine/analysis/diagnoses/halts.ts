import { currentContext } from '../../machine/cpu/exceptions';
import { NONE } from '../../machine/cpu/frame';
import { currentTask } from '../../machine/executor/poll';
import { positionOf } from '../../history/position';
import type { MachineEvent } from '../../machine/events';
import type { Machine } from '../../machine/machine';
import { irqName } from '../../machine/vectors';
import { namesOf, type Diagnosis } from './diagnosis';
import { messages } from './messages';
import type { Detector } from './polls';

/** Explains the panics that come from embassy's own rules. */
export class Halts implements Detector {
  /** The slots of the latest spawn that found none free. */
  private busy: number[] = [];

  constructor(private readonly machine: Machine) {}

  onEvent(event: MachineEvent): void {
    if (event.kind === 'busy') this.busy = event.slots;
  }

  finish(): Diagnosis[] {
    const { machine } = this;
    const { halt } = machine;
    if (halt?.kind !== 'panic' && halt?.kind !== 'fault') return [];
    // A program may well end at a breakpoint.
    if (halt.kind === 'fault' && halt.message.args.instruction === 'bkpt') return [];
    const tasks = [currentTask(machine.cpu)].filter((task) => task !== NONE);
    const found = { line: halt.line, tasks, position: positionOf(machine) };
    if (halt.kind !== 'panic') return [{ ...found, code: 'fault', message: halt.message, fix: null }];
    return [{ ...found, code: 'panic', ...this.explain(halt.message) }];
  }

  private explain(panic: string): Pick<Diagnosis, 'message' | 'fix'> {
    const { machine, busy } = this;
    if (busy.length > 0 && /\bBusy\b/.test(panic)) {
      const args = { panic, slots: namesOf(machine, busy) };
      return busy.some((task) => machine.tasks[task].ended)
        ? { message: messages.staleSlot(args), fix: messages.staleSlotFix() }
        : { message: messages.busy(args), fix: messages.busyFix() };
    }
    if (panic.startsWith('Found waker not created by the Embassy executor'))
      return { message: messages.foreignWaker({ panic }), fix: messages.foreignWakerFix() };
    if (panic.startsWith('ThreadModeMutex can only')) {
      const irq = irqName(machine, currentContext(machine.cpu));
      return { message: messages.threadModeMutex({ panic, irq }), fix: messages.threadModeMutexFix() };
    }
    return { message: messages.panic({ panic }), fix: null };
  }
}
