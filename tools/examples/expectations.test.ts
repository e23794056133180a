import { expect, test } from 'vitest';
import { build, scenarioOf } from '#engine';
import { checkExample } from './expectations';
import { observe } from './observe';

const SOURCE = `
  #![no_std]
  #![no_main]
  use defmt::info;
  use embassy_rp::gpio::{Input, Level, Output, Pull};
  use embassy_time::Timer;

  #[embassy_executor::main]
  async fn main(_spawner: embassy_executor::Spawner) {
    let p = embassy_rp::init(Default::default());
    let mut button = Input::new(p.PIN_2, Pull::Up);
    let mut led = Output::new(p.PIN_3, Level::Low);
    button.wait_for_falling_edge().await;
    loop {
      info!("on");
      led.set_high();
      Timer::after_millis(200).await;
      led.set_low();
      Timer::after_millis(700).await;
    }
  }`;

/** Runs `source`, and holds what it shows against `SOURCE`. */
function check(source) {
  const scenario = scenarioOf(source);
  checkExample('blinky', { ...observe(build(scenario).firmware, scenario), source: SOURCE });
}

test('a program agrees with its own source', () => {
  expect(() => check(SOURCE)).not.toThrow();
});

test.each([
  ['a delay', '(200)', '(210)'],
  ['an edge', 'falling', 'rising'],
  ['a pin', 'PIN_3', 'PIN_4'],
  ['a log line', 'info!("on");', ''],
])('a run that differs in %s is caught', (_, text, replacement) => {
  expect(() => check(SOURCE.replace(text, replacement))).toThrow(/came at/);
});
