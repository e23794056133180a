import type { Action, View } from '#engine';
import type { Phrase } from '../../kit/text/text';
import type { EventOf } from './story';
import { text } from './text';

export function tellPinEdge({ board }: View, { pin, high, cause }: EventOf<'pinEdge'>): Phrase {
  const there = board.pins.find(({ id }) => id === pin);
  const args = { pin: there?.name ?? pin, level: text.phrase(high ? 'high' : 'low') };
  if (cause === 'program' || !there || there.fired) return text.phrase(`${cause}Edge`, args);
  if (there.mode === 'off') return text.phrase('buttonTooEarly', { pin: there.name });
  return text.phrase(there.trigger ? 'buttonOtherEdge' : 'buttonUnarmed', args);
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
