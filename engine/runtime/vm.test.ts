import { describe, expect, test } from 'vitest';
import { copyMachine } from '../machine/machine';
import { run } from '../machine/run';
import { machineFor, outputOf } from '../compiler/run.testing';

/** These programs import a HAL only for its interrupts, and call no `init`. */
const OWN_BOARD = { cpuHz: 4_000_000, timeDriver: 'alarm' };
const IMPORTS =
  'use core::sync::atomic::{AtomicBool, Ordering::Relaxed}; use defmt::info; use embassy_executor::*; use embassy_time::*; ' +
  'use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex as Raw, signal::Signal, waitqueue::*}; ' +
  'use embassy_stm32::interrupt; use static_cell::StaticCell;';

describe('a run stops at the innermost line of the user’s', () => {
  test.each([
    ['fn f(n: u8) -> u8 {\n n * 2 }\nfn main() { f(200); }', 'attempt to multiply with overflow'],
    ['fn f(n: u64) -> u64 {\n n - 1 }\nfn main() { f(0); }', 'attempt to subtract with overflow'],
    ['fn f(n: i8) -> i8 {\n n / -1 }\nfn main() { f(-128); }', 'attempt to divide with overflow'],
    ['fn f(n: i32) -> i32 {\n -n }\nfn main() { f(i32::MIN); }', 'attempt to negate with overflow'],
    ['fn f(n: u8) -> u8 {\n 1 << n }\nfn main() { f(8); }', 'attempt to shift left with overflow'],
    [
      'fn f(n: u8) -> u8 {\n 1 % n }\nfn main() { f(0); }',
      'attempt to calculate the remainder with a divisor of zero',
    ],
    [
      'fn main() { [3].iter().for_each(|&i| {\n [1, 2][i]; }) }',
      'index out of bounds: the len is 2 but the index is 3',
    ],
    ['fn main() { None::<u8>\n.unwrap(); }', 'called `Option::unwrap()` on a `None` value'],
    [
      'use core::task::*; fn main() { let mut f = core::pin::pin!(\nasync {});\nfor _ in 0..2 { let _ = f.as_mut().poll(&mut Context::from_waker(Waker::noop())); } }',
      '`async fn` resumed after completion',
    ],
  ])('%s', (source, message) => {
    expect(outputOf(source).halt).toEqual({ kind: 'panic', message, line: 2 });
  });

  test.each([
    ['fn f(n: u32) -> u32 {\n f(n) + 1 }\nfn main() { f(0); }', 'stackOverflow'],
    [
      'fn main() { let p; { let n = 1; p = &raw const n; }\n println!("{}", unsafe { *p }); }',
      'danglingLocal',
    ],
    [
      'fn f() -> *const u8 { let n = [1, 2]; &n[1] }\nfn main() { let _n = unsafe { *f() }; }',
      'danglingLocal',
    ],
    [
      'fn f(n: u8) -> [u8; 2] { [n; 2] } fn main() { let p = f(1).as_ptr();\n let _n = unsafe { *p }; }',
      'danglingLocal',
    ],
    ['fn main() {\n unsafe { *core::ptr::null_mut::<u8>() = 1 } }', 'nullPointer'],
    [
      '#[allow(invalid_reference_casting)] fn main() {\n unsafe { *(&5u8 as *const u8 as *mut u8) = 1 } }',
      'readOnly',
    ],
    [
      'use core::fmt::*; struct S; impl Display for S { fn fmt(&self, _: &mut Formatter) -> Result {\n loop {} } }\nfn main() { println!("{}", S) }',
      'endlessFormatting',
    ],
  ])('%s', (source, code) => {
    expect(outputOf(source).halt).toMatchObject({ kind: 'fault', message: { code }, line: 2 });
  });
});

