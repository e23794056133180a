import { expect, test } from 'vitest';
import { CHIPS } from './chips';

test.each([...CHIPS.values()])('the names of $name are distinct, and their numbers fit a byte', (chip) => {
  for (const list of [chip.interrupts, chip.pins, chip.uarts, chip.dmaChannels]) {
    expect(new Set(list).size).toBe(list.length);
    expect(list.length).toBeLessThanOrEqual(256);
  }
});

// From the vector tables of the STM32F429, the nRF52840 and the RP2040.
test.each([
  [
    'embassy_stm32',
    { EXTI0: 6, EXTI9_5: 23, TIM2: 28, USART1: 37, EXTI15_10: 40, UART4: 52, USART6: 71, UART7: 82 },
  ],
  ['embassy_nrf', { UARTE0: 2, GPIOTE: 6, RTC1: 17, EGU0_SWI0: 20, UARTE1: 40, SPIM3: 47 }],
  ['embassy_rp', { DMA_IRQ_0: 11, IO_IRQ_BANK0: 13, UART0_IRQ: 20, SWI_IRQ_0: 26 }],
])('the interrupts of %s have the real numbers', (crate, numbers) => {
  for (const [name, irq] of Object.entries(numbers)) expect(CHIPS.get(crate).interrupts[irq]).toBe(name);
});
