//! Mistakes that people make with embassy. Each is followed by its valid twin.
#![no_std]
#![no_main]
#![allow(unused)]

use core::cell::{Cell, RefCell};
use core::pin::pin;
use defmt::info;
use embassy_executor::{Executor, Spawner};
use embassy_futures::join::join;
use embassy_futures::select::{Either, select};
use embassy_sync::blocking_mutex::Mutex as BlockingMutex;
use embassy_sync::blocking_mutex::raw::{CriticalSectionRawMutex as Raw, NoopRawMutex};
use embassy_sync::channel::{Channel, Sender};
use embassy_sync::mutex::Mutex;
use embassy_sync::pubsub::PubSubChannel;
use embassy_sync::signal::Signal;
use embassy_sync::zerocopy_channel;
use embassy_time::{Duration, Ticker, Timer, with_timeout};
use heapless::{String, Vec};
use static_cell::StaticCell;
use {defmt_rtt as _, panic_probe as _};

struct Led(u8);
impl Led {
    fn toggle(&mut self) {}
    async fn blink(&mut self) {}
}
struct Uart;
impl Uart {
    async fn read(&mut self, into: &mut [u8]) -> usize { 0 }
    async fn write(&mut self, from: &[u8]) {}
}
struct Board { led: Led, uart: Uart }
impl Board {
    async fn wait(&mut self) {}
}
async fn bump(count: &mut u32) {}

static COUNT: Mutex<Raw, u32> = Mutex::new(0);
static SLOT: Mutex<Raw, Option<Led>> = Mutex::new(None);
static SHARED: BlockingMutex<Raw, RefCell<u32>> = BlockingMutex::new(RefCell::new(0));
static SLICES: Channel<Raw, &'static [u8], 2> = Channel::new();
static ARRAYS: Channel<Raw, [u8; 2], 2> = Channel::new();
static LINES: Channel<Raw, String<8>, 2> = Channel::new();
static WORD: Signal<Raw, &'static str> = Signal::new();
static LINE: Signal<Raw, String<8>> = Signal::new();
static NEWS: PubSubChannel<Raw, u8, 2, 2, 2> = PubSubChannel::new();

