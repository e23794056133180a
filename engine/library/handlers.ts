import type { Target } from '../base/target/target';
import { chipOf } from '../machine/board/chips';
import { PENDSV, SYSTICK } from '../machine/cpu/nvic';
import type { Settings } from '../machine/settings';
import { defineMessages, type Message } from '../base/message';

const messages = defineMessages({
  unknownInterrupt: {
    en: 'The playground’s {{chip}} chip has no interrupt named `{{name}}`. Try one such as `{{example}}`.',
    zh: '演练场的 {{chip}} 芯片没有名为 `{{name}}` 的中断。可以试试 `{{example}}` 这样的名字。',
  },
  interruptWithoutChip: {
    en: 'Interrupt names such as `{{name}}` come from a chip’s HAL. Import `interrupt` from `embassy_stm32`, `embassy_nrf` or `embassy_rp`.',
    zh: '`{{name}}` 这样的中断名来自芯片的 HAL。请从 `embassy_stm32`、`embassy_nrf` 或 `embassy_rp` 导入 `interrupt`。',
  },
  timeDriverHandler: {
    en: 'The time driver already has a handler for `{{name}}`. Use another interrupt, or another time driver.',
    zh: '时间驱动已经占用了 `{{name}}` 的处理函数。请换一个中断，或者改用另一种时间驱动。',
  },
  pinHandler: {
    en: 'The HAL already has a handler for `{{name}}`, which wakes the tasks that wait for pins.',
    zh: 'HAL 已经占用了 `{{name}}` 的处理函数，用来唤醒等待引脚的任务。',
  },
  unsupportedException: {
    en: 'The playground does not simulate the exception `{{name}}`. It has `SysTick` and `PendSV`.',
    zh: '演练场没有模拟 `{{name}}` 异常，只支持 `SysTick` 和 `PendSV`。',
  },
});

const EXCEPTIONS = new Map([
  ['SysTick', SYSTICK],
  ['PendSV', PENDSV],
]);

/** A fault ends the run, and nothing raises the others. */
const NEVER_RUN = new Set([
  'HardFault',
  'MemoryManagement',
  'BusFault',
  'UsageFault',
  'SecureFault',
  'NonMaskableInt',
  'DebugMonitor',
  'SVCall',
]);

/** The number of a handler of the user's, null for one that never runs, or why it is refused. */
export function handlerIrq(
  target: Target,
  { timeDriver }: Pick<Settings, 'timeDriver'>,
  { kind, name }: { kind: 'interrupt' | 'exception'; name: string },
): number | null | Message {
  if (kind === 'exception') {
    const irq = EXCEPTIONS.get(name);
    if (irq === SYSTICK && timeDriver === 'systick') return messages.timeDriverHandler({ name });
    return irq ?? (NEVER_RUN.has(name) ? null : messages.unsupportedException({ name }));
  }
  const chip = chipOf(target);
  if (chip.name === 'generic') return messages.interruptWithoutChip({ name });
  const irq = chip.interrupts.indexOf(name);
  if (irq < 0) {
    const example = chip.interrupts.find((known) => /^(UART4|EGU0_SWI0|SWI_IRQ_0)$/.test(known)) ?? '';
    return messages.unknownInterrupt({ chip: chip.name, name, example });
  }
  if (name === target.timer.interrupt && timeDriver !== 'systick')
    return messages.timeDriverHandler({ name });
  return irq === chip.pinIrq ? messages.pinHandler({ name }) : irq;
}
