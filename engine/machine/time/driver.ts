import { COSTS } from '../cpu/costs';
import { call, enterCriticalSection, leaveCriticalSection, type Cpu } from '../cpu/cpu';
import { pendInterrupt } from '../cpu/exceptions';
import { NONE, type Frame } from '../cpu/frame';
import { interruptOf, SYSTICK } from '../cpu/nvic';
import { callWakeTask } from '../executor/wake';
import type { Firmware } from '../firmware';
import type { Machine } from '../machine';
import { kernelDeadline } from '../threads/kernel';
import { tickKernel } from '../threads/scheduler';
import { cycleOfTick, sysTickPeriod, ticksNow } from './clock';
import { callNextExpiration, evictFor, register, type TimerEntry } from './timer-queue';

/** The time driver and its queue. The alarm driver interrupts at the next deadline, SysTick at every tick. */
export interface Time {
  /** The interrupt of the alarm driver. */
  readonly alarmIrq: number;
  /** The cycle at which the counter began to count. Infinity until it has. */
  startedAt: number;
  /** Where the program first used the driver before that, if it did. */
  earlyUse: { line: number | null; task: number; step: number; cycle: number } | null;
  queue: TimerEntry[];
  /** The scan's two locals. A scan runs in a critical section, so there is one at a time. */
  scanTick: number;
  nextExpiration: number;

  /** The tick that the alarm is set for, and whether the counter has reached it. */
  alarm: number;
  alarmFired: boolean;
  sysTicks: number;
  /** Ticks that came while the one before was still pending. */
  lostSysTicks: number;
  /** The cycle of the next tick or counter overflow. */
  periodicAt: number;
  /** The cycle of the next interrupt of either kind. */
  interruptAt: number;
}

export function createTime({ chip, target }: Firmware): Time {
  return {
    alarmIrq: Math.max(0, chip.interrupts.indexOf(target.timer.interrupt)),
    startedAt: Infinity,
    earlyUse: null,
    queue: [],
    scanTick: 0,
    nextExpiration: Infinity,
    alarm: Infinity,
    alarmFired: false,
    sysTicks: 0,
    lostSysTicks: 0,
    periodicAt: Infinity,
    interruptAt: Infinity,
  };
}

export function copyTime(time: Time): Time {
  return { ...time, queue: time.queue.slice() };
}

export function timeIrq({ settings, time }: Machine): number {
  return settings.timeDriver === 'systick' ? SYSTICK : time.alarmIrq;
}

/** At reset, or in the HAL's `init`. */
export function startTimeDriver(machine: Machine): void {
  const { cpu, time, firmware } = machine;
  const { earlyAlarm, overflowTicks } = firmware.target.timer;
  interruptOf(cpu.nvic, timeIrq(machine)).enabled = true;
  time.startedAt = cpu.now;
  time.periodicAt = cpu.now + period(machine);
  if (earlyAlarm === 'lost') time.alarm = Infinity;
  // The compare register is back at zero, which the counter meets when it wraps.
  if (earlyAlarm === 'ringsAtWrap')
    time.alarm = Math.ceil(time.alarm / (2 * overflowTicks)) * 2 * overflowTicks;
  arm(machine);
}

export function hasStarted({ startedAt }: Time): boolean {
  return startedAt !== Infinity;
}

/** In a STOP mode the counter stands still, and the RTC interrupts in its place after so many cycles. */
export function pauseTime(machine: Machine, cycles: number): void {
  if (hasStarted(machine.time)) machine.time.periodicAt = machine.cpu.now + cycles;
  arm(machine);
}

export function resumeTime(machine: Machine): void {
  const { cpu, time } = machine;
  const periods = Math.floor((cpu.now - time.startedAt) / period(machine)) + 1;
  if (hasStarted(time)) time.periodicAt = time.startedAt + periods * period(machine);
  arm(machine);
}

