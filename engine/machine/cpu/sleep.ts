import type { Machine } from '../machine';
import { COSTS } from './costs';
import { call, type Cpu } from './cpu';
import type { Frame } from './frame';
import { obstacleTo } from './nvic';

/**
 * How the CPU waits for an interrupt. With `spin` it goes round an empty loop, and saves no power.
 * `onExit` is no instruction, but SLEEPONEXIT.
 */
export type SleepInstruction = 'wfe' | 'wfi' | 'onExit' | 'sleep' | 'condvar' | 'eventLoop' | 'spin';
export type SleepDepth = 'sleep' | 'stop1' | 'stop2';

export function callSleep(cpu: Cpu, instruction: SleepInstruction): void {
  call(cpu, 'sleep', instruction);
}

/** Sleeps in the current step, leaving no gap for an interrupt. */
export function fallAsleep(machine: Machine, instruction: SleepInstruction): void {
  stepSleep(machine, call(machine.cpu, 'sleep', instruction));
}

export function isSpinning(cpu: Cpu): boolean {
  return cpu.asleep && cpu.frames[cpu.frames.length - 1].at === 'spin';
}

export function sev(cpu: Cpu): void {
  cpu.eventRegister = true;
}

export function wakeUp(cpu: Cpu): void {
  if (!isSpinning(cpu)) cpu.wakeUps++;
  cpu.frames.pop();
  cpu.asleep = false;
}

/** Whether there is a reason to be awake other than an interrupt that is taken. */
export function mustBeAwake({ cpu, settings }: Machine, frame: Frame): boolean {
  if (frame.at === 'wfe') return cpu.eventRegister && settings.sleepGuard;
  const { nvic } = cpu;
  return nvic.interrupts.some((interrupt) => interrupt.pending && obstacleTo(nvic, interrupt) === 'primask');
}

export function stepSleep(machine: Machine, frame: Frame): void {
  const { cpu } = machine;
  const instruction = frame.at as SleepInstruction;
  cpu.now += COSTS.sleep;
  if (!mustBeAwake(machine, frame)) {
    cpu.asleep = true;
    machine.onEvent?.({ kind: 'sleep', instruction });
    return;
  }
  if (cpu.asleep) wakeUp(cpu);
  else cpu.frames.pop();
  if (instruction === 'wfe') cpu.eventRegister = false;
  machine.onEvent?.({ kind: 'stayAwake', instruction });
}
