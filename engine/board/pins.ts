import { pendInterrupt } from '../cpu/exceptions';
import { NONE } from '../cpu/frame';
import { output, type Machine } from '../machine/machine';

// In the order of the library's enums.
export const PIN_MODES = ['off', 'input', 'output', 'openDrain'] as const;
export const PULLS = ['none', 'up', 'down'] as const;
export const TRIGGERS = ['rising', 'falling', 'anyEdge', 'high', 'low'] as const;

type Trigger = (typeof TRIGGERS)[number];

export interface Pin {
  id: number;
  name: string;
  mode: (typeof PIN_MODES)[number];
  /** An output has an LED. An input has a button, which pulls against its resistor. It outlasts the mode. */
  role: 'led' | 'button';
  pull: (typeof PULLS)[number];
  /** What the program last set it to. */
  setHigh: boolean;
  pressed: boolean;
  /** The level on the wire. */
  high: boolean;

  /** What it is armed to interrupt on. The handler disarms it. */
  trigger: Trigger | null;
  irq: number;
  fired: boolean;
  /** The button was last pressed while the pin was not armed, and the pin has not fired since. */
  pressedUnarmed: boolean;
}

export function pinOf({ board, firmware }: Machine, id: number): Pin {
  let pin = board.pins.find((candidate) => candidate.id === id);
  if (!pin) {
    const name = firmware.chip.pins[id];
    const unused = {
      mode: 'off',
      role: 'button',
      pull: 'none',
      setHigh: false,
      pressed: false,
      high: false,
    } as const;
    pin = { id, name, ...unused, trigger: null, irq: NONE, fired: false, pressedUnarmed: false };
    board.pins.push(pin);
  }
  return pin;
}

/** An input without a resistor rests low, and an open drain has a pull-up on the board. */
function levelOf({ mode, pull, setHigh, pressed }: Pin): boolean {
  if (mode === 'output') return setHigh;
  if (mode === 'openDrain') return setHigh && !pressed;
  return (pull === 'up') !== pressed;
}

/** Brings the level up to date with the rest of the pin. */
export function settle(machine: Machine, pin: Pin, cause: 'program' | 'button'): void {
  const high = levelOf(pin);
  if (high === pin.high) return;
  pin.high = high;
  output(machine, { kind: 'pinEdge', pin: pin.id, high, cause });
  if (pin.trigger === 'anyEdge' || pin.trigger === (high ? 'rising' : 'falling') || isAtTriggerLevel(pin))
    fire(machine, pin);
}

export function setMode(pin: Pin, mode: Pin['mode']): void {
  pin.mode = mode;
  if (mode !== 'off') pin.role = mode === 'input' ? 'button' : 'led';
}

export function setPressed(machine: Machine, id: number, pressed: boolean): void {
  const pin = pinOf(machine, id);
  pin.pressed = pressed;
  if (pressed) pin.pressedUnarmed = pin.trigger === null;
  settle(machine, pin, 'button');
}

/** Earlier edges are forgotten. A level that the pin is at already interrupts at once. */
export function arm(machine: Machine, pin: Pin, trigger: Trigger, irq: number): void {
  pin.trigger = trigger;
  pin.irq = irq;
  pin.fired = false;
  if (isAtTriggerLevel(pin)) fire(machine, pin);
}

function isAtTriggerLevel({ trigger, high }: Pin): boolean {
  return trigger === (high ? 'high' : 'low');
}

function fire(machine: Machine, pin: Pin): void {
  pin.fired = true;
  pin.pressedUnarmed = false;
  pendInterrupt(machine, pin.irq, 'hardware');
}

/** For the handler: disarms the pin on the lowest line that has fired, and gives that line, or `NONE`. */
export function takeFiredLine({ board, firmware: { chip } }: Machine): number {
  const lineOf = (pin: Pin): number => pin.id % chip.pinLines;
  const hasPassed = (pin: Pin): boolean => pin.trigger === (pin.high ? 'low' : 'high');
  const [pin] = board.pins
    .filter((candidate) => candidate.fired && (chip.latchesLevels || !hasPassed(candidate)))
    .sort((a, b) => lineOf(a) - lineOf(b));
  if (!pin) return NONE;
  pin.fired = false;
  pin.trigger = null;
  return lineOf(pin);
}