#[embassy_executor::task]
async fn reader(count: &'static u32) {}
#[embassy_executor::task(pool_size = 2)]
async fn owner(led: Led) {}
#[embassy_executor::task(pool_size = 2)]
async fn writer(led: &'static mut Led) {}
#[embassy_executor::task(pool_size = 2)]
async fn sharer(led: &'static Mutex<Raw, Led>) {}
#[embassy_executor::task]
async fn producer(sender: Sender<'static, NoopRawMutex, u8, 2>) {}

async fn two_counters_joined(mut count: u32) {
    join(bump(&mut count), bump(&mut count)).await; //~ E0499
}
async fn two_counters_in_turn(mut count: u32) {
    bump(&mut count).await;
    bump(&mut count).await;
}

async fn blocks_share_a_counter(mut count: u32) {
    let first = async { count += 1 };
    let second = async { count += 1 }; //~ E0499
    join(first, second).await;
}
async fn blocks_share_a_cell(count: Cell<u32>) {
    let first = async { count.set(count.get() + 1) };
    let second = async { count.set(count.get() + 1) };
    join(first, second).await;
}

async fn one_uart_both_ways(mut uart: Uart, mut buffer: [u8; 4]) {
    select(uart.read(&mut buffer), uart.write(b"hi")).await; //~ E0499
}
async fn split_uart_both_ways(mut rx: Uart, mut tx: Uart, mut buffer: [u8; 4]) {
    select(rx.read(&mut buffer), tx.write(b"hi")).await;
}

async fn one_buffer_both_ways(mut rx: Uart, mut tx: Uart, mut buffer: [u8; 4]) {
    join(rx.read(&mut buffer), tx.write(&buffer)).await; //~ E0502
}
async fn two_halves_of_a_buffer(mut rx: Uart, mut tx: Uart, mut buffer: [u8; 4]) {
    let (incoming, outgoing) = buffer.split_at_mut(2);
    join(rx.read(incoming), tx.write(outgoing)).await;
}

async fn method_and_field(mut board: Board) {
    select(board.wait(), board.led.blink()).await; //~ E0499
}
async fn field_and_field(mut board: Board) {
    select(board.uart.write(b"hi"), board.led.blink()).await;
}

async fn buffer_read_before_the_await(mut uart: Uart, mut buffer: [u8; 4]) {
    let reading = uart.read(&mut buffer);
    info!("{}", buffer[0]); //~ E0502
    reading.await;
}
async fn buffer_read_after_the_await(mut uart: Uart, mut buffer: [u8; 4]) {
    if let Ok(count) = with_timeout(Duration::from_millis(1), uart.read(&mut buffer)).await {
        uart.write(&buffer[..count]).await;
    }
}

async fn pinned_future_keeps_its_borrow(mut led: Led) {
    let mut blinking = pin!(led.blink());
    select(&mut blinking, Timer::after_millis(1)).await;
    led.toggle(); //~ E0499
}
async fn pinned_future_in_a_block(mut led: Led) {
    {
        let mut blinking = pin!(led.blink());
        select(&mut blinking, Timer::after_millis(1)).await;
    }
    led.toggle();
}

async fn timer_selected_again() {
    let deadline = Timer::after_secs(1);
    loop {
        select(deadline, ARRAYS.receive()).await; //~ E0382
    }
}
async fn timer_lent_again() {
    let mut deadline = Timer::after_secs(1);
    while let Either::Second(_) = select(&mut deadline, ARRAYS.receive()).await {}
}

async fn future_awaited_twice(mut led: Led) {
    let blinking = led.blink();
    blinking.await;
    blinking.await; //~ E0382
}
async fn future_made_twice(mut led: Led) {
    led.blink().await;
    led.blink().await;
}

async fn ticker_without_mut() {
    let ticker = Ticker::every(Duration::from_secs(1));
    ticker.next().await; //~ E0596
}
async fn ticker_with_mut() {
    let mut ticker = Ticker::every(Duration::from_secs(1));
    ticker.next().await;
}

async fn subscriber_without_mut() {
    let subscriber = NEWS.subscriber().unwrap();
    subscriber.next_message_pure().await; //~ E0596
}
async fn subscriber_with_mut() {
    let mut subscriber = NEWS.subscriber().unwrap();
    subscriber.next_message_pure().await;
}

async fn guard_without_mut() {
    let count = COUNT.lock().await;
    *count += 1; //~ E0596
}
async fn guard_as_a_temporary() {
    *COUNT.lock().await += 1;
}

async fn reference_outlives_guard() {
    let count = {
        let mut guard = COUNT.lock().await;
        &mut *guard //~ E0597
    };
    *count += 1;
}
async fn value_outlives_guard() -> u32 {
    let guard = COUNT.lock().await;
    *guard
}

async fn guard_lost_in_a_chain() {
    let led = SLOT.lock().await.as_mut().unwrap(); //~ E0716
    led.toggle();
}
async fn guard_kept_in_a_variable() {
    let mut slot = SLOT.lock().await;
    slot.as_mut().unwrap().toggle();
}

async fn guard_dropped_too_soon() {
    let mut guard = COUNT.lock().await;
    let count = &mut *guard;
    drop(guard); //~ E0505
    *count += 1;
}
async fn guard_dropped_afterwards() {
    let mut guard = COUNT.lock().await;
    let count = &mut *guard;
    *count += 1;
    drop(guard);
}

async fn getter_returns_a_reference() -> &'static u32 {
    let guard = COUNT.lock().await;
    &*guard //~ E0515
}
async fn getter_returns_the_guard() -> embassy_sync::mutex::MutexGuard<'static, Raw, u32> {
    COUNT.lock().await
}

async fn unwrapped_through_a_guard() {
    let slot = SLOT.lock().await;
    let led = slot.unwrap(); //~ E0507
}
async fn taken_through_a_guard() {
    let led = SLOT.lock().await.take().unwrap();
}

fn reference_leaves_a_critical_section() {
    let count = critical_section::with(|cs| SHARED.borrow(cs).borrow()); //~ lifetimeTooShort
}
fn value_leaves_a_critical_section() {
    let count = critical_section::with(|cs| *SHARED.borrow(cs).borrow());
}

fn blocking_mutex_gives_no_mut(count: &BlockingMutex<Raw, u32>) {
    count.lock(|count| *count += 1); //~ E0594
}
fn blocking_mutex_with_a_refcell() {
    SHARED.lock(|count| *count.borrow_mut() += 1);
}

static TOTAL: u32 = 0;
fn plain_static_changed() {
    TOTAL += 1; //~ E0594
}
fn atomic_static_changed() {
    static TOTAL: core::sync::atomic::AtomicU32 = core::sync::atomic::AtomicU32::new(0);
    TOTAL.fetch_add(1, core::sync::atomic::Ordering::Relaxed);
}

async fn local_lent_to_a_task(spawner: Spawner) {
    let count = 5;
    spawner.spawn(reader(&count).unwrap()); //~ E0597
    loop {
        Timer::after_secs(1).await;
    }
}
async fn static_cell_lent_to_a_task(spawner: Spawner) {
    static CELL: StaticCell<u32> = StaticCell::new();
    spawner.spawn(reader(CELL.init(5)).unwrap());
}

fn local_mutex_lent_to_tasks(spawner: Spawner) {
    let led = Mutex::new(Led(0));
    spawner.spawn(sharer(&led).unwrap()); //~ E0597
}
fn static_mutex_lent_to_tasks(spawner: Spawner) {
    static LED: StaticCell<Mutex<Raw, Led>> = StaticCell::new();
    let led = LED.init(Mutex::new(Led(0)));
    spawner.spawn(sharer(led).unwrap());
    spawner.spawn(sharer(led).unwrap());
}

fn local_channel_for_a_task(spawner: Spawner) {
    let channel = Channel::new();
    spawner.spawn(producer(channel.sender()).unwrap()); //~ E0597
}
fn static_channel_for_a_task(spawner: Spawner) {
    static CHANNEL: StaticCell<Channel<NoopRawMutex, u8, 2>> = StaticCell::new();
    spawner.spawn(producer(CHANNEL.init(Channel::new()).sender()).unwrap());
}

fn one_led_for_two_tasks(spawner: Spawner, led: Led) {
    spawner.spawn(owner(led).unwrap());
    spawner.spawn(owner(led).unwrap()); //~ E0382
}
fn a_led_for_each_task(spawner: Spawner, leds: [Led; 2]) {
    for led in leds {
        spawner.spawn(owner(led).unwrap());
    }
}

fn leds_moved_by_index(spawner: Spawner, leds: [Led; 2]) {
    spawner.spawn(owner(leds[0]).unwrap()); //~ E0508
}
fn leds_moved_by_pattern(spawner: Spawner, [first, second]: [Led; 2]) {
    spawner.spawn(owner(first).unwrap());
}

fn one_mut_for_two_tasks(spawner: Spawner, led: &'static mut Led) {
    spawner.spawn(writer(led).unwrap());
    spawner.spawn(writer(led).unwrap()); //~ E0499
}
fn a_mut_for_each_task(spawner: Spawner, leds: &'static mut (Led, Led)) {
    spawner.spawn(writer(&mut leds.0).unwrap());
    spawner.spawn(writer(&mut leds.1).unwrap());
}

fn borrowed_argument_for_a_task(spawner: Spawner, count: &u32) {
    spawner.spawn(reader(count).unwrap()); //~ E0521
}
fn static_argument_for_a_task(spawner: Spawner, count: &'static u32) {
    spawner.spawn(reader(count).unwrap());
}

fn executor_on_the_stack() -> ! {
    let mut executor = Executor::new();
    executor.run(|spawner| {}) //~ E0597
}
fn executor_in_a_static_cell() -> ! {
    static EXECUTOR: StaticCell<Executor> = StaticCell::new();
    EXECUTOR.init(Executor::new()).run(|spawner| {})
}

async fn slice_of_a_reused_buffer_sent() {
    let mut buffer = [0; 2];
    for round in 0..3 {
        buffer[0] = round; //~ E0506
        SLICES.send(&buffer).await; //~ E0597
    }
}
async fn copy_of_a_reused_buffer_sent() {
    let mut buffer = [0; 2];
    for round in 0..3 {
        buffer[0] = round;
        ARRAYS.send(buffer).await;
    }
}

fn borrowed_text_signalled(line: String<8>) {
    WORD.signal(line.as_str()); //~ E0597
}
fn owned_text_signalled(line: String<8>) {
    LINE.signal(line);
}

async fn message_logged_after_sending(line: String<8>) {
    LINES.send(line).await;
    info!("{}", line.as_str()); //~ E0382
}
async fn message_logged_before_sending(line: String<8>) {
    info!("{}", line.as_str());
    LINES.send(line).await;
}

async fn slot_used_after_send_done(mut sender: zerocopy_channel::Sender<'_, Raw, u8>) {
    let slot = sender.send().await;
    sender.send_done(); //~ E0499
    *slot = 1;
}
async fn slot_used_before_send_done(mut sender: zerocopy_channel::Sender<'_, Raw, u8>) {
    let slot = sender.send().await;
    *slot = 1;
    sender.send_done();
}

async fn cleared_while_a_line_is_kept(mut uart: Uart, mut received: Vec<u8, 8>) {
    let line = received.as_slice();
    received.clear(); //~ E0502
    uart.write(line).await;
}
async fn cleared_after_the_line_is_sent(mut uart: Uart, mut received: Vec<u8, 8>) {
    uart.write(received.as_slice()).await;
    received.clear();
}

fn future_borrows_an_argument(millis: u64) -> impl Future<Output = ()> {
    async { Timer::after_millis(millis).await } //~ E0373
}
fn future_owns_an_argument(millis: u64) -> impl Future<Output = ()> {
    async move { Timer::after_millis(millis).await }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {}
