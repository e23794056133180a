import { describe, expect, test } from 'vitest';
import { readScenario } from '../../history/scenario';
import { simulate } from '../../history/simulate';
import { DEFAULT_SETTINGS } from '../../machine/settings';
import { irqName } from '../../machine/vectors';
import { program } from '../../testing/board';
import { built, caseFile } from '../../testing/programs';
import { addTask, TASK_KINDS } from './add-task';
import { moveTask } from './move-task';

const PROGRAMS = Object.entries(
  import.meta.glob<string>(
    [
      '../../../../app/gallery/scenarios/*.rs',
      // It is for RISC-V, which has no InterruptExecutor to add a task to.
      '!**/lost-wake.rs',
      '../../../../conformance/cases/*.rs',
      '../../../../conformance/cases/{sync,nvic}/*.rs',
    ],
    {
      query: '?raw',
      import: 'default',
      eager: true,
    },
  ),
).map(([path, text]) => [path.replace(/^(\.\.\/)+/, ''), readScenario(text)] as const);

const TASK = /::task[^\n]*\nasync fn (\w+)/;

const THREAD = { kind: 'thread' } as const;
const NEW = { kind: 'new', level: 2 } as const;
const UART4 = { kind: 'existing', irq: 'UART4' } as const;

const add = (source, task = {}) =>
  addTask(source, DEFAULT_SETTINGS, {
    kind: 'periodic',
    name: 'extra',
    millis: 5,
    placement: THREAD,
    ...task,
  });
const move = (source, task, placement) => moveTask(source, DEFAULT_SETTINGS, task, placement);
const refusalOf = (rewrite) => rewrite.reasons?.[0].code;

function sourceOf(rewrite): string {
  expect(rewrite.reasons).toBeUndefined();
  return rewrite.source;
}

/** Runs a program briefly, and gives its log and the contexts that polled each task function. */
function observe(source, rest = {}) {
  const { firmware, scenario } = built(source, {}, { until: '40ms', ...rest });
  const contexts: Record<string, string[]> = {};
  const log: string[] = [];
  simulate(firmware, scenario, {
    onEvent(event, machine) {
      if (event.kind === 'log') log.push(event.text);
      if (event.kind !== 'dequeue') return;
      const { name, executor } = machine.tasks[event.task];
      const task = name.replace(/\[\d+\]/, '');
      contexts[task] = [
        ...new Set([...(contexts[task] ?? []), irqName(machine, machine.executors[executor].context)]),
      ];
    },
  });
  return { contexts, log };
}

const SMALL = `use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;

// The start.
#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default()); // clocks
    Timer::after_millis(1).await;
    info!("done");
}
`;

