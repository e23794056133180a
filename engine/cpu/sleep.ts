import type { Machine } from '../machine/machine';
import { COSTS } from './costs';
import { call, type Cpu } from './cpu';
import type { Frame } from './frame';
import { obstacleTo } from './nvic';

export type SleepInstruction = 'wfe' | 'wfi';

export function callSleep(cpu: Cpu, instruction: SleepInstruction): void {
  call(cpu, 'sleep', instruction);
}

export function sev(cpu: Cpu): void {
  cpu.eventRegister = true;
}

export function wakeUp(cpu: Cpu): void {
  cpu.frames.pop();
  cpu.asleep = false;
  cpu.wakeUps++;
}

/** Whether there is a reason to be awake other than an interrupt that is taken. */
export function mustBeAwake(cpu: Cpu, frame: Frame): boolean {
  if (frame.at === 'wfe') return cpu.eventRegister;
  const { nvic } = cpu;
  return nvic.interrupts.some((interrupt) => interrupt.pending && obstacleTo(nvic, interrupt) === 'primask');
}

export function stepSleep(machine: Machine, frame: Frame): void {
  const { cpu } = machine;
  const instruction = frame.at as SleepInstruction;
  cpu.now += COSTS.sleep;
  if (!mustBeAwake(cpu, frame)) {
    cpu.asleep = true;
    machine.onEvent?.({ kind: 'sleep', instruction });
    return;
  }
  if (cpu.asleep) wakeUp(cpu);
  else cpu.frames.pop();
  if (instruction === 'wfe') cpu.eventRegister = false;
  machine.onEvent?.({ kind: 'stayAwake', instruction });
}
