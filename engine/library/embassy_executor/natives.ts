import { addExecutor, newThreadExecutor, startInterruptExecutor } from '../../machine/executor/executor';
import { callPoll } from '../../machine/executor/poll';
import { callRun } from '../../machine/executor/platforms/main-loop';
import { callOnePass } from '../../machine/executor/platforms/std';
import { addTaskStorage, claim, isFree, slotsOf } from '../../machine/executor/task';
import { callSpawn } from '../../machine/executor/spawn';
import { callWakeTask, callWakeTaskNoPend } from '../../machine/executor/wake';
import { messages, stop } from '../faults';
import type { Native } from '../natives';

/** A future's type is printed as `{async fn run}`, `{async block}` or the name of a struct. */
function nameOfFuture(type: string): string {
  return /^(?:\{async fn )?(\w+)/.exec(type)?.[1] ?? 'task';
}

export const natives: Record<string, Native> = {
  // Slots.
  claim_from_pool: (machine, call) => call.returnWord(claim(machine, slotsOf(machine, call.u32(0)))),
  claim_storage: (machine, call) => call.returnWord(claim(machine, [machine.tasks[call.u32(0)]])),
  add_storage(machine, call) {
    const name = machine.firmware.staticAt(call.u32(0)) ?? nameOfFuture(call.str(1));
    const place = call.i32(2);
    call.returnWord(addTaskStorage(machine, place < 0 ? name : `${name}[${place}]`).id);
  },
  is_free: ({ tasks }, call) => call.returnWord(isFree(tasks[call.u32(0)])),
  place_in_pool(machine, call) {
    const task = machine.tasks[call.u32(0)];
    call.returnWord(slotsOf(machine, task.pool).indexOf(task));
  },
  attach_future(machine, call) {
    const task = machine.tasks[call.u32(0)];
    task.header = call.u32(1);
    task.future = call.u32(2);
    task.futureType = call.u32(3);
    task.entries = { ...task.entries, poll: call.u32(4), drop: call.u32(5) };
    task.label = machine.firmware.labelOf(machine, task.id);
  },
  allow_respawn({ tasks }, call) {
    const task = tasks[call.u32(0)];
    task.entries = { ...task.entries, initializeAgain: call.u32(1) };
    task.respawnable = true;
  },

  // Spawns and wakes.
  spawn: ({ cpu }, call) => callSpawn(cpu, call.u32(0), call.u32(1)),
  wake: ({ cpu }, call) => callWakeTask(cpu, call.u32(0)),
  wake_no_pend: ({ cpu }, call) => callWakeTaskNoPend(cpu, call.u32(0)),
  executor_of: ({ tasks }, call) => call.returnWord(tasks[call.u32(0)].executor),

  // Executors.
  new_thread_executor: (machine, call) => call.returnWord(newThreadExecutor(machine)),
  new_interrupt_executor(machine, call) {
    const irq = call.u32(0);
    if (irq < machine.firmware.chip.interrupts.length) call.returnWord(addExecutor(machine, irq));
    else stop(machine, 'unsupported', messages.noSuchInterrupt({ irq }));
  },
  start_interrupt_executor: (machine, call) => call.returnWord(startInterruptExecutor(machine, call.u32(0))),
  run: ({ cpu }, call) => callRun(cpu, call.u32(0)),
  run_one_pass: ({ cpu }, call) => callOnePass(cpu, call.u32(0), call.u32(1) !== 0),
  poll: ({ cpu }, call) => callPoll(cpu, call.u32(0)),
  fault_not_started: (machine) => stop(machine, 'fault', messages.executorNotStarted()),

  // Metadata.
  is_main: ({ tasks }, call) => call.returnWord(tasks[call.u32(0)].bareName === 'main'),
  set_label({ tasks }, call) {
    tasks[call.u32(0)].label = call.str(1);
  },
  priority: ({ tasks }, call) => call.returnWord(tasks[call.u32(0)].priority),
  set_priority({ tasks }, call) {
    tasks[call.u32(0)].priority = call.u32(1);
  },
  deadline: ({ tasks }, call) => call.returnU64(tasks[call.u32(0)].deadline),
  set_deadline({ tasks }, call) {
    tasks[call.u32(0)].deadline = call.exactU64(1);
  },
};