describe('adding a task', () => {
  test('writes what a person would', () => {
    expect(sourceOf(add(SMALL))).toBe(`use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Ticker, Timer};

#[embassy_executor::task]
async fn extra() {
    let mut ticker = Ticker::every(Duration::from_millis(5));
    loop {
        ticker.next().await;
        info!("extra: tick");
    }
}

// The start.
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default()); // clocks
    spawner.spawn(extra().unwrap());
    Timer::after_millis(1).await;
    info!("done");
}
`);
  });

  test.each([
    ['that it brings in', '', 'embassy_stm32'],
    ['that the program only imports', 'use embassy_rp as _;\n', 'embassy_rp'],
  ])('first calls the `init` of a HAL %s', (_, imports, hal) => {
    const source = sourceOf(add(imports + SMALL.replace(/.*::init.*\n/, ''), { placement: NEW }));
    expect(source).toContain(`Spawner) {\n    let _p = ${hal}::init(Default::default());\n`);
    expect(observe(source).log).toContain('extra: tick');
    expect(sourceOf(add(source, { name: 'other' })).match(/::init\(/g)).toHaveLength(1);
  });

  test.each(PROGRAMS)('to %s builds, in thread mode and on a new executor', (path, { source, settings }) => {
    for (const [index, placement] of [THREAD, NEW].entries()) {
      const kind = TASK_KINDS[(path.length + index) % TASK_KINDS.length];
      const rewrite = addTask(source, settings, { kind, name: 'extra', millis: 5, placement });
      const hasExecutor = placement === NEW || /\.run\(|executor::main/.test(source);
      expect(refusalOf(rewrite)).toBe(hasExecutor ? undefined : 'noThreadExecutor');
    }
  });

  describe.each([
    ['stm32', 'UART4', 'EXTI0'],
    ['nrf', 'EGU1_SWI1', 'EGU3_SWI3'],
    ['rp', 'SWI_IRQ_0', 'SWI_IRQ_3'],
  ])('on %s', (hal, executor, irq) => {
    test.each(TASK_KINDS)('a %s task runs on its new executor', (kind) => {
      const source = sourceOf(add(program(hal, '', ''), { kind, placement: NEW }));
      const { contexts, log } = observe(source, { schedule: [{ at: '5ms', action: { kind: 'fire', irq } }] });
      expect(contexts.extra).toEqual([executor]);
      expect(log[0]).toMatch(/^extra: /);
    });
  });

  test.each([
    [THREAD, 'thread'],
    [UART4, 'UART4'],
    [NEW, 'UART5'],
  ])('to an #[entry] program, at %o', (placement, context) => {
    expect(observe(sourceOf(add(caseFile('preemption.rs'), { placement }))).contexts.extra).toEqual([
      context,
    ]);
  });

  test('keeps CRLF, and copes with a body on one line', () => {
    const source =
      '#[embassy_executor::main]\r\nasync fn main(_s: embassy_executor::Spawner) { let _x = 1; }\r\n';
    const changed = sourceOf(add(source, { kind: 'interruptDriven', placement: NEW }));
    expect(changed).not.toMatch(/[^\r]\n/);
    expect(observe(changed).contexts.extra).toEqual(['UART4']);
  });

  test("leaves alone the program's own `Ticker`, and a `spawner` that hides main's", () => {
    const source = SMALL.replace('_spawner', 'spawner').replace(
      '    Timer::after',
      '    let spawner = Ticker;\n    spawner.spawn();\n    Timer::after',
    );
    const changed = sourceOf(add(`${source}struct Ticker;\nimpl Ticker { fn spawn(&self) {} }`));
    expect(observe(changed).log).toContain('extra: tick');
  });

  test.each([
    [{ name: 'Fast task' }, 'badName'],
    [{ name: 'loop' }, 'badName'],
    [{ name: 'main' }, 'nameTaken'],
    [{ millis: 0 }, 'badMillis'],
    [{ millis: NaN }, 'badMillis'],
    [{ placement: UART4 }, 'startNotFound'],
  ])('with %o is refused', (task, code) => {
    expect(refusalOf(add(SMALL, task))).toBe(code);
  });

  test('to a program with errors is refused', () => {
    expect(refusalOf(add(`${SMALL}}`))).toBe('hasErrors');
  });
});

describe('moving a task', () => {
  // One of these hands its token on through a `match`, and the other's arguments are not `Send`.
  const movable = PROGRAMS.filter(
    ([path, { source }]) => TASK.test(source) && !/stale-waker|zerocopy/.test(path),
  );

  test.each(movable)('of %s to a new executor leaves no poll of it elsewhere', (_, { source }) => {
    const task = TASK.exec(source)![1];
    const moved = sourceOf(move(source, task, NEW));
    const irq = /static EXECUTOR_(UART\d|SPI\d):/.exec(moved)![1];
    expect(observe(moved).contexts[task]).toEqual([irq]);
  });

  test('stages the preemption that the same program has when written by hand', () => {
    const moved = sourceOf(move(caseFile('same-executor.rs'), 'high', { kind: 'new', level: 6 }));
    expect(`${observe(moved, { until: '1s' }).log[0]}`).toBe(caseFile('preemption.log').split('\n')[0]);
  });

  test.each([
    ['preemption.rs', 'high', THREAD, { high: ['thread'], low: ['thread'] }],
    ['preemption.rs', 'low', UART4, { high: ['UART4'], low: ['UART4'] }],
    ['preemption.rs', 'high', NEW, { high: ['UART5'], low: ['thread'] }],
    ['two-tickers.rs', 'ticker', NEW, { main: ['thread'], ticker: ['UART4'] }],
  ])('in %s, %s to %o', (file, task, placement, contexts) => {
    expect(observe(sourceOf(move(caseFile(file), task, placement))).contexts).toEqual(contexts);
  });

  test('there and back again gives the same log', () => {
    const source = caseFile('two-tickers.rs');
    const back = sourceOf(move(sourceOf(move(source, 'ticker', NEW)), 'ticker', THREAD));
    expect(observe(back, { until: '1s' }).log).toEqual(caseFile('two-tickers.log').trimEnd().split('\n'));
  });

  const withJob = (parameter, body) =>
    program(
      'stm32',
      `static HIGH: embassy_executor::InterruptExecutor = embassy_executor::InterruptExecutor::new();
      #[interrupt] unsafe fn UART4() { unsafe { HIGH.on_interrupt() } }
      #[embassy_executor::task] async fn job(${parameter}) {}`,
      body,
    );

  test('a token is followed through its variable, and no further than that name lasts', () => {
    const body =
      'let token = job().unwrap(); spawner.spawn(token); let token = other().unwrap(); spawner.spawn(token);';
    const source = `${withJob('', body)} #[embassy_executor::task] async fn other() {}`;
    expect(observe(sourceOf(move(source, 'job', NEW))).contexts).toMatchObject({
      job: ['UART5'],
      other: ['thread'],
    });
  });

  test('a spawn that comes before the start of its executor is put after it', () => {
    const source = withJob(
      '_n: u8',
      'let n = 1;\nspawner.spawn(job(n).unwrap());\nHIGH.start(interrupt::UART4);',
    );
    expect(observe(sourceOf(move(source, 'job', UART4))).contexts.job).toEqual(['UART4']);
  });

  test.each([
    [
      '_n: u8',
      'let n = 1; spawner.spawn(job(n).unwrap()); let n = 2; HIGH.start(interrupt::UART4);',
      UART4,
      'spawnOutOfReach',
    ],
    [
      '',
      'if true { spawner.spawn(job().unwrap()); } HIGH.start(interrupt::UART4);',
      UART4,
      'spawnOutOfReach',
    ],
    ['', 'spawner.spawn(job().unwrap()); if false { HIGH.start(interrupt::UART4); }', UART4, 'startNotFound'],
    ['', 'if let Ok(token) = job() { spawner.spawn(token); }', NEW, 'spawnedApart'],
    ['', '', NEW, 'neverSpawned'],
    ['', 'fn pass<T>(token: T) -> T { token } spawner.spawn(pass(job().unwrap()));', NEW, 'spawnedApart'],
    ['', 'spawner.spawn(job().unwrap());', THREAD, 'alreadyThere'],
    ['', 'HIGH.start(interrupt::UART4).spawn(job().unwrap());', UART4, 'alreadyThere'],
    ['_s: embassy_executor::Spawner', 'spawner.spawn(job(spawner).unwrap());', NEW, 'wouldNotBuild'],
  ])('job(%s) in `%s` is refused', (parameter, body, placement, code) => {
    expect(refusalOf(move(withJob(parameter, body), 'job', placement))).toBe(code);
  });
});
