import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../machine/settings';
import { compile } from '../runtime/compile';
import { onBoard, program, watch } from '../testing/board';

/** Takes the first fix on offer, again and again, as a person would. */
function mended(source) {
  const fix = compile(source, DEFAULT_SETTINGS).diagnostics.find((diagnostic) => diagnostic.fix)?.fix;
  if (!fix) return source;
  return mended(
    fix.reduceRight((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source),
  );
}

const FOLLOW = `
  use embassy_stm32::exti::ExtiInput;
  #[embassy_executor::task]
  async fn follow(mut button: ExtiInput<'static>, pin: AnyPin) {
    let mut led: Output<'_, AnyPin> = Output::new(pin, Level::Low, Speed::Low);
    button.wait_for_rising_edge().await;
    led.set_high();
  }`;

test.each([
  'ExtiInput::new(p.PC13, p.EXTI13, Pull::Down)',
  'ExtiInput::new(Input::new(p.PC13, Pull::Down), p.EXTI13)',
])('a program with %s runs once its fixes are taken', (button) => {
  const source = program('stm32', FOLLOW, `spawner.spawn(follow(${button}, p.PA5.degrade())).unwrap();`);
  const { edges } = watch(onBoard(mended(source), [[10, { kind: 'press', pin: 'PC13' }]]));
  expect(edges.slice(0, 2)).toEqual(['10 PC13 high', '10 PA5 high']);
});

test('a UART with NoDma becomes a blocking one', () => {
  const items = 'use embassy_stm32::dma::NoDma; use embassy_stm32::usart::UartTx;';
  const body =
    'let mut tx = UartTx::new(p.USART2, p.PA2, NoDma, Default::default()).unwrap(); tx.blocking_write(b"hi").unwrap(); tx.blocking_flush().unwrap();';
  expect(watch(onBoard(mended(program('stm32', items, body)))).sent).toBe('hi');
});

test.each([
  ['', 'UartTx::new(p.USART2, p.PA2, p.DMA1_CH6, Default::default())'],
  [
    'embassy_stm32::bind_interrupts!(struct Irqs { USART2 => InterruptHandler<embassy_stm32::peripherals::USART2>; });',
    'Uart::new(p.USART2, p.PA3, p.PA2, Irqs, p.DMA1_CH6, p.DMA1_CH5, Default::default())',
  ],
])('a UART has its DMA channels bound: %#', (items, uart) => {
  const source = program(
    'stm32',
    `use embassy_stm32::usart::*; ${items}`,
    `let mut uart = ${uart}.unwrap(); uart.write(b"hi").await.unwrap(); core::future::pending::<()>().await;`,
  );
  expect(watch(onBoard(mended(source))).sent).toBe('hi');
});

test('a method of the user’s, and a comment, are left alone', () => {
  const items = 'struct Radio; impl Radio { fn recv(&self) {} }';
  const { diagnostics } = compile(
    program('rp', items, 'Radio.recv(); missing(); // p.PIN_1.degrade()'),
    DEFAULT_SETTINGS,
  );
  expect(diagnostics).toHaveLength(1);
  expect(diagnostics[0].message.code).not.toBe('olderSpelling');
});
