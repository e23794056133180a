import type { Action, View } from '#engine';
import type { Phrase } from '../i18n/text';
import type { EventOf } from './story';
import { text } from './text';

export function tellPinEdge({ board }: View, { pin, high, cause }: EventOf<'pinEdge'>): Phrase {
  const name = board.pins.find(({ id }) => id === pin)?.name ?? pin;
  return text.phrase(`${cause}Edge`, { pin: name, level: text.phrase(high ? 'high' : 'low') });
}

export function tellUartByte({ board }: View, { uart, byte, fate }: EventOf<'uartByte'>): Phrase {
  const name = board.uarts.find(({ id }) => id === uart)?.name ?? uart;
  return text.phrase(`${fate}Byte`, { uart: name, byte: `0x${byte.toString(16).padStart(2, '0')}` });
}

/** The name of the task, interrupt, pin or UART that an action is done to. */
export function targetOf(action: Action): string {
  if ('task' in action) return action.task;
  if ('irq' in action) return action.irq;
  return 'pin' in action ? action.pin : action.uart;
}
