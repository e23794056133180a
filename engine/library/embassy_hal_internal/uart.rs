//! The board's UARTs, and the DMA that moves their bytes.

use core::future::{Future, poll_fn};
use core::intrinsics::{shared_access, spend_cycles};
use core::task::Poll;

use embassy_sync::waitqueue::AtomicWaker;

use crate::interrupt::{Bindings, Source, enable_bound};

/// What a UART can interrupt for.
#[derive(Clone, Copy)]
pub enum Occasion {
    Written,
    Sent,
    Read,
    Idle,
}

/// The way from a peripheral to a task: an interrupt, the flag that its handler tests, and the waker that it wakes.
#[derive(Clone, Copy)]
pub struct Alert {
    irq: u16,
    flag: u8,
}

const DMA_CHANNELS: u8 = 64;
const UARTS: u8 = 16;

static DMA_WAKERS: [AtomicWaker; DMA_CHANNELS as usize] = [const { AtomicWaker::new() }; DMA_CHANNELS as usize];
/// Two for each UART: its receiver's, then its sender's.
static UART_WAKERS: [AtomicWaker; 2 * UARTS as usize] = [const { AtomicWaker::new() }; 2 * UARTS as usize];

impl Alert {
    /// For a driver that only blocks.
    pub const UNUSED: Alert = Alert { irq: 0, flag: 0 };

    pub fn of_dma(irqs: impl Bindings, channel: u8) -> Alert {
        Alert { irq: enable_bound(irqs, Source::Dma(channel)), flag: channel }
    }
    pub fn of_receiver(irqs: impl Bindings, uart: u8) -> Alert {
        Alert { irq: enable_bound(irqs, Source::Uart(uart)), flag: receiver_flag(uart) }
    }
    pub fn of_sender(irqs: impl Bindings, uart: u8) -> Alert {
        Alert { irq: enable_bound(irqs, Source::Uart(uart)), flag: receiver_flag(uart) + 1 }
    }

    pub fn waker(self) -> &'static AtomicWaker {
        waker_of(self.flag)
    }

    /// Registers the task, and only then tests.
    pub fn wait_until(self, done: impl Fn() -> bool) -> impl Future<Output = ()> {
        poll_fn(move |cx| {
            self.waker().register(cx.waker());
            if done() { Poll::Ready(()) } else { Poll::Pending }
        })
    }
}

fn receiver_flag(uart: u8) -> u8 {
    DMA_CHANNELS + 2 * uart
}

fn waker_of(flag: u8) -> &'static AtomicWaker {
    if flag < DMA_CHANNELS { &DMA_WAKERS[flag as usize] } else { &UART_WAKERS[(flag - DMA_CHANNELS) as usize] }
}

/// The handler's work for a DMA channel.
pub fn on_dma_interrupt(channel: u8) {
    if take_alert(channel) {
        waker_of(channel).wake()
    }
}

/// The handler's work for a UART. With `wakes_both`, it does not tell the receiver's alerts from the sender's.
pub fn on_uart_interrupt(uart: u8, wakes_both: bool) {
    let flag = receiver_flag(uart);
    let (receiver, sender) = (take_alert(flag), take_alert(flag + 1));
    if receiver || (wakes_both && sender) {
        waker_of(flag).wake()
    }
    if sender || (wakes_both && receiver) {
        waker_of(flag + 1).wake()
    }
}

/// The registers of one UART.
#[derive(Clone, Copy)]
pub struct Port(pub u8);

/// A received byte, and whether one was lost just before it.
pub struct Received {
    pub byte: u8,
    pub after_overrun: bool,
}

impl Port {
    /// A frame has a start bit, `bits` data and parity bits, and `stop_halves` half stop bits.
    pub fn configure(self, baud_rate: u32, bits: u32, stop_halves: u32) {
        configure_uart(self.register(), baud_rate, 2 + 2 * bits + stop_halves)
    }
    pub fn set_baud_rate(self, baud_rate: u32) {
        set_uart_baud_rate(self.register(), baud_rate)
    }
    pub fn listen(self, listening: bool) {
        set_uart_listening(self.register(), listening)
    }
    pub fn close_sender(self) {
        close_uart_sender(self.register())
    }
    pub fn close_receiver(self) {
        close_uart_receiver(self.register())
    }
    pub fn alert_on(self, occasion: Occasion, alert: Alert) {
        set_uart_alert(self.register(), occasion, alert.irq, alert.flag)
    }
    pub fn is_alert_set(self, occasion: Occasion) -> bool {
        has_uart_alert(self.register(), occasion)
    }

