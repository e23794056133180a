// Expected: every line builds against embassy-sync 0.8.0, -time 0.5.1, -futures 0.1.2, -executor 0.10.0.
#![allow(unused)]
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex as M;
use embassy_sync::*;
use embassy_sync::priority_channel::{PriorityChannel, Max};
use embassy_time::*;
use embassy_futures::select::*;
fn dbg<T: core::fmt::Debug>(_: &T) {}
fn unpin<T: Unpin>(_: &T) {}
fn a1(c: &PriorityChannel<M, u8, Max, 2>) { c.remove_if(|_| true); }
fn a2(c: &PriorityChannel<M, u8, Max, 2>) { let _ = c.try_peek(); }
fn a3(c: &PriorityChannel<M, u8, Max, 2>) { c.clear(); }
fn a4(c: &PriorityChannel<M, u8, Max, 2>) { let _: channel::DynamicSender<u8> = c.sender().into(); }
fn a5(c: &PriorityChannel<M, u8, Max, 2>, cx: &mut core::task::Context) { let _ = c.poll_ready_to_receive(cx); }
fn b1(c: &channel::Channel<M, u8, 2>) { let _: channel::ReceiveFuture<'_, M, u8, 2> = c.receive(); }
fn b2(c: &channel::Channel<M, u8, 2>) { dbg(&c.sender().len()); let _ = c.receiver().capacity(); }
fn b3(c: &channel::Channel<blocking_mutex::raw::NoopRawMutex, u8, 2>) { dbg(c); }
fn b4(c: &channel::Channel<M, u8, 2>) { unpin(&c.send(1)); unpin(&c.receive()); }
fn b5(c: &channel::Channel<M, u8, 2>) { let _: channel::SendDynamicReceiver<u8> = c.receiver().into(); }
fn c1(p: &mut pipe::Pipe<M, 4>) { let (r, w) = p.split(); let _: pipe::DynamicWriter = w.into(); }
async fn c2(mut p: &pipe::Pipe<M, 4>) { let _ = embedded_io_async::Write::write_all(&mut p, b"a").await; }
async fn c3(p: &mut pipe::Pipe<M, 4>) { let (mut r, w) = p.split(); let _ = embedded_io_async::Read::read_exact(&mut r, &mut [0; 2]).await; }
fn d1() { let _: rwlock::RwLock<M, u8> = Default::default(); }
fn d2() { let _: rwlock::RwLock<M, u8> = 1u8.into(); }
async fn d3(l: &rwlock::RwLock<M, u8>) { println!("{}", l.read().await); }
fn d4() { let _: semaphore::GreedySemaphore<M> = Default::default(); }
fn d5(o: &once_lock::OnceLock<u8>) { dbg(o); }
fn d6(o: &zerocopy_channel::Sender<M, u8>) { let _ = o.len(); }
fn d7(o: &mut zerocopy_channel::Sender<M, u8>, cx: &mut core::task::Context) { let _ = o.poll_send(cx); }
fn d8(o: &mut zerocopy_channel::Sender<M, u8>) { let _ = o.borrow(); }
fn e1(w: &watch::Watch<M, u8, 1>) { let _ = w.receiver().unwrap().as_dyn(); }
fn e2(w: &watch::Watch<M, u8, 1>) { let _: watch::DynSender<u8> = w.sender().into(); }
fn e3(w: &watch::Watch<M, u8, 1>) { let _ = w.anon_receiver().try_changed(); }
async fn f1(m: &mutex::Mutex<M, (u8, (u8, u8))>) { let g = mutex::MutexGuard::map(m.lock().await, |x| &mut x.1); let g = mutex::MappedMutexGuard::map(g, |x| &mut x.0); println!("{}", g); }
fn g1(p: &pubsub::PubSubChannel<M, u8, 1, 1, 1>) { let _ = p.publisher().unwrap().sink(); }
fn g2(p: &pubsub::PubSubChannel<M, u8, 1, 1, 1>) { let _ = p.immediate_publisher().free_capacity(); }
fn h1() { let _ = MockDriver::get(); }
fn h2() { unpin(&Timer::after_secs(1)); unpin(&Ticker::every(Duration::MIN)); dbg(&Timer::after_secs(1)); }
async fn h3() { let e = select(async { 1 }, async { 2 }).await; dbg(&e.clone()); let _ = e.is_first(); }
fn h4() { dbg(&select(Timer::after_secs(1), Timer::after_secs(1))); }
fn h5() { dbg(&embassy_futures::join::join(core::future::ready(1), core::future::ready(1))); }
fn i1(t: embassy_executor::raw::TaskRef) { let _ = t.id(); }
fn i2(t: embassy_executor::Spawner) { let _ = t.executor_id(); }
fn j1(s: &mut cortex_m::peripheral::SCB) { s.set_sleepdeep(); }
fn j2(s: &mut cortex_m::peripheral::SCB) { s.set_sleeponexit(); }
fn j3() { let _ = cortex_m::peripheral::DWT::cycle_count(); }
fn j4() { let _ = cortex_m::register::faultmask::read(); }
#[embassy_executor::main]
async fn main(_s: embassy_executor::Spawner) {}
