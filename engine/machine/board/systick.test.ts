import { expect, test } from 'vitest';
import { built, outcomeOf } from '../../testing/programs';
import { onBoard, watch } from '../../testing/board';

const program = (setUp, idle = 'cortex_m::asm::wfi()') => `
  #![no_std]
  #![no_main]
  use cortex_m::peripheral::syst::SystClkSource;
  #[cortex_m_rt::entry]
  fn main() -> ! {
    let mut syst = cortex_m::Peripherals::take().unwrap().SYST;
    syst.set_reload(1_200_000 - 1);
    syst.clear_current();
    ${setUp}
    syst.enable_counter();
    loop { ${idle} }
  }`;

const CORE = 'syst.set_clock_source(SystClkSource::Core);';
const HANDLER = '#[cortex_m_rt::exception] fn SysTick() { defmt::info!("tick"); }';

test('the handler runs once in each period', () => {
  const { log } = watch(onBoard(program(`${CORE} syst.enable_interrupt();`) + HANDLER));
  expect(log).toEqual(['300 tick', '600 tick', '900 tick']);
});

test('without its interrupt, the counter counts down and notes that it has wrapped', () => {
  const idle = `
    cortex_m::asm::delay(700_000);
    defmt::info!("{} {}", cortex_m::peripheral::SYST::get_current() / 100_000, syst.has_wrapped());`;
  expect(watch(onBoard(program(CORE, idle))).log.slice(0, 3)).toEqual([
    '175 4 false',
    '350 9 true',
    '525 2 false',
  ]);
});

test('the external clock is refused', () => {
  expect(outcomeOf(onBoard(program(''))).machine.halt).toMatchObject({ kind: 'unsupported', line: 11 });
});

test('a program cannot take SysTick from the time driver', () => {
  expect(() => built(program(CORE), { timeDriver: 'systick' })).toThrow(
    /^8: The time driver runs on SysTick/,
  );
});
