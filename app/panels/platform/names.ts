import { defineText } from '../../kit/text/text';

export const text = defineText('platform-names', {
  'cortex-m': { en: 'Cortex-M', zh: 'Cortex-M' },
  'cortex-ar': { en: 'Cortex-A/R', zh: 'Cortex-A/R' },
  riscv32: { en: 'RISC-V', zh: 'RISC-V' },
  avr: { en: 'AVR', zh: 'AVR' },
  std: { en: 'std', zh: 'std' },
  wasm: { en: 'wasm', zh: 'wasm' },
  spin: { en: 'spin', zh: 'spin' },
  'stm32-low-power': { en: 'STM32 low power', zh: 'STM32 低功耗' },
});