describe('jumping over a spin changes nothing', () => {
  const source = `${IMPORTS}
    static HIGH: InterruptExecutor = InterruptExecutor::new();
    static FLAG: AtomicBool = AtomicBool::new(false);
    static GO: Signal<Raw, ()> = Signal::new();
    #[interrupt] unsafe fn UART4() { unsafe { HIGH.on_interrupt() } }
    #[task] async fn high() {
      Timer::after_millis(7).await; FLAG.store(true, Relaxed);
      Timer::after_millis(20).await; GO.signal(());
      Timer::after_millis(20).await; info!("still here");
    }
    #[cortex_m_rt::entry] fn main() -> ! {
      HIGH.start(interrupt::UART4).spawn(high().unwrap());
      while !FLAG.load(Relaxed) {}
      info!("flag");
      let end = Instant::now() + Duration::from_millis(5);
      while Instant::now() < end {}
      info!("clock");
      embassy_futures::block_on(GO.wait());
      info!("signal");
      let mut count = 0u32;
      while count < 3000 { count += 1 }
      info!("count");
      loop {}
    }`;

  function history(settings, jumps, stride) {
    const machine = machineFor(source, { ...OWN_BOARD, ...settings });
    const seen = [];
    machine.onOutput = ({ text }) => seen.push([text, machine.steps, machine.cpu.now]);
    if (!jumps) machine.onLine = () => {};
    while (machine.cpu.now < 250_000) {
      run(machine, machine.steps + stride, 250_000);
      seen.push([machine.steps, machine.cpu.now]);
    }
    return seen;
  }

  test.each([
    ['alarm', 1000, Infinity],
    ['alarm', 32768, 7001],
    ['systick', 1000, 7001],
  ])('%s at %i Hz', (timeDriver, tickHz, stride) => {
    const jumped = history({ timeDriver, tickHz }, true, stride);
    expect(jumped.map(([text]) => text).filter((text) => typeof text === 'string')).toEqual([
      'flag',
      'clock',
      'signal',
      'count',
      'still here',
    ]);
    expect(jumped).toEqual(history({ timeDriver, tickHz }, false, stride));
  });

  test('an hour of `loop {}` is within reach', () => {
    const machine = machineFor(source, OWN_BOARD);
    const hour = 3600 * machine.settings.cpuHz;
    run(machine, Infinity, hour);
    expect(machine.cpu.now).toBeGreaterThanOrEqual(hour);
  });
});

describe('looking inside', () => {
  const source = `${IMPORTS}
    static GO: Signal<Raw, u8> = Signal::new();
    static CELL: StaticCell<Signal<Raw, u8>> = StaticCell::new();
    async fn inner() {
      GO.wait().await;
    }
    #[task] async fn nested() { inner().await }
    #[task(pool_size = 2)] async fn celled(_name: &'static str, signal: &'static Signal<Raw, u8>) { signal.wait().await; }
    #[task(pool_size = 2)] async fn keeper(_name: char, keep: bool) {
      let kept = (0, core::future::poll_fn(|cx| core::task::Poll::Ready(cx.waker().clone())).await);
      if !keep { drop(kept.1) }
      core::future::pending::<()>().await
    }
    #[main] async fn main(spawner: Spawner) {
      spawner.spawn(nested().unwrap());
      spawner.spawn(celled("left", CELL.init(Signal::new())).unwrap());
      spawner.spawn(keeper('A', true).unwrap());
      spawner.spawn(keeper('B', false).unwrap());
      Timer::after_millis(5).await;
      GO.signal(1);
      block_for(Duration::from_millis(50));
    }`;

  function at(milliseconds) {
    const machine = machineFor(source, OWN_BOARD);
    run(machine, Infinity, milliseconds * 4000);
    return copyMachine(machine);
  }

  function holders(machine) {
    return machine.firmware
      .findWakers(machine)
      .map(({ task, name, type }) => `${machine.tasks[task].name} ${name} ${type}`)
      .sort();
  }

  test('wakers are found in statics and in futures, while they are there', () => {
    expect(holders(at(2))).toEqual([
      'celled[0] CELL Signal',
      'keeper[0] kept (i32, Waker)',
      'nested GO Signal',
    ]);
    expect(holders(at(10))).toEqual(['celled[0] CELL Signal', 'keeper[0] kept (i32, Waker)']);
  });

  test('a task rests at its innermost await', () => {
    const machine = at(2);
    const locate = (name) =>
      machine.firmware.locateTask(machine, machine.tasks.find((task) => task.name === name).id);
    expect(locate('nested')).toEqual({ line: 5, call: 'Signal::wait' });
    expect(locate('main')).toEqual({ line: 19, call: 'Timer::after_millis' });
  });

  test('a frame stands at its line, in the library function that the line calls', () => {
    const machine = at(10);
    const frame = machine.cpu.frames.findLast((each) => each.routine === 'guest');
    expect(machine.firmware.locateFrame(machine, frame)).toEqual({ line: 21, call: 'block_for' });
  });

  test('a task that shares a pool is labelled by its first argument', () => {
    expect(at(2).tasks.flatMap(({ label }) => label ?? [])).toEqual(['left', 'A', 'B']);
  });
});
