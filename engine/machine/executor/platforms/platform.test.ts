import { describe, expect, test } from 'vitest';
import { PLATFORMS } from '../../settings';
import { built, caseFile, outcomeOf, startRun, stepUntil } from '../../../testing/programs';

const lines = (name) => caseFile(name).trimEnd().split('\n');

test.each(PLATFORMS)('two-tickers prints and polls on %s as it does on QEMU', (platform) => {
  const { log, polls } = outcomeOf(built(caseFile('two-tickers.rs'), { platform }));
  expect(log).toEqual(lines('two-tickers.log'));
  expect(polls).toEqual(lines('two-tickers.polls'));
});

test('std takes the same 8 passes for three-wakes as the real std executor', () => {
  const { machine, events } = outcomeOf(built(caseFile('three-wakes.rs'), { platform: 'std' }));
  const spawned = events.filter(({ kind }) => kind === 'spawn').map(({ task }) => task);
  const passes = events
    .filter(({ kind }) => kind === 'takeAll')
    .map(({ batch }) => ['pass', ...batch.map((task) => spawned.indexOf(task))].join(' '));
  expect(passes).toEqual(lines('three-wakes.std-passes'));
  expect(machine.executors[0].passes).toBe(8);
});

// ARMv7-M Architecture Reference Manual, B1.5.18: an exception return sets the event register.
test('on Cortex-M, the first WFE after an interrupt falls through', () => {
  const { events } = outcomeOf(built(caseFile('two-tickers.rs')));
  const sleeps = events.filter(
    ({ kind }) => kind === 'sleep' || kind === 'stayAwake' || kind === 'irqReturn',
  );
  const afterReturns = sleeps.filter((_, index) => sleeps[index - 1]?.kind === 'irqReturn');
  expect(new Set(afterReturns.map(({ kind }) => kind))).toEqual(new Set(['stayAwake']));
});

describe.each(['cortex-m', 'riscv32'])('a wake just before %s sleeps', (platform) => {
  function mainIsPolledAt(sleepGuard) {
    const before = startRun(built(caseFile('two-tickers.rs'), { platform, sleepGuard }));
    stepUntil(before, (event) => event.kind === 'sleep');
    before.seekStep(before.position.step - 1);
    const run = before.inject({ kind: 'wake', task: 'main' });
    stepUntil(run, (event) => event.kind === 'dequeue');
    return run.view().tick;
  }

  test('is served at once', () => expect(mainIsPolledAt(true)).toBe(0));
  test('is lost until the next interrupt without the guard', () => expect(mainIsPolledAt(false)).toBe(100));
});

test('spin never sleeps', () => {
  expect(outcomeOf(built(caseFile('two-tickers.rs'), { platform: 'spin' })).machine.cpu.cyclesAsleep).toBe(0);
});

// embassy-stm32's src/time_driver/gp16.rs: time is paused if alarm - now - 32 ticks reaches min_stop_pause.
test.each([
  [281, 'sleep'],
  [282, 'stop2'],
])('with a timer %i ms away, the STM32 executor chooses %s', (ms, depth) => {
  const source = `#[embassy_executor::main]
    async fn main(_spawner: embassy_executor::Spawner) { embassy_time::Timer::after_millis(${ms}).await }`;
  const { events } = outcomeOf(built(source, { platform: 'stm32-low-power' }));
  expect(events.find(({ kind }) => kind === 'chooseSleep').depth).toBe(depth);
});

// embassy-stm32's src/rcc/mod.rs (`get_stop_mode`, `WakeGuard`) and src/usart/mod.rs.
describe('the executor that the program names', () => {
  const UART = `embassy_stm32::bind_interrupts!(struct Irqs {
      USART1 => usart::InterruptHandler<peripherals::USART1>;
      DMA1_CHANNEL4 => dma::InterruptHandler<peripherals::DMA1_CH4>;
      DMA1_CHANNEL5 => dma::InterruptHandler<peripherals::DMA1_CH5>;
    });
    let mut uart = usart::Uart::new(p.USART1, p.PA10, p.PA9, p.DMA1_CH4, p.DMA1_CH5, Irqs, Default::default()).unwrap();`;
  const NAP = 'Timer::after_millis(100).await;';

  test.each([
    [50, NAP, 'stop2', null],
    [100, NAP, 'sleep', 'minStopPause'],
    [50, `let _guard = WakeGuard::new(StopMode::Stop2); ${NAP}`, 'stop1', 'stop2Blocker'],
    [50, `let _guard = WakeGuard::new(StopMode::Stop1); ${NAP}`, 'sleep', 'stop1Blocker'],
    [50, `drop(WakeGuard::new(StopMode::Stop1)); ${NAP}`, 'stop2', null],
    [50, `${UART} ${NAP}`, 'stop2', null],
    [50, `${UART} uart.read(&mut [0]).await.unwrap();`, 'sleep', 'stop1Blocker'],
  ])('with a min_stop_pause of %i ms: %#', (least, body, depth, limit) => {
    const source = `use embassy_stm32::{dma, peripherals, rcc::{StopMode, WakeGuard}, usart};
      use embassy_time::{Duration, Timer};
      #[embassy_executor::main(executor = "embassy_stm32::executor::Executor", entry = "cortex_m_rt::entry")]
      async fn main(_spawner: embassy_executor::Spawner) {
        let mut config = embassy_stm32::Config::default();
        config.min_stop_pause = Duration::from_millis(${least});
        let p = embassy_stm32::init(config);
        ${body}
      }`;
    const { events } = outcomeOf(built(source));
    expect(events.find(({ kind }) => kind === 'chooseSleep')).toMatchObject({ depth, limit });
  });
});
