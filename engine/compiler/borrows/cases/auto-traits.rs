//! Which of the library's types are `Send` and `Sync`.
#![no_std]
#![no_main]

use core::cell::{Cell, RefCell};
use embassy_sync::blocking_mutex::raw::{CriticalSectionRawMutex as Cs, NoopRawMutex as Noop};
use embassy_sync::mutex::{Mutex, MutexGuard};
use embassy_sync::{blocking_mutex, channel, once_lock, pipe, pubsub, rwlock, signal, watch, zerocopy_channel};
use {defmt_rtt as _, panic_probe as _};

fn send<T: Send>() {}
fn sync<T: Sync>() {}

fn all() {
    send::<Cs>();
    sync::<Cs>();
    send::<Noop>();
    sync::<Noop>(); //~ E0277
    send::<Mutex<Cs, Cell<u8>>>();
    sync::<Mutex<Cs, Cell<u8>>>();
    send::<Mutex<Cs, *mut u8>>(); //~ E0277
    sync::<Mutex<Cs, *mut u8>>(); //~ E0277
    send::<Mutex<Noop, u8>>();
    sync::<Mutex<Noop, u8>>(); //~ E0277
    send::<MutexGuard<'static, Cs, Cell<u8>>>();
    sync::<MutexGuard<'static, Cs, Cell<u8>>>();
    send::<MutexGuard<'static, Noop, u8>>(); //~ E0277
    sync::<MutexGuard<'static, Noop, u8>>(); //~ E0277
    send::<blocking_mutex::Mutex<Cs, RefCell<u8>>>();
    sync::<blocking_mutex::Mutex<Cs, RefCell<u8>>>();
    send::<blocking_mutex::ThreadModeMutex<*mut u8>>();
    sync::<blocking_mutex::ThreadModeMutex<*mut u8>>();
    send::<rwlock::RwLockReadGuard<'static, Cs, Cell<u8>>>();
    sync::<rwlock::RwLockReadGuard<'static, Cs, Cell<u8>>>();
    send::<signal::Signal<Noop, u8>>();
    sync::<signal::Signal<Noop, u8>>(); //~ E0277
    send::<channel::Sender<'static, Cs, u8, 1>>();
    sync::<channel::Sender<'static, Cs, u8, 1>>();
    send::<channel::Sender<'static, Cs, *mut u8, 1>>(); //~ E0277
    sync::<channel::Sender<'static, Cs, *mut u8, 1>>(); //~ E0277
    send::<channel::Receiver<'static, Noop, u8, 1>>(); //~ E0277
    sync::<channel::Receiver<'static, Noop, u8, 1>>(); //~ E0277
    send::<channel::DynamicSender<'static, u8>>(); //~ E0277
    sync::<channel::DynamicSender<'static, u8>>(); //~ E0277
    send::<channel::SendDynamicSender<'static, u8>>();
    sync::<channel::SendDynamicSender<'static, u8>>();
    send::<pubsub::Subscriber<'static, Cs, u8, 1, 1, 1>>();
    sync::<pubsub::Subscriber<'static, Cs, u8, 1, 1, 1>>();
    send::<pubsub::DynSubscriber<'static, u8>>(); //~ E0277
    sync::<pubsub::DynSubscriber<'static, u8>>(); //~ E0277
    send::<watch::Receiver<'static, Cs, u8, 1>>();
    sync::<watch::Receiver<'static, Cs, u8, 1>>();
    send::<watch::DynReceiver<'static, u8>>(); //~ E0277
    sync::<watch::DynReceiver<'static, u8>>(); //~ E0277
    send::<pipe::Reader<'static, Cs, 1>>();
    sync::<pipe::Reader<'static, Cs, 1>>();
    send::<pipe::DynamicReader<'static>>(); //~ E0277
    sync::<pipe::DynamicReader<'static>>(); //~ E0277
    send::<zerocopy_channel::Sender<'static, Cs, u8>>();
    sync::<zerocopy_channel::Sender<'static, Cs, u8>>();
    send::<zerocopy_channel::Sender<'static, Cs, Cell<u8>>>(); //~ E0277
    sync::<zerocopy_channel::Sender<'static, Cs, Cell<u8>>>(); //~ E0277
    send::<once_lock::OnceLock<Cell<u8>>>();
    sync::<once_lock::OnceLock<Cell<u8>>>(); //~ E0277
    send::<embassy_executor::Spawner>(); //~ E0277
    sync::<embassy_executor::Spawner>(); //~ E0277
    send::<embassy_executor::SendSpawner>();
    sync::<embassy_executor::SendSpawner>();
    send::<embassy_executor::SpawnToken<u8>>(); //~ E0277
    sync::<embassy_executor::SpawnToken<u8>>(); //~ E0277
    send::<embassy_executor::InterruptExecutor>();
    sync::<embassy_executor::InterruptExecutor>();
    send::<embassy_time::Timer>();
    sync::<embassy_time::Timer>();
    send::<static_cell::StaticCell<*mut u8>>();
    sync::<static_cell::StaticCell<*mut u8>>();
    send::<static_cell::ConstStaticCell<*mut u8>>(); //~ E0277
    sync::<static_cell::ConstStaticCell<*mut u8>>(); //~ E0277
    send::<critical_section::CriticalSection<'static>>(); //~ E0277
    sync::<critical_section::CriticalSection<'static>>(); //~ E0277
    send::<critical_section::Mutex<Cell<u8>>>();
    sync::<critical_section::Mutex<Cell<u8>>>();
    send::<cortex_m::peripheral::NVIC>();
    sync::<cortex_m::peripheral::NVIC>(); //~ E0277
    send::<heapless::spsc::Producer<'static, u8>>();
    sync::<heapless::spsc::Producer<'static, u8>>(); //~ E0277
    send::<core::cell::Ref<'static, u8>>(); //~ E0277
    sync::<core::cell::Ref<'static, u8>>(); //~ E0277
    send::<core::task::Waker>();
    sync::<core::task::Waker>();
    send::<core::task::Context<'static>>(); //~ E0277
    sync::<core::task::Context<'static>>(); //~ E0277
    send::<core::fmt::Arguments<'static>>(); //~ E0277
    sync::<core::fmt::Arguments<'static>>(); //~ E0277
}
