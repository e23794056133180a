import { describe, expect, test } from 'vitest';
import { irqName } from '../vectors';
import { outcomeOf, startRun, stepUntil } from '../../testing/programs';
import { onBoard, program, watch } from '../../testing/board';
import { STM32 } from './chips/stm32';

const EXTI = `
  use embassy_stm32::exti::{self, ExtiInput};
  bind_interrupts!(struct Irqs {
    EXTI0 => exti::InterruptHandler<interrupt::typelevel::EXTI0>;
    EXTI15_10 => exti::InterruptHandler<interrupt::typelevel::EXTI15_10>;
  });`;

const HALS = {
  stm32: {
    items: EXTI,
    irq: 'EXTI15_10',
    pins: ['PC13', 'PA5'],
    make: ['ExtiInput::new(p.PC13, p.EXTI13, Pull::Up, Irqs)', 'Output::new(p.PA5, Level::Low, Speed::Low)'],
  },
  nrf: {
    items: '',
    irq: 'GPIOTE',
    pins: ['P0_11', 'P1_05'],
    make: ['Input::new(p.P0_11, Pull::Up)', 'Output::new(p.P1_05, Level::Low, OutputDrive::Standard)'],
  },
  rp: {
    items: '',
    irq: 'IO_IRQ_BANK0',
    pins: ['PIN_9', 'PIN_25'],
    make: ['Input::new(p.PIN_9, Pull::Up)', 'Output::new(p.PIN_25, Level::Low)'],
  },
};

/** Runs `body` with a `button` and an `led`. The button is held from 10 to 20 ms, and from 30 to 40. */
function withButton(hal, body) {
  const { items, pins, make } = HALS[hal];
  const source = program(hal, items, `let mut button = ${make[0]}; let mut led = ${make[1]}; ${body}`);
  const clicks = [10, 20, 30, 40].map((ms) => [ms, { kind: ms % 20 ? 'press' : 'release', pin: pins[0] }]);
  return onBoard(source, clicks);
}

const TOGGLE = 'loop { button.wait_for_falling_edge().await; led.toggle(); }';

describe.each(Object.keys(HALS))('on %s', (hal) => {
  const [button, led] = HALS[hal].pins;

  test('each press toggles the LED', () => {
    expect(watch(withButton(hal, TOGGLE)).edges).toEqual([
      `0 ${button} high`,
      `10 ${button} low`,
      `10 ${led} high`,
      `20 ${button} high`,
      `30 ${button} low`,
      `30 ${led} low`,
      `40 ${button} high`,
    ]);
  });

  test('a press goes by edge, interrupt, wake, run queue and poll', () => {
    const { events, machine } = outcomeOf(withButton(hal, TOGGLE));
    const fromPress = events.slice(events.findIndex((event) => event.cause === 'button'));
    const path = ['pinEdge', 'irqPend', 'irqEnter', 'wake', 'push', 'irqReturn', 'dequeue', 'pinEdge'];
    const told = fromPress.filter(({ kind }) => path.includes(kind)).slice(0, path.length);
    expect(told.map(({ kind }) => kind)).toEqual(path);
    expect(irqName(machine, told[2].irq)).toBe(HALS[hal].irq);
  });

  test('an edge before the wait is lost', () => {
    const body = 'Timer::after_millis(15).await; button.wait_for_falling_edge().await; info!("edge");';
    expect(watch(withButton(hal, body)).log).toEqual(['30 edge']);
  });

  test('going back takes the board back', () => {
    const run = startRun(withButton(hal, TOGGLE));
    const lit = () => run.view().board.pins.find(({ role }) => role === 'led').high;
    stepUntil(
      run,
      (event, { firmware }) => event.kind === 'pinEdge' && firmware.chip.pins[event.pin] === led,
    );
    expect(lit()).toBe(true);
    run.back('atomic');
    expect(lit()).toBe(false);
  });
});

// The handler disarms the pin before the wait first looks at it.
test.each([
  ['stm32', 0],
  ['nrf', 1],
  ['rp', 1],
])('on %s, a wait for the level that a pin has takes %i interrupts and does not yield', (hal, count) => {
  const seen = watch(withButton(hal, 'button.wait_for_high().await; core::future::pending::<()>().await'));
  expect(
    seen.events.filter(
      ({ kind, irq }) => kind === 'irqEnter' && irq !== STM32.interrupts.indexOf('TIM8_BRK_TIM12'),
    ),
  ).toHaveLength(count);
  expect(seen.polls).toEqual(['0 main']);
});

test.each([
  ['stm32', ['0 main', '5 main']],
  ['nrf', ['0 main', '5 main']],
  ['rp', ['0 main', '5 main', '10 main']],
])('on %s, a cancelled wait and a later press take the polls %j', (hal, polls) => {
  const body = `
    let _ = with_timeout(Duration::from_millis(5), button.wait_for_low()).await;
    core::future::pending::<()>().await`;
  expect(watch(withButton(hal, body)).polls).toEqual(polls);
});

test('a dropped output lets go of its pin', () => {
  const source = program(
    'rp',
    '',
    'let _led = Output::new(p.PIN_25, Level::High); Timer::after_millis(7).await;',
  );
  expect(watch(onBoard(source)).edges).toEqual(['0 PIN_25 high', '7 PIN_25 low']);
});

test.each([
  ['whose interrupt is not bound', 'p.PA1, p.EXTI1', { name: 'EXTI1' }],
  ['on the wrong line', 'p.PA1, p.EXTI0', { line: 1 }],
])('an ExtiInput %s is refused at its line', (_, pin, args) => {
  const source = program('stm32', EXTI, `let _button = ExtiInput::new(${pin}, Pull::Up, Irqs);`);
  const line = source.split('\n').findIndex((text) => text.includes('_button')) + 1;
  expect(outcomeOf(onBoard(source)).machine.halt).toMatchObject({
    kind: 'unsupported',
    line,
    message: { args },
  });
});

test('a press of a pin that the chip lacks is refused', () => {
  const { events } = watch(onBoard(program('rp', '', ''), [[1, { kind: 'press', pin: 'PC13' }]]));
  expect(events.filter(({ kind }) => kind === 'actionRefused')).toMatchObject([{ reason: 'unknown' }]);
});
