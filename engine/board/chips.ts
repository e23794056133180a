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
}

export const GENERIC_CHIP: Chip = {
  name: 'generic',
  priorityBits: 4,
  interrupts: ['TIMER'],
  alarmIrq: 0,
  overflowTicks: Infinity,
  tickHz: 1_000_000,
};
