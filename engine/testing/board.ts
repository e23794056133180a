// What the board's tests share.
import type { Action } from '../machine/actions';
import type { MachineEvent } from '../machine/events';
import { simulate } from '../history/simulate';
import { built, type Built } from './programs';

/** A program whose `main` is `body`, with the chip's peripherals in `p`. */
export function program(hal: string, items: string, body: string): string {
  return `
    #![no_std]
    #![no_main]
    use defmt::info;
    use embassy_${hal}::gpio::*;
    use embassy_${hal}::{bind_interrupts, interrupt, peripherals};
    use embassy_time::{Duration, Timer, with_timeout};
    ${items}
    #[embassy_executor::main]
    async fn main(spawner: embassy_executor::Spawner) {
      let p = embassy_${hal}::init(Default::default());
      ${body}
    }`;
}

/** Builds it to run for a second, with actions at so many milliseconds. */
export function onBoard(source: string, actions: [number, Action][] = []): Built {
  const schedule = actions.map(([ms, action]) => ({ at: `${ms}ms`, action }));
  return built(source, { tickHz: 1_000_000 }, { schedule });
}

export interface Watched {
  events: MachineEvent[];
  /** Each after its time in whole milliseconds, such as `10 pressed`. */
  log: string[];
  edges: string[];
  polls: string[];
  sent: string;
}

export function watch({ firmware, scenario }: Built): Watched {
  const seen: Watched = { events: [], log: [], edges: [], polls: [], sent: '' };
  simulate(firmware, scenario, {
    onEvent(event, { cpu, settings, tasks }) {
      const ms = Math.floor((1000 * cpu.now) / settings.cpuHz);
      seen.events.push(event);
      if (event.kind === 'log') seen.log.push(`${ms} ${event.text}`);
      if (event.kind === 'halt') seen.log.push(`${ms} ${event.halt.kind}`);
      if (event.kind === 'dequeue') seen.polls.push(`${ms} ${tasks[event.task].name}`);
      if (event.kind === 'pinEdge')
        seen.edges.push(`${ms} ${firmware.chip.pins[event.pin]} ${event.high ? 'high' : 'low'}`);
      if (event.kind === 'uartByte' && event.fate === 'sent') seen.sent += String.fromCharCode(event.byte);
    },
  });
  return seen;
}
