import type { Board } from './board';
import type { Pin } from './pins';

export interface PinView extends Pick<
  Pin,
  'id' | 'name' | 'high' | 'mode' | 'pressed' | 'trigger' | 'fired' | 'pressedUnarmed'
> {
  /** What the run makes of the pin, also before it is set up and after it is dropped. */
  role: Pin['role'];
}

export interface UartView {
  id: number;
  name: string;
  /** Zero until the program has set it up. */
  baudRate: number;
  /** How many bytes are still to be sent, still to arrive, and waiting in the UART to be read. */
  outgoing: number;
  incoming: number;
  buffered: number;
}

export interface BoardView {
  pins: PinView[];
  uarts: UartView[];
}

/** Everything that the run uses up to `last`, as it is on `board`. */
export function boardView(board: Board, last: Board): BoardView {
  return {
    pins: last.pins.map(({ id, name, role }) => {
      const pin = board.pins.find((candidate) => candidate.id === id);
      const {
        mode = 'off',
        high = false,
        pressed = false,
        trigger = null,
        fired = null,
        pressedUnarmed = false,
      } = pin ?? {};
      return { id, name, role, mode, high, pressed, trigger, fired, pressedUnarmed };
    }),
    uarts: last.uarts.map(({ id, name }) => {
      const uart = board.uarts.find((candidate) => candidate.id === id);
      return {
        id,
        name,
        baudRate: uart?.baudRate ?? 0,
        outgoing: uart?.outgoing.length ?? 0,
        incoming: uart?.incoming.length ?? 0,
        buffered: uart?.buffer.length ?? 0,
      };
    }),
  };
}
