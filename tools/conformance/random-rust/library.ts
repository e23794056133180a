/** The sizes of the library's own types and futures, for random messages and capacities. */
import { Dice } from '../random/dice';
import type { Family } from './family';
import { SIZE_OF_FUTURE } from './programs/generate';
import { block, indent } from './text';

export const EMBASSY_PRELUDE = `use core::{cell::{Cell, RefCell}, future::poll_fn, pin::pin, task::Poll};
use embassy_futures::{join::*, select::*, yield_now};
use embassy_sync::blocking_mutex::raw::{CriticalSectionRawMutex as Raw, NoopRawMutex};
use embassy_sync::semaphore::Semaphore;
use embassy_sync::{blocking_mutex, channel, lazy_lock, mutex, once_lock, pipe, priority_channel, pubsub, rwlock};
use embassy_sync::{semaphore, signal, waitqueue, watch, zerocopy_channel};
use embassy_time::{Delay, Duration, Instant, Ticker, Timer, with_deadline, with_timeout};
fn unknown<T>() -> T { loop {} }
${SIZE_OF_FUTURE}`;

/** `T` is the message and `N` the capacity. Each type has the calls of its own that give a future, where `_` is any argument. */
const TYPES: Record<string, string[]> = {
  'Duration': [],
  'Instant': [],
  'Timer': [],
  'Ticker': ['next()'],
  'embassy_executor::Spawner': [],
  'embassy_executor::SendSpawner': [],
  'core::time::Duration': [],
  'core::task::Waker': [],
  'RefCell<T>': [],
  'core::ops::Range<u8>': [],
  'core::ops::RangeInclusive<u32>': [],
  'core::slice::Iter<T>': [],
  'core::slice::IterMut<T>': [],
  'core::slice::Chunks<T>': [],
  'core::array::IntoIter<T, N>': [],
  'core::option::IntoIter<T>': [],
  'core::str::Bytes': [],
  'core::iter::Enumerate<core::slice::Iter<T>>': [],
  'core::iter::Rev<core::ops::Range<u32>>': [],
  'core::iter::StepBy<core::ops::Range<u32>>': [],
  'core::iter::Take<core::slice::Iter<T>>': [],
  'core::iter::Cycle<core::slice::Iter<T>>': [],
  'core::future::Ready<T>': [],
  'core::future::Pending<T>': [],
  'heapless::Vec<T, N>': [],
  'heapless::String<N>': [],
  'waitqueue::WakerRegistration': [],
  'waitqueue::AtomicWaker': [],
  'blocking_mutex::Mutex<Raw, Cell<T>>': [],
  'signal::Signal<Raw, T>': ['wait()'],
  'mutex::Mutex<Raw, T>': ['lock()'],
  'mutex::MutexGuard<Raw, T>': [],
  'mutex::MappedMutexGuard<Raw, T>': [],
  'rwlock::RwLock<Raw, T>': ['read()', 'write()'],
  'rwlock::RwLockReadGuard<Raw, T>': [],
  'rwlock::RwLockWriteGuard<Raw, T>': [],
  'once_lock::OnceLock<T>': ['get()'],
  'channel::Channel<Raw, T, N>': ['send(_)', 'receive()', 'ready_to_receive()'],
  'channel::Sender<Raw, T, N>': ['send(_)'],
  'channel::Receiver<Raw, T, N>': ['receive()'],
  'channel::DynamicSender<T>': ['send(_)'],
  'channel::DynamicReceiver<T>': ['receive()'],
  'priority_channel::PriorityChannel<Raw, T, priority_channel::Max, N>': ['send(_)', 'receive()'],
  'zerocopy_channel::Sender<Raw, T>': ['send()'],
  'zerocopy_channel::Receiver<Raw, T>': ['receive()'],
  'pipe::Pipe<Raw, N>': ['read(_)', 'write(_)', 'write_all(_)'],
  'pipe::Reader<Raw, N>': ['read(_)', 'fill_buf()'],
  'pipe::Writer<Raw, N>': ['write(_)'],
  'watch::Sender<Raw, T, N>': [],
  'watch::DynSender<T>': [],
  'watch::Receiver<Raw, T, N>': ['get()', 'changed()', 'get_and(|_| true)', 'changed_and(|_| true)'],
  'watch::DynReceiver<T>': ['changed()'],
  'watch::AnonReceiver<Raw, T, N>': [],
  'pubsub::Publisher<Raw, T, N, 2, 3>': ['publish(_)'],
  'pubsub::ImmediatePublisher<Raw, T, N, 2, 3>': [],
  'pubsub::Subscriber<Raw, T, N, 2, 3>': ['next_message()', 'next_message_pure()'],
  'pubsub::DynPublisher<T>': ['publish(_)'],
  'pubsub::DynSubscriber<T>': ['next_message()', 'next_message_pure()'],
  'semaphore::GreedySemaphore<Raw>': ['acquire(1)', 'acquire_all(1)'],
  'semaphore::SemaphoreReleaser<semaphore::GreedySemaphore<Raw>>': [],
};

/** These are shared, and so mostly static. Their fields are the playground's own, and only their futures are measured. */
const STAND_INS = /^\w+::(Signal|OnceLock|Channel|PriorityChannel|Pipe|GreedySemaphore)</;

const FUTURES = [
  'yield_now()',
  'with_timeout(unknown(), core::future::ready(unknown::<T>()))',
  'join(yield_now(), core::future::ready(unknown::<T>()))',
  'join3(unknown::<Timer>(), yield_now(), core::future::pending::<T>())',
  'join_array(unknown::<[core::future::Ready<T>; N]>())',
  'select(unknown::<Timer>(), core::future::ready(unknown::<T>()))',
  'select_array(unknown::<[Timer; N]>())',
  'embedded_hal_async::delay::DelayNs::delay_ms(unknown::<&mut Delay>(), 1)',
];

function generate(seed: number): string {
  const dice = new Dice(seed);
  const message = ['u8', 'u32', 'u64', 'bool', '(u16, bool)', '[u8; 5]', '()', "&'static str"][seed % 8];
  const calls = Object.entries(TYPES).flatMap(([type, methods]) =>
    methods.map((method) => `unknown::<&mut ${type}>().${method.replace('(_)', '(unknown())')}`),
  );
  const facts = [
    ...Object.keys(TYPES).flatMap((type) => (STAND_INS.test(type) ? [] : `size_of::<${type}>()`)),
    ...[...calls, ...FUTURES].map((call) => `size_of_future(&|| ${call})`),
  ];
  return indent([
    `type T = ${message};`,
    `const N: usize = ${dice.between(1, 9)};`,
    `pub const FACTS: [usize; ${facts.length}] = ${block(['[', ...facts.map((fact) => `${fact},`), ']'])};`,
  ]);
}

export const library: Family = { judged: 'facts', prelude: EMBASSY_PRELUDE, generate, recorded: 8 };
