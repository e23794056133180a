// What the tests of the analyses share.

const PRELUDE = `#![allow(unused)]
use core::cell::{Cell, RefCell}; use core::future::{Future, pending, poll_fn, ready}; use core::pin::{Pin, pin};
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst}; use core::task::{Context, Poll, Waker};
use defmt::info; use embassy_executor::{InterruptExecutor, Spawner}; use static_cell::StaticCell;
use embassy_futures::{block_on, join::join, select::select, yield_now};
use embassy_stm32::interrupt; use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_sync::blocking_mutex::{Mutex as Blocking, raw::CriticalSectionRawMutex as Raw};
use embassy_sync::{channel::*, mutex::Mutex, rwlock::RwLock, semaphore::*, signal::Signal, waitqueue::AtomicWaker};
use embassy_time::{Duration, Instant, Ticker, Timer, block_for, with_timeout};
static FLAG: AtomicBool = AtomicBool::new(false); static COUNT: AtomicU32 = AtomicU32::new(0);
static WAKER: AtomicWaker = AtomicWaker::new(); static HIGH: InterruptExecutor = InterruptExecutor::new();
static X: Signal<Raw, ()> = Signal::new(); static Y: Signal<Raw, ()> = Signal::new();
static P: Channel<Raw, u8, 1> = Channel::new(); static Q: Channel<Raw, u8, 1> = Channel::new();
static L: Mutex<Raw, u8> = Mutex::new(0); static M: Mutex<Raw, u8> = Mutex::new(0);
#[interrupt] unsafe fn UART4() { unsafe { HIGH.on_interrupt() } }
`;

/**
 * A program with a task for each body, on a line of its own. A task whose name starts with `high` runs on an
 * InterruptExecutor. `items` and `main` are no tasks: they are more items, and the rest of `main`.
 */
export function programOf({ items = '', main = '', ...bodies }: Record<string, string>): string {
  const tasks = Object.entries(bodies).map(
    ([name, body]) => `#[embassy_executor::task] async fn ${name}() { ${body} }`,
  );
  const spawns = Object.keys(bodies).map(
    (name) => `${name.startsWith('high') ? 'high_spawner' : 'spawner'}.spawn(${name}().unwrap());`,
  );
  return `${PRELUDE}${items}
${tasks.join('\n')}
#[embassy_executor::main] async fn main(spawner: Spawner) {
  embassy_stm32::init(Default::default());
  interrupt::UART4.set_priority(Priority::P6); let high_spawner = HIGH.start(interrupt::UART4); ${spawns.join(' ')}
  ${main}
}`;
}
