// What the library's types and functions borrow, and for how long.
#![no_std]
#![no_main]
use core::cell::{Cell, RefCell};
use embassy_executor::Spawner;
use embassy_futures::{join::join, select::select};
use embassy_sync::blocking_mutex::{self, raw::NoopRawMutex as M};
use embassy_sync::channel::{Channel, Receiver};
use embassy_sync::mutex::Mutex;
use embassy_sync::pubsub::PubSubChannel;
use embassy_sync::watch::Watch;
use embassy_sync::zerocopy_channel;
use static_cell::StaticCell;

#[embassy_executor::task]
async fn consumer(queue: Receiver<'static, M, u8, 1>) {}
async fn bump(n: &mut u8) {}

fn local_to_task() { let channel = Channel::new(); consumer(channel.receiver()); } //~ E0597
fn argument_to_task(channel: &Channel<M, u8, 1>) { consumer(channel.receiver()); } //~ E0521
fn cell_to_task(spawner: Spawner) {
    static CHANNEL: StaticCell<Channel<M, u8, 1>> = StaticCell::new();
    spawner.spawn(consumer(CHANNEL.init(Channel::new()).receiver()).unwrap());
}
fn local_cell() { let cell = StaticCell::new(); cell.init(1); } //~ E0597
fn local_in_cell() { static CELL: StaticCell<&u8> = StaticCell::new(); let n = 0; CELL.init(&n); } //~ E0597
async fn local_in_queue(channel: &Channel<M, &'static u8, 1>) { let n = 0; channel.send(&n).await } //~ E0597

async fn joined() { let mut n = 0; join(bump(&mut n), bump(&mut n)).await; } //~ E0499
async fn selected() { let mut n = 0; select(bump(&mut n), async { n }).await; } //~ E0502
async fn in_turn() { let mut n = 0; select(bump(&mut n), async {}).await; n = 1; }

async fn guard_held() { let mutex = Mutex::<M, u8>::new(0); let guard = mutex.lock().await; drop(mutex); } //~ E0505
async fn out_of_guard(mutex: &Mutex<M, u8>) -> &u8 { &*mutex.lock().await } //~ E0515
fn out_of_lock(mutex: &blocking_mutex::Mutex<M, u8>) -> &u8 { mutex.lock(|n| n) } //~ lifetimeTooShort
static SHARED: critical_section::Mutex<Cell<u8>> = critical_section::Mutex::new(Cell::new(0));
fn out_of_section() { critical_section::with(|cs| SHARED.borrow(cs)); } //~ lifetimeTooShort
fn in_section(local: &critical_section::Mutex<RefCell<u8>>) { critical_section::with(|cs| *local.borrow_ref_mut(cs) += 1) }

fn counted() { let watch = Watch::<M, u8, 1>::new(); let receiver = watch.receiver(); drop(watch); } //~ E0505
fn anonymous() { let watch = Watch::<M, u8, 1>::new(); let receiver = watch.anon_receiver(); drop(watch); }
fn publisher() { let all = PubSubChannel::<M, u8, 1, 1, 1>::new(); let one = all.publisher(); drop(all); } //~ E0505
fn immediate() { let all = PubSubChannel::<M, u8, 1, 1, 1>::new(); let one = all.immediate_publisher(); drop(all); }

async fn place_kept(mut sender: zerocopy_channel::Sender<'_, M, u8>) {
    let place = sender.send().await;
    sender.send_done(); //~ E0499
    *place = 1;
}
fn history() { let mut all = heapless::HistoryBuf::<u8, 2>::new(); let oldest = all.oldest_ordered(); all.write(1); }