function period(machine: Machine): number {
  if (machine.settings.timeDriver === 'systick') return sysTickPeriod(machine);
  return cycleOfTick(machine, machine.firmware.target.timer.overflowTicks) - machine.time.startedAt;
}

function arm(machine: Machine): void {
  const { time } = machine;
  const waiting = !time.alarmFired && time.alarm !== Infinity;
  time.interruptAt = waiting ? Math.min(time.periodicAt, cycleOfTick(machine, time.alarm)) : time.periodicAt;
}

/** For a deadline that is not in the queue. A handler that is about to run sets the alarm itself. */
export function ringNoLaterThan(machine: Machine, tick: number): void {
  const { time, settings } = machine;
  if (settings.timeDriver === 'systick' || time.alarmFired || time.alarm <= tick) return;
  time.alarm = tick;
  arm(machine);
}

/** The hardware's side: the counter has reached `time.interruptAt`. */
export function fireTimer(machine: Machine): void {
  const { time } = machine;
  const irq = timeIrq(machine);
  if (irq === SYSTICK && interruptOf(machine.cpu.nvic, irq).pending) time.lostSysTicks++;
  if (time.interruptAt === time.periodicAt) time.periodicAt += period(machine);
  else time.alarmFired = true;
  arm(machine);
  pendInterrupt(machine, irq, 'hardware');
}

/** Whether the driver's handler, entered now, would find nothing due. */
export function nothingIsDue(machine: Machine): boolean {
  const { time, settings } = machine;
  if (settings.timeDriver !== 'systick') return !time.alarmFired;
  const tick = time.sysTicks + 1;
  return time.queue.every((entry) => entry.at > tick) && kernelDeadline(machine.kernel) > tick;
}

/** What a Timer's poll calls. */
export function callScheduleWake(cpu: Cpu, task: number, at: number): void {
  call(cpu, 'schedule_wake', 'start', task, NONE, at);
}

export function callTimeInterrupt(cpu: Cpu): void {
  call(cpu, 'time_interrupt', 'start');
}

export function stepScheduleWake(machine: Machine, frame: Frame): void {
  if (frame.at === 'scanned') return setAlarm(machine, frame);
  const { cpu } = machine;
  if (frame.at === 'start') enterCriticalSection(cpu, frame);
  cpu.now += COSTS.scheduleWake;

  const evicted = evictFor(machine, frame.task);
  if (evicted && evicted.task !== NONE) {
    frame.at = 'register';
    return callWakeTask(cpu, evicted.task);
  }
  const outcome = register(machine, frame.task, frame.value);
  // The alarm driver scans at once, so a Timer that has already expired wakes its own task.
  if (outcome !== 'kept' && machine.settings.timeDriver !== 'systick') scan(machine, frame);
  else finish(cpu, frame);
  machine.onEvent?.({ kind: 'timerSet', task: frame.task, at: frame.value, outcome });
}

export function stepTimeInterrupt(machine: Machine, frame: Frame): void {
  if (frame.at === 'scanned') return setAlarm(machine, frame);
  const { cpu, time } = machine;
  enterCriticalSection(cpu, frame);
  cpu.now += COSTS.timeInterrupt;
  const ticking = machine.settings.timeDriver === 'systick';
  if (ticking) time.sysTicks++;
  if (ticking || time.alarmFired) scan(machine, frame);
  else finish(cpu, frame);
}

function scan(machine: Machine, frame: Frame): void {
  frame.at = 'scanned';
  callNextExpiration(machine);
  if (machine.kernel) tickKernel(machine, machine.kernel);
}

/** If the next deadline passed during the scan, no alarm would ring for it: scan again. */
function setAlarm(machine: Machine, frame: Frame): void {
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
    time.alarm = Math.max(next, now + leastTicks);
    time.alarmFired = false;
    arm(machine);
  }
  finish(cpu, frame);
}

function finish(cpu: Cpu, frame: Frame): void {
  leaveCriticalSection(cpu, frame);
  cpu.frames.pop();
}
