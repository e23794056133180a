import { COSTS } from '../../machine/cpu/costs';
import { NONE } from '../../machine/cpu/frame';
import { currentTask } from '../../machine/executor/poll';
import type { Machine } from '../../machine/machine';
import { callBlockUntil } from '../../machine/time/block-for';
import { ticksNow } from '../../machine/time/clock';
import { callScheduleWake } from '../../machine/time-driver/driver';
import { hasStarted } from '../../machine/time/counter';
import { currentLine, messages, stop } from '../faults';
import type { Native, NativeCall } from '../natives';

const U64_MAX = 2n ** 64n - 1n;

function tickOf(call: NativeCall, argument: number): number {
  const tick = call.u64(argument);
  return tick > Number.MAX_SAFE_INTEGER && call.exactU64(argument) === U64_MAX ? Infinity : tick;
}

function noteUse(machine: Machine): void {
  const { time, cpu, steps } = machine;
  if (hasStarted(time) || time.earlyUse) return;
  time.earlyUse = { line: currentLine(machine), task: currentTask(cpu), step: steps + 1, cycle: cpu.now };
}

export const natives: Record<string, Native> = {
  read_clock(machine, call) {
    machine.cpu.now += COSTS.readClock;
    noteUse(machine);
    call.returnU64(ticksNow(machine));
  },
  read_clock_for_timer(machine, call) {
    machine.cpu.now += COSTS.readClock;
    noteUse(machine);
    const now = ticksNow(machine);
    const { cpu, settings, onTimer } = machine;
    onTimer?.(now + call.u64(0), cpu.now + Math.round((settings.cpuHz * call.u64(1)) / call.u64(2)));
    call.returnU64(now);
  },
  block_until: ({ cpu }, call) => callBlockUntil(cpu, tickOf(call, 0)),
  has_generic_queue: ({ settings }, call) => call.returnWord(settings.timerQueue === 'generic'),
  schedule_task(machine, call) {
    noteUse(machine);
    callScheduleWake(machine.cpu, call.u32(0), tickOf(call, 1));
  },
  schedule_nobody: ({ cpu }, call) => callScheduleWake(cpu, NONE, tickOf(call, 0)),
  refuse_foreign_waker: (machine) => stop(machine, 'unsupported', messages.foreignWaker()),
};
