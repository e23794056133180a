/** Writes the handler and the set-up of an interrupt that the program does not use yet. */
import { CHIPS } from '../../../board/chips';
import { names } from '../../../board/chips/names';
import { INDENT, type Draft } from './draft';
import { Declined, messages } from './messages';

/** A program without a HAL has no interrupts to choose from, so it is given this one. */
const USUAL_HAL = 'embassy_stm32';

/** For each HAL, interrupts that no driver needs unless the program names them. */
const SPARE: Record<string, Record<'executor' | 'event', string[]>> = {
  embassy_stm32: {
    executor: names('UART{4..5} SPI{1..3} USART{1..3}'),
    event: names('EXTI{0..1} EXTI{3..4}'),
  },
  embassy_nrf: {
    executor: names('EGU1_SWI1 EGU0_SWI0 EGU2_SWI2'),
    event: names('EGU3_SWI3 EGU4_SWI4 EGU5_SWI5'),
  },
  embassy_rp: { executor: names('SWI_IRQ_{0..2}'), event: names('SWI_IRQ_{3..5}') },
};

export interface NewInterrupt {
  irq: string;
  /** As `main` writes it, such as `interrupt::UART4`. */
  path: string;
  setPriority: string;
  handler(qualifier: '' | 'unsafe ', statement: string): string;
}

export function newInterrupt(
  draft: Draft,
  purpose: 'executor' | 'event',
  level: number | null,
): NewInterrupt {
  const { outline } = draft;
  const hal = [...CHIPS.keys()].find((name) => outline.mentions([name])) ?? USUAL_HAL;
  const spare = SPARE[hal][purpose];
  const irq = spare.find((name) => !outline.mentions([name]));
  if (!irq) throw new Declined(messages.noSpareInterrupt({ names: spare.join(', ') }));

  const module = draft.name(`${hal}::interrupt`);
  draft.name(`${hal}::interrupt::InterruptExt`);
  const path = `${module}::${irq}`;
  const middle = 2 ** CHIPS.get(hal)!.priorityBits / 2;
  return {
    irq,
    path,
    setPriority: `${path}.set_priority(${draft.name(`${hal}::interrupt::Priority`)}::P${level ?? middle});`,
    handler: (qualifier, statement) => `#[${module}]\n${qualifier}fn ${irq}() {\n${INDENT}${statement}\n}`,
  };
}
