import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lifecycleEdges } from '../machine/executor/lifecycle';
import { lawKeeper } from '../testing/invariants';
import { built, caseFile, outcomeOf, startRun, stepUntil } from '../testing/programs';
import { simulate } from './simulate';

const SMALL = `
#![no_std]
#![no_main]
use embassy_executor::{Executor, InterruptExecutor};
use embassy_futures::yield_now;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex, signal::Signal};
use embassy_time::Timer;
use static_cell::StaticCell;

static HIGH: InterruptExecutor = InterruptExecutor::new();
static LOW: StaticCell<Executor> = StaticCell::new();
static GO: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[interrupt]
unsafe fn UART4() { unsafe { HIGH.on_interrupt() } }
#[interrupt]
fn UART5() { GO.signal(()) }

#[embassy_executor::task]
async fn high() { GO.wait().await }
#[embassy_executor::task(pool_size = 2)]
async fn worker(ms: u64) {
    yield_now().await;
    Timer::after_millis(ms).await;
    GO.signal(());
}

#[cortex_m_rt::entry]
fn main() -> ! {
    embassy_stm32::init(Default::default());
    interrupt::UART4.set_priority(Priority::P6);
    interrupt::UART5.set_priority(Priority::P3);
    unsafe { interrupt::UART5.enable() };
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    LOW.init(Executor::new()).run(|spawner| {
        spawner.spawn(worker(1).unwrap());
        spawner.spawn(worker(1).unwrap());
    })
}`;

const wake = (task) => ({ kind: 'wake', task });

function actionsOn(view) {
  return [
    ...view.tasks.flatMap(({ name }) => [wake(name), { kind: 'spawn', task: name }]),
    ...view.interrupts
      .filter(({ hasHandler }) => hasHandler)
      .map(({ name }) => ({ kind: 'fire', irq: name })),
  ];
}

function recorded(program) {
  const run = startRun(program);
  run.recording.record(Infinity);
  return run;
}

describe('the laws of the executor hold', () => {
  test.each([{}, { compareAndSwap: false, scheduler: 'priority', platform: 'stm32-low-power' }])(
    'with each action at each step of a small program, under %o',
    (settings) => {
      const program = built(SMALL, settings, { until: '10ms' });
      const run = recorded(program);
      const edges = new Set();
      for (let step = 0; step <= run.recording.end.step; step++) {
        run.seekStep(step);
        const anchor = run.anchor();
        for (const action of actionsOn(run.view())) {
          const scenario = { ...program.scenario, injections: [{ anchor, action }] };
          const { unplaced, machine } = simulate(program.firmware, scenario, { onEvent: lawKeeper(edges) });
          expect(unplaced).toEqual([]);
          const workers = machine.tasks.filter(({ name }) => name.startsWith('worker'));
          expect(workers.every(({ ended }) => ended || machine.halt)).toBe(true);
          // Spawning by hand can take the slot that the program was about to use.
          expect(machine.halt?.message ?? 'Busy').toContain('Busy');
        }
      }
      expect(edges).toEqual(new Set(lifecycleEdges().map(({ from, event, to }) => `${from} ${event} ${to}`)));
    },
  );

  const larger = [
    'preemption',
    'three-wakes',
    'stale-waker',
    'two-tickers',
    'interrupt-mid-poll',
    'batch-order',
  ];
  test.each(larger)('with actions at random in %s, and every run can be replayed', (name) => {
    const choices = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 6 });
    const programs = ['alarm', 'systick'].map((timeDriver) =>
      built(caseFile(`${name}.rs`), { timeDriver }, { until: '200ms' }),
    );
    fc.assert(
      fc.property(fc.constantFrom(...programs), choices, (program, picks) => {
        let run = recorded(program);
        for (const [where, what] of picks) {
          if (what % 3 === 0) run.seekCycle(where % run.recording.horizon);
          else run.seekStep(where % Math.min(run.recording.end.step, 600));
          if (run.machine.halt) continue;
          const { position } = run;
          const actions = actionsOn(run.view());
          run = run.inject(actions[what % actions.length]);
          const placed = run.recording.placed.find(
            ({ index }) => index === run.scenario.injections.length - 1,
          );
          expect(Math.abs(placed.cycle - position.cycle)).toBeLessThan(2000);
          run.recording.record(Infinity);
        }
        const { machine } = simulate(run.firmware, run.scenario, { onEvent: lawKeeper() });
        run.seek({ step: machine.steps, cycle: machine.cpu.now });
        expect(run.machine.tasks).toEqual(machine.tasks);
        expect(run.machine.cpu).toEqual(machine.cpu);
      }),
      { seed: 7, numRuns: 15 },
    );
  });
});