    /// The bytes that have not left yet, with the one on the wire.
    pub fn unsent(self) -> usize {
        uart_unsent(self.register())
    }
    pub fn has_byte(self) -> bool {
        uart_buffered(self.register()) > 0
    }
    pub fn take_overrun(self) -> bool {
        take_uart_overrun(self.register())
    }
    pub fn take_byte(self) -> Option<Received> {
        let word = take_uart_byte(self.register());
        if word < 0 { None } else { Some(Received { byte: word as u8, after_overrun: word > 0xff }) }
    }

    /// Holds the CPU until `done`.
    pub fn spin_until(self, done: impl Fn() -> bool) {
        loop {
            let seen = board_changes();
            if done() {
                return;
            }
            spin_on_board(seen);
        }
    }

    /// Holds the CPU until the UART has taken the last byte.
    pub fn write_each(self, bytes: &[u8]) {
        for index in 0..bytes.len() {
            self.spin_until(|| uart_backlog(self.register()) < 0);
            write_uart(self.0, &bytes[index..index + 1]);
        }
    }

    /// Lets DMA feed the UART. Dropping the result stops it.
    pub fn start_write(self, bytes: &[u8], alert: Option<Alert>) -> Writing {
        if let Some(alert) = alert {
            self.alert_on(Occasion::Written, alert);
        }
        write_uart(self.register(), bytes);
        Writing(self)
    }

    /// Lets DMA fill `buffer`. Dropping the result stops it.
    pub fn start_read<'a>(self, buffer: &'a mut [u8], alert: Option<Alert>) -> Reading<'a> {
        if let Some(alert) = alert {
            self.alert_on(Occasion::Read, alert);
        }
        start_uart_read(self.register(), buffer.len());
        Reading { port: self, buffer }
    }

    /// Pays for one access to the UART's registers.
    fn register(self) -> u8 {
        shared_access();
        spend_cycles(3);
        self.0
    }
}

pub struct Writing(Port);

impl Writing {
    pub fn is_done(&self) -> bool {
        uart_backlog(self.0.register()) <= 0
    }
}

impl Drop for Writing {
    fn drop(&mut self) {
        stop_uart_write(self.0.register())
    }
}

pub struct Reading<'a> {
    port: Port,
    buffer: &'a mut [u8],
}

impl Reading<'_> {
    pub fn count(&self) -> usize {
        uart_transferred(self.port.register())
    }
    pub fn is_done(&self) -> bool {
        self.count() == self.buffer.len()
    }
}

// The buffer is borrowed for as long as the read lasts, so nobody can tell that it is filled only at the end.
impl Drop for Reading<'_> {
    fn drop(&mut self) {
        stop_uart_read(self.port.register());
        for index in 0..self.count() {
            self.buffer[index] = uart_transferred_byte(self.port.0, index);
        }
    }
}

#[native]
fn take_alert(flag: u8) -> bool;
#[native]
fn board_changes() -> u32;
#[native]
fn spin_on_board(seen: u32);
#[native]
fn configure_uart(uart: u8, baud_rate: u32, half_bits: u32);
#[native]
fn set_uart_baud_rate(uart: u8, baud_rate: u32);
#[native]
fn set_uart_listening(uart: u8, listening: bool);
#[native]
fn close_uart_sender(uart: u8);
#[native]
fn close_uart_receiver(uart: u8);
#[native]
fn set_uart_alert(uart: u8, occasion: Occasion, irq: u16, flag: u8);
#[native]
fn has_uart_alert(uart: u8, occasion: Occasion) -> bool;
#[native]
fn write_uart(uart: u8, bytes: &[u8]);
#[native]
fn stop_uart_write(uart: u8);
#[native]
fn uart_backlog(uart: u8) -> i32;
#[native]
fn uart_unsent(uart: u8) -> usize;
#[native]
fn uart_buffered(uart: u8) -> usize;
#[native]
fn take_uart_byte(uart: u8) -> i32;
#[native]
fn take_uart_overrun(uart: u8) -> bool;
#[native]
fn start_uart_read(uart: u8, count: usize);
#[native]
fn stop_uart_read(uart: u8);
#[native]
fn uart_transferred(uart: u8) -> usize;
#[native]
fn uart_transferred_byte(uart: u8, index: usize) -> u8;
