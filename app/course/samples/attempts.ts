// For each challenge of the course, attempts that pass and attempts that must not. Tests use them.

/** Replacements in the starting program. */
export type Edit = [from: string, to: string][];
/** How often to press Step, and what to do there. */
export interface ByHand {
  steps: number;
  action: { kind: 'wake'; task: string } | { kind: 'fire'; irq: string };
}

type Attempts<Way> = { right: Way[]; wrong: Way[] };

const SPAWNS = "for name in ['A', 'B', 'C', 'D'] {\n        spawner.spawn(worker(name).unwrap());";
const PAUSE = 'let _pause = Timer::after_millis(250);';
const SIGNAL = 'READING.signal(value);';
const SLICE = 'slice().await;';
const [HIGH, LOW] = ['spawner.spawn(high().unwrap());', 'spawner.spawn(low().unwrap());'];
const YIELD = 'embassy_futures::yield_now().await;';
const [SAMPLES, WAIT] = ['for sample in', 'Timer::after_millis(10).await;'];
const WORK = 'block_for(Duration::from_millis(3));';
const DROP_GUARD: Edit[number] = ['pending::<()>()', 'drop(_setting_up); pending::<()>()'];
const SHORTER_PAUSE: Edit[number] = ['from_millis(250)', 'from_millis(100)'];

export const CODE_ATTEMPTS: Record<string, Attempts<Edit>> = {
  'one-timer': {
    right: [[[PAUSE, 'Timer::after_millis(250).await;']]],
    wrong: [
      [[PAUSE, 'embassy_time::block_for(embassy_time::Duration::from_millis(250));']],
      [[PAUSE, 'Timer::after_millis(25).await;']],
    ],
  },
  batches: {
    right: [
      [["'A', 'B', 'C', 'D'", "'D', 'C', 'B', 'A'"]],
      [[SPAWNS, `${SPAWNS} embassy_time::Timer::after_millis(5).await;`]],
    ],
    wrong: [
      [["'A', 'B', 'C', 'D'", "'B', 'C', 'D', 'A'"]],
      [["'A', 'B', 'C', 'D'", "'A'"]],
      [
        [
          'spawner.spawn(worker(name).unwrap());',
          'for round in 1..=3 { info!("{} round {}", name, round); }',
        ],
      ],
      [
        ["'A', 'B', 'C', 'D'", "'D', 'C', 'B', 'A'"],
        ['yield_now().await;', ''],
      ],
    ],
  },
  'three-wakes': {
    right: [[[SIGNAL, `${SIGNAL} Timer::after_millis(1).await;`]]],
    wrong: [[[SIGNAL, `${SIGNAL} ${YIELD}`]], [[SIGNAL, 'info!("got {}", value);']]],
  },
  'never-yields': {
    right: [[[SLICE, `${SLICE} ${YIELD}`]]],
    wrong: [
      [['0..30', '0..20']],
      [[SLICE, '']],
      [[LOW, '']],
      [[HIGH, '']],
      [['after_millis(7)', 'after_millis(31)']],
    ],
  },
  'interrupt-executor': {
    right: [[[HIGH, 'URGENT.start(interrupt::UART4).spawn(high().unwrap());']]],
    wrong: [
      [['Priority::P6', 'Priority::P1']],
      [[LOW, '']],
      [[HIGH, '']],
      [
        [
          'block_for(Duration::from_millis(30));',
          `for _ in 0..30 { block_for(Duration::from_ticks(0)); ${YIELD} }`,
        ],
      ],
      [['#![no_std]', '// embassy-playground 1 {"settings":{"cpuHz":400000000}}\n#![no_std]']],
    ],
  },
  'one-waker-slot': {
    right: [
      [
        ['mutex::Mutex;', 'semaphore::{FairSemaphore, Semaphore};'],
        [
          'Mutex<CriticalSectionRawMutex, ()> = Mutex::new(())',
          'FairSemaphore<CriticalSectionRawMutex, 2> = FairSemaphore::new(1)',
        ],
        ['lock().await', 'acquire(1).await.unwrap()'],
        ['lock().await', 'acquire(1).await.unwrap()'],
      ],
    ],
    wrong: [
      [['HIGH.start(interrupt::UART4)', '_spawner']],
      [['after_millis(1)', 'after_millis(5)']],
      [['let _bus = BUS.lock().await;', '']],
    ],
  },
  schedulers: {
    right: [[[YIELD, 'embassy_time::Timer::after_millis(1).await;']]],
    wrong: [
      [['0..5', '0..50']],
      [['if MEASURED', 'if !MEASURED']],
      [['set_priority(5)', 'set_priority(0)']],
      [['#![no_std]', '// embassy-playground 1 {"settings":{"scheduler":"default"}}\n#![no_std]']],
    ],
  },
  sleeping: {
    right: [[DROP_GUARD, SHORTER_PAUSE]],
    wrong: [[DROP_GUARD], [SHORTER_PAUSE], [DROP_GUARD, ['after_millis(200)', 'after_millis(260)']]],
  },
  'select-and-timers': {
    right: [
      [
        [SAMPLES, `let mut ticker = embassy_time::Ticker::every(Duration::from_millis(10));\n    ${SAMPLES}`],
        [WAIT, 'ticker.next().await;'],
      ],
      [[WAIT, 'Timer::at(embassy_time::Instant::from_millis(10 * sample)).await;']],
    ],
    wrong: [
      [[WAIT, 'Timer::after_millis(7).await;']],
      [[WORK, '']],
      [[WORK, 'block_for(Duration::from_millis(0));']],
    ],
  },
};

export const HAND_ATTEMPTS: Record<string, Attempts<ByHand>> = {
  stale: {
    right: [{ steps: 9, action: { kind: 'wake', task: 'job' } }],
    wrong: [{ steps: 0, action: { kind: 'wake', task: 'job' } }],
  },
  'write-a-future': {
    right: [{ steps: 6, action: { kind: 'fire', irq: 'UART4' } }],
    wrong: [
      { steps: 5, action: { kind: 'fire', irq: 'UART4' } },
      { steps: 7, action: { kind: 'fire', irq: 'UART4' } },
    ],
  },
  'wfe-and-sev': {
    right: [{ steps: 7, action: { kind: 'fire', irq: 'EXTI0' } }],
    wrong: [
      { steps: 8, action: { kind: 'fire', irq: 'EXTI0' } },
      { steps: 6, action: { kind: 'fire', irq: 'EXTI0' } },
    ],
  },
};

export function edited(source: string, edit: Edit): string {
  return edit.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The program has no "${from}".`);
    return text.replace(from, () => to);
  }, source);
}
