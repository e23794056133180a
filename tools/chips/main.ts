// Writes engine/base/target/stm32-parts.txt from the source of the crate stm32-metapac.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';

/** embassy-stm32's `time-driver-any` takes the first of these that a part has. */
const TIMERS = [22, 21, 12, 9, 15, 19, 4, 3, 24, 23, 5, 2, 20, 8, 1].map((number) => `TIM${number}`);

/** The text of each peripheral's entry, by its name. */
function peripheralsOf(chips: string, part: string): Map<string, string> {
  const [shared] = /metadata_\d+\.rs/.exec(readFileSync(join(chips, part, 'metadata.rs'), 'utf8'))!;
  const entries = readFileSync(join(chips, shared), 'utf8').replace(/\s+/g, '').split('Peripheral{name:"');
  return new Map(entries.slice(1).map((entry) => [entry.slice(0, entry.indexOf('"')), entry]));
}

/** The time driver's interrupt, and the `cfg` options that the library's `rcc` asks for. */
function factsOf(peripherals: Map<string, string>): string {
  const timer = peripherals.get(TIMERS.find((name) => peripherals.has(name))!)!;
  const [, interrupt] = /signal:"(?:CC|GLOBAL)",interrupt:"(\w+)"/.exec(timer)!;
  const [, version] = /kind:"rcc",version:"(\w+)"/.exec(peripherals.get('RCC')!)!;
  const options = {
    [`rcc_${version}`]: true,
    crs: peripherals.has('CRS'),
    adc34: version.startsWith('f3') && peripherals.has('ADC3'),
    time_driver_on_apb2: timer.includes('bus_clock:"PCLK2"'),
  };
  return [interrupt, ...Object.keys(options).filter((name) => options[name])].join(' ');
}

function write(crate: string): void {
  const chips = join(crate, 'src/chips');
  const rows = new Map<string, string[]>();
  for (const part of readdirSync(chips).filter((name) => /^stm32(?!wb0)/.test(name))) {
    const [, line, ending] = /^stm32(wba..|....)(.*)$/.exec(part)!;
    const row = `${line} ${factsOf(peripheralsOf(chips, part))}`;
    rows.set(row, [...(rows.get(row) ?? []), ending]);
  }
  const lines = [...rows].map(([row, endings]) => `${row}: ${endings.join(' ')}\n`);
  writeFileSync('engine/base/target/stm32-parts.txt', lines.join(''));
}

program
  .name('npm run chips --')
  .argument('<crate>', 'the unpacked source of stm32-metapac 21')
  .action(write)
  .parse();
