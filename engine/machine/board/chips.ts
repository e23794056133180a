import type { Target } from '../../base/target/target';
import { NRF } from './chips/nrf';
import { RP } from './chips/rp';
import { STM32 } from './chips/stm32';

/** The interrupts and peripherals of a HAL's whole family. What differs between its parts is in the `Target`. */
export interface Chip {
  name: 'generic' | 'stm32' | 'nrf' | 'rp';
  /** Interrupt names, by number. Of two pending at one priority, the lower number runs first. */
  interrupts: string[];

  /** The names of the peripherals. Each goes by its index in its list. */
  pins: string[];
  uarts: string[];
  dmaChannels: string[];
  /** Pins whose numbers differ by a multiple of this share one interrupt line. */
  pinLines: number;
  /** The interrupt of all pins, where the HAL has the handler. Null where the program binds one. */
  pinIrq: number | null;
  /** Whether a level that a pin waits for still counts when it has passed before the handler runs. */
  latchesLevels: boolean;
  /** How many bytes a UART takes before any has been sent, and how many it keeps before one is read. */
  uartBuffers: { send: number; receive: number };
}

export const GENERIC_CHIP: Chip = {
  name: 'generic',
  interrupts: ['TIMER'],
  pins: [],
  uarts: [],
  dmaChannels: [],
  pinLines: 0,
  pinIrq: null,
  latchesLevels: false,
  uartBuffers: { send: 0, receive: 0 },
};

/** The chips, by the name of their HAL's crate. */
export const CHIPS = new Map([STM32, NRF, RP].map((chip) => [`embassy_${chip.name}`, chip]));

export function chipOf({ hal }: Target): Chip {
  return CHIPS.get(`embassy_${hal}`) ?? GENERIC_CHIP;
}
