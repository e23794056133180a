import { NRF } from './chips/nrf';
import { RP } from './chips/rp';
import { STM32 } from './chips/stm32';

/** What the machine needs to know of the chip family whose HAL a program imports. */
export interface Chip {
  name: 'generic' | 'stm32' | 'nrf' | 'rp';
  /** How many of a priority byte's top bits exist. */
  priorityBits: number;
  /** Interrupt names, by number. Of two pending at one priority, the lower number runs first. */
  interrupts: string[];
  /** The interrupt of the alarm time driver. */
  alarmIrq: number;
  /** The alarm driver's counter also interrupts this often, in ticks, to extend itself to 64 bits. */
  overflowTicks: number;
  /** The tick rate that the chip's examples mostly use. */
  tickHz: number;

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
  priorityBits: 4,
  interrupts: ['TIMER'],
  alarmIrq: 0,
  overflowTicks: Infinity,
  tickHz: 1_000_000,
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

/** The chip of the first HAL among the crates that a program names. */
export function chipOf(crateNames: Iterable<string>): Chip {
  return [...crateNames].map((name) => CHIPS.get(name)).find((chip) => chip !== undefined) ?? GENERIC_CHIP;
}
