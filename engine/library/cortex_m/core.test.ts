// QEMU never sleeps and has no DWT, so the expected results follow the ARMv7-M Architecture Reference Manual.
import { expect, test } from 'vitest';
import { onBoard, program, watch } from '../../testing/board';
import { outcomeOf } from '../../testing/programs';

const ITEMS = `
  use cortex_m::asm::{delay, sev, wfe};
  use cortex_m::peripheral::{DWT, NVIC};`;

function onCore(body, items = '', actions = [], hal = 'stm32') {
  const take = 'let mut core = cortex_m::Peripherals::take().unwrap();';
  return onBoard(program(hal, ITEMS + items, take + body), actions);
}

const pendAt = (...times) => times.map((ms) => [ms, { kind: 'fire', irq: 'UART4' }]);

test.each([
  ['core.SCB.set_sevonpend();', ['3 true']],
  ['core.SCB.set_sevonpend(); core.SCB.clear_sevonpend();', []],
  // Only the change from not pending to pending is an event.
  ['NVIC::pend(interrupt::UART4); core.SCB.set_sevonpend();', []],
])('after `%s`, a disabled interrupt ends a WFE: %j', (setUp, expected) => {
  const body = `${setUp} sev(); wfe(); wfe(); info!("{}", NVIC::is_pending(interrupt::UART4));`;
  const { log } = watch(onCore(body, '#[interrupt] fn UART4() {}', pendAt(3)));
  expect(log.filter((line) => line.startsWith('3 '))).toEqual(expected);
});

test('with SLEEPONEXIT, thread mode goes on only after a handler has cleared it', () => {
  const handler = `
    static mut CALLS: u8 = 0;
    #[interrupt]
    unsafe fn UART4() {
      info!("handler");
      CALLS += 1;
      if CALLS == 3 { cortex_m::Peripherals::steal().SCB.clear_sleeponexit() }
    }`;
  const body = `unsafe { NVIC::unmask(interrupt::UART4) }; core.SCB.set_sleeponexit();
    info!("set"); Timer::after_millis(1).await; info!("thread");`;
  expect(watch(onCore(body, handler, pendAt(2, 4, 6))).log).toEqual([
    '0 set',
    '2 handler',
    '4 handler',
    '6 handler',
    '6 thread',
  ]);
});

test('SLEEPDEEP is refused at its line on an STM32, and leaves an nRF’s timer running', () => {
  const body = 'core.SCB.set_sleepdeep();\n Timer::after_millis(2).await; info!("woke");';
  const stm32 = onCore(body);
  const line = stm32.scenario.source.split('\n').findIndex((text) => text.includes('set_sleepdeep')) + 1;
  expect(outcomeOf(stm32).machine.halt).toMatchObject({ kind: 'unsupported', line });
  expect(watch(onCore(body, '', [], 'nrf')).log).toEqual(['2 woke']);
});

test('the cycle counter runs only while it and the trace unit are on, and wraps', () => {
  const body = `let show = || { delay(10_000); info!("{}", DWT::cycle_count() / 1000) };
    core.DWT.enable_cycle_counter(); show();
    core.DCB.enable_trace(); show();
    core.DWT.disable_cycle_counter(); show();
    core.DWT.set_cycle_count(u32::MAX - 3000); core.DWT.enable_cycle_counter(); show();`;
  expect(outcomeOf(onCore(body)).log).toEqual(['0', '10', '10', '7']);
});

test('a Delay lasts its cycles, over several rounds of SysTick, and takes few steps', () => {
  const body = `core.DCB.enable_trace(); core.DWT.enable_cycle_counter();
    cortex_m::delay::Delay::new(core.SYST, 100_000_000).delay_ms(400); info!("{}", DWT::cycle_count() / 10_000);`;
  const built = onCore(body);
  const { log, machine } = outcomeOf({ ...built, scenario: { ...built.scenario, until: '11s' } });
  expect(log).toEqual(['4000']);
  expect(machine.steps).toBeLessThan(50_000);
});
