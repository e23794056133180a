/**
 * The two routines of a time driver: `Driver::schedule_wake` of embassy-time-driver, and the handler of the timer's
 * interrupt. Each HAL has its own, such as embassy-nrf's `time_driver.rs`. Both mask interrupts from their first step
 * to their last, and each label begins a step.
 *
 *   schedule_wake
 *   start:     if the generic queue is full, wake its last entry early, and go on at `register`
 *   register:  note the deadline; if the task's entry has changed, scan the queue (SysTick leaves that to its tick)
 *   scanned:   set the alarm for the next deadline; if that has passed meanwhile, scan again
 *
 *   time_interrupt
 *   start:     count a SysTick; on a tick or an alarm, scan the queue
 *   scanned:   as above
 */
import { COSTS } from '../cpu/costs';
import { enterCriticalSection, leaveCriticalSection, type Cpu, type CriticalSection } from '../cpu/cpu';
import { NONE } from '../cpu/frame';
import { callWakeTask } from '../executor/wake';
import type { Machine } from '../machine';
import { kernelDeadline } from '../threads/kernel';
import { tickKernel } from '../threads/scheduler';
import { cycleOfTick, ticksNow } from '../time/clock';
import { hasStarted, setAlarm } from '../time/counter';
import { callNextExpiration, evictFor, register } from './timer-queue';

export interface ScheduleWakeFrame extends CriticalSection {
  readonly routine: 'schedule_wake';
  at: 'start' | 'register' | 'scanned';
  readonly task: number;
  /** A tick. */
  readonly deadline: number;
}

export interface TimeInterruptFrame extends CriticalSection {
  readonly routine: 'time_interrupt';
  at: 'start' | 'scanned';
}

type DriverFrame = ScheduleWakeFrame | TimeInterruptFrame;

/** Whether the driver's handler, entered now, would find nothing due. */
export function nothingIsDue(machine: Machine): boolean {
  const { time, settings } = machine;
  if (settings.timeDriver !== 'systick') return !time.alarmFired;
  const tick = time.sysTicks + 1;
  return time.queue.every((entry) => entry.at > tick) && kernelDeadline(machine.kernel) > tick;
}

/** What a Timer's poll calls. */
export function callScheduleWake(cpu: Cpu, task: number, deadline: number): void {
  cpu.frames.push({ routine: 'schedule_wake', at: 'start', task, deadline, wasMasked: false });
}

export function callTimeInterrupt(cpu: Cpu): void {
  cpu.frames.push({ routine: 'time_interrupt', at: 'start', wasMasked: false });
}

export function stepScheduleWake(machine: Machine, frame: ScheduleWakeFrame): void {
  if (frame.at === 'scanned') return afterScan(machine, frame);
  const { cpu } = machine;
  if (frame.at === 'start') enterCriticalSection(cpu, frame);
  cpu.now += COSTS.scheduleWake;

  const evicted = evictFor(machine, frame.task);
  if (evicted && evicted.task !== NONE) {
    frame.at = 'register';
    return callWakeTask(cpu, evicted.task);
  }
  const outcome = register(machine, frame.task, frame.deadline);
  // The alarm driver scans at once, so a Timer that has already expired wakes its own task.
  if (outcome !== 'kept' && machine.settings.timeDriver !== 'systick') scan(machine, frame);
  else finish(cpu, frame);
  machine.onEvent?.({ kind: 'timerSet', task: frame.task, at: frame.deadline, outcome });
}

export function stepTimeInterrupt(machine: Machine, frame: TimeInterruptFrame): void {
  if (frame.at === 'scanned') return afterScan(machine, frame);
  const { cpu, time } = machine;
  enterCriticalSection(cpu, frame);
  cpu.now += COSTS.timeInterrupt;
  const ticking = machine.settings.timeDriver === 'systick';
  if (ticking) time.sysTicks++;
  if (ticking || time.alarmFired) scan(machine, frame);
  else finish(cpu, frame);
}

function scan(machine: Machine, frame: DriverFrame): void {
  frame.at = 'scanned';
  callNextExpiration(machine);
  if (machine.kernel) tickKernel(machine, machine.kernel);
}

/** If the next deadline passed during the scan, no alarm would ring for it: scan again. */
function afterScan(machine: Machine, frame: DriverFrame): void {
  const { cpu, time } = machine;
  if (machine.settings.timeDriver !== 'systick') {
    cpu.now += COSTS.setAlarm;
    const next = Math.min(time.nextExpiration, kernelDeadline(machine.kernel));
    const { leastTicks } = machine.firmware.target.timer;
    const now = ticksNow(machine);
    // An alarm may come a tick late. For a deadline nearer than that allows, the driver spins.
    const spins = next > now && next < now + leastTicks - 1 && hasStarted(time);
    if (spins) cpu.now = cycleOfTick(machine, next);
    if (spins || next <= now) return scan(machine, frame);
    setAlarm(machine, Math.max(next, now + leastTicks));
  }
  finish(cpu, frame);
}

function finish(cpu: Cpu, frame: DriverFrame): void {
  leaveCriticalSection(cpu, frame);
  cpu.frames.pop();
}
