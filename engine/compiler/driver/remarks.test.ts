import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../machine/settings';
import { lineFinder } from '../../base/lines';
import { compile } from '../../runtime/compile';

function compiled(body, settings = {}, attribute = 'embassy_executor::main') {
  const source = `#![no_std] #![no_main] #[${attribute}] async fn main(_s: embassy_executor::Spawner) {\n${body}\n}`;
  const { firmware, diagnostics } = compile(source, { ...DEFAULT_SETTINGS, ...settings });
  const lineOf = lineFinder(source);
  return {
    firmware,
    told: diagnostics.map(
      ({ span, severity, message }) => `${lineOf(span.start).line} ${severity} ${message.code}`,
    ),
  };
}

test('where the settings fix the clock, a config that fits no STM32 gets one note', () => {
  const body = `use embassy_stm32::rcc::*;
    let mut config = embassy_stm32::Config::default();
    config.rcc.hsi = true;
    config.rcc.pll1 = Some(Pll { prediv: PllPreDiv::DIV4, divp: None });
    config.rcc.mux.clk48sel = mux::Clk48sel::PLL1_Q;
    embassy_stm32::init(config);`;
  const { firmware, told } = compiled(body, { chip: 'stm32g474re', cpuHz: 8_000_000 });
  expect(told).toEqual(['4 note clockIsFixed']);
  expect(firmware).not.toBeNull();
});

test.each([
  ['default', ['2 error needsScheduler']],
  ['deadline', ['2 error needsScheduler']],
  ['priority', []],
  ['priority-deadline', []],
])('set_priority under the %s scheduler', (scheduler, expected) => {
  const body = 'embassy_executor::Metadata::for_current_task().await.set_priority(1);';
  expect(compiled(body, { scheduler }).told).toEqual(expected);
});

test('only a Cortex-M has an InterruptExecutor', () => {
  const body =
    'static HIGH: embassy_executor::InterruptExecutor = embassy_executor::InterruptExecutor::new();';
  expect(compiled(body).told).toEqual([]);
  expect(compiled(body, { platform: 'riscv32' }).told).toEqual(['2 error noInterruptExecutor']);
});

test('the STM32 executor brings its platform', () => {
  const main =
    'embassy_executor::main(executor = "embassy_stm32::executor::Executor", entry = "cortex_m_rt::entry")';
  expect(compiled('', {}, main).firmware.platform).toBe('stm32-low-power');
});

test.each([
  ['#[unsafe(export_name = "__pender")] fn pend(_context: *mut ()) {}', ['2 unsupported linkedSymbol']],
  ['#[unsafe(no_mangle)] extern "C" fn UART4() {}', ['2 unsupported linkedSymbol']],
  ['#[unsafe(no_mangle)] fn easy_to_find() {}', []],
])('%s is refused only if the linker would have it called', (body, expected) => {
  expect(compiled(body).told).toEqual(expected);
});