describe('by hand', () => {
  const asleep = (source = caseFile('two-tickers.rs')) => {
    const run = startRun(built(source));
    stepUntil(run, (event) => event.kind === 'sleep');
    return run;
  };
  const pollsOf = (run, task) => outcomeOf(run).polls.filter((name) => name === task).length;

  test('three wakes in a row cost one poll, and any of them can be removed', () => {
    const before = asleep();
    const run = before.inject(wake('main')).inject(wake('main')).inject(wake('main'));
    const wakes = run.view().recent.filter(({ event }) => event.kind === 'wake' && event.cause.by === 'hand');
    expect(wakes.map(({ event }) => event.already)).toEqual([false, true, true]);
    expect(pollsOf(run, 'main')).toBe(pollsOf(before, 'main') + 1);

    const without = run.removeInjection(0);
    without.recording.record(Infinity);
    expect(without.recording.unplaced).toEqual([]);
    expect(pollsOf(without, 'main')).toBe(pollsOf(before, 'main') + 1);
  });

  test('a wake splits a sleep at the very cycle, and an unexpired Timer goes on waiting', () => {
    const before = asleep();
    before.seekCycle(123_456);
    const run = before.inject(wake('ticker[0]'));
    expect(run.recording.placed[0].cycle).toBe(123_456);
    expect(outcomeOf(run).log.join('\n') + '\n').toBe(caseFile('two-tickers.log'));
  });

  test('a wake waits for the end of a critical section', () => {
    const before = startRun(built(caseFile('interrupt-mid-poll.rs')));
    stepUntil(before, (event) => event.kind === 'log' && event.text === 'low sent 1');
    stepUntil(before, (event, machine) => event.kind === 'wake' && machine.cpu.nvic.primask);
    const run = before.inject(wake('low'));
    expect(run.view().recent.at(-1).event).toMatchObject({ kind: 'irqPend', obstacle: 'primask' });
    stepUntil(run, (event) => event.kind === 'wake' && event.cause.by === 'hand');
    expect(run.view().primask).toBe(false);
  });

  test('an ended task goes Stale when woken, is Busy until polled, and then spawns with its last arguments', () => {
    const before = asleep();
    stepUntil(before, (event) => event.kind === 'log' && event.text.startsWith('task 2 tick 2'));
    stepUntil(before, (event) => event.kind === 'sleep');
    const spawn = { kind: 'spawn', task: 'ticker[1]' };
    const stale = before.inject(wake('ticker[0]')).inject(wake('ticker[1]'));
    expect(stale.view().tasks.filter(({ state }) => state === 'stale')).toHaveLength(2);
    expect(stale.inject(spawn).view().recent.at(-1).event.kind).toBe('busy');
    expect(outcomeOf(before.inject(spawn)).log).toContain('task 2 tick 0 at 600 ms');
  });

  test('a slot that was never spawned cannot be woken', () => {
    const run = startRun(built(caseFile('two-tickers.rs'))).inject(wake('ticker[0]'));
    expect(run.view().recent.at(-1).event).toMatchObject({ kind: 'actionRefused', reason: 'neverSpawned' });
  });

  test('an interrupt that pushes between the halves of a push makes the CAS fail, and nothing is lost', () => {
    const before = startRun(built(caseFile('two-tickers.rs')));
    stepUntil(before, (event, { tasks }) => event.kind === 'link' && tasks[event.task].name === 'ticker[1]');
    const run = before.inject(wake('main'));
    stepUntil(run, (event) => event.kind === 'pushRetry');
    stepUntil(run, (event) => event.kind === 'takeAll');
    const { tasks, executors } = run.view();
    expect(executors[0].batch.map((id) => tasks[id].name)).toEqual(['ticker[1]', 'main', 'ticker[0]']);
  });
});

test('a scheduled action that names nothing is reported, once', () => {
  const action = { kind: 'fire', irq: 'UART9' };
  const { firmware, scenario } = built(
    caseFile('two-tickers.rs'),
    {},
    { schedule: [{ at: '1ms', every: '1ms', action }] },
  );
  expect([...simulate(firmware, scenario).refused]).toEqual([[action, 'unknown']]);
});
