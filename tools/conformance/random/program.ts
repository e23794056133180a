import { scenarioOf, writeScenario, type Settings } from '#engine';
import { LOCALS, PRIMITIVES } from './primitives';

/** A random program, in parts that can each be taken out and leave valid Rust. */
export interface Program {
  settings: Settings;
  /** Interrupts with their priorities. Each runs an executor, or else its statements. */
  interrupts: { name: string; priority: number; statements: string[] | null }[];
  tasks: { poolSize: number; rounds: number; statements: string[] }[];
  main: string[];
}

/** At 100 Hz a tick has 40,000 cycles, so what a tick sets off is nearly always over before the next. */
export const TICK_HZ = 100;
const UNTIL = '405ms';

const IMPORTS = [
  'core::future::poll_fn',
  'core::task::Poll',
  'defmt::info',
  'embassy_executor::InterruptExecutor',
  'embassy_executor::Metadata',
  'embassy_executor::SendSpawner',
  'embassy_executor::Spawner',
  'embassy_futures::join::join',
  'embassy_futures::select::select',
  'embassy_futures::select::select3',
  'embassy_futures::yield_now',
  'embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex as Raw',
  'embassy_sync::channel::Channel',
  'embassy_sync::mutex::Mutex',
  'embassy_sync::pipe::Pipe',
  'embassy_sync::pubsub::PubSubChannel',
  'embassy_sync::semaphore::FairSemaphore',
  'embassy_sync::semaphore::GreedySemaphore',
  'embassy_sync::signal::Signal',
  'embassy_sync::waitqueue::AtomicWaker',
  'embassy_sync::watch::Watch',
  'embassy_time::Duration',
  'embassy_time::Instant',
  'embassy_time::Ticker',
  'embassy_time::Timer',
  'embassy_time::block_for',
  'embassy_time::with_timeout',
];

function mentions(code: string, name: string): boolean {
  return new RegExp(`\\b${name}\\b`).test(code);
}

function block(head: string, lines: string[]): string[] {
  return [`${head} {`, ...lines.map((line) => `    ${line}`), '}'];
}

function printTask({ poolSize, rounds, statements }: Program['tasks'][number], index: number): string[] {
  const locals = Object.keys(LOCALS).filter((name) => mentions(statements.join(), name));
  return [
    `#[embassy_executor::task(pool_size = ${poolSize})]`,
    ...block(`async fn task${index}()`, [
      ...locals.map((name) => LOCALS[name]),
      ...(rounds > 1 ? block(`for _ in 0..${rounds}`, statements) : statements),
    ]),
  ];
}

function printHandler({ name, statements }: Program['interrupts'][number]): string[] {
  return [
    ...(statements ? [] : [`static ON_${name}: InterruptExecutor = InterruptExecutor::new();`]),
    '#[interrupt]',
    ...block(`unsafe fn ${name}()`, statements ?? [`unsafe { ON_${name}.on_interrupt() }`]),
  ];
}

function printMain({ interrupts, main }: Program): string[] {
  const setUp = interrupts.flatMap(({ name, priority, statements }) => [
    `interrupt::${name}.set_priority(Priority::P${priority});`,
    statements ? `unsafe { interrupt::${name}.enable() };` : `ON_${name}.start(interrupt::${name});`,
  ]);
  return ['#[embassy_executor::main]', ...block('async fn main(spawner: Spawner)', [...setUp, ...main])];
}

/** The text of the program's scenario file, with only the statics and imports that it uses. */
export function printProgram(program: Program): string {
  const functions = [...program.interrupts.map(printHandler), ...program.tasks.map(printTask), printMain(program)]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
  const statics = PRIMITIVES.map(({ declaration }) => declaration).filter((declaration) =>
    mentions(functions, /static (\w+)/.exec(declaration)![1]),
  );
  const code = `${statics.join('\n')}\n\n${functions}\n`;
  const imports = [
    ...IMPORTS.filter((path) => mentions(code, /\w+$/.exec(path)![0])),
    ...(/GREEDY|FAIR/.test(code) ? ['embassy_sync::semaphore::Semaphore'] : []),
    ...(program.interrupts.length > 0 ? ['embassy_stm32::interrupt', 'embassy_stm32::interrupt::{InterruptExt, Priority}'] : []),
    '{defmt_rtt as _, panic_probe as _}',
  ];
  const source = `#![no_std]\n#![no_main]\n\n${imports.map((path) => `use ${path};\n`).join('')}\n${code}`;
  return writeScenario({ ...scenarioOf(source), settings: program.settings, until: UNTIL });
}
