//! A small preemptive kernel, with fixed priorities and a stack for each thread.
//!
//! It is the playground's own model of an RTOS. No such crate exists for a real chip.

use core::cell::Cell;

use embassy_time_driver::TICK_HZ;

#[doc(hidden)]
pub mod kernel;

use kernel::Model;

/// Makes a thread with a stack of its own. The most urgent ready thread runs, and a higher number is more urgent.
#[remark = "rtos_model"]
pub fn spawn(name: &'static str, priority: u8, body: impl FnOnce() + Send + 'static) {
    kernel::spawn(Model::Rtos, name, priority, body);
}

/// Ends `main`, and lets the threads run.
pub fn start() -> ! {
    kernel::exit(Model::Rtos)
}

/// Milliseconds since reset.
pub fn now_ms() -> u32 {
    (embassy_time_driver::now() * 1000 / TICK_HZ) as u32
}

/// Blocks this thread until so many milliseconds after reset.
pub fn sleep_until_ms(ms: u32) {
    kernel::sleep_until(Model::Rtos, ticks(ms))
}

/// Blocks this thread for so many milliseconds, counted from the last tick.
pub fn sleep_ms(ms: u32) {
    kernel::sleep_until(Model::Rtos, embassy_time_driver::now() + ticks(ms))
}

/// Lets the other ready threads of this priority run first.
pub fn yield_now() {
    kernel::yield_now()
}

fn ticks(ms: u32) -> u64 {
    (ms as u64 * TICK_HZ).div_ceil(1000)
}

/// A count that threads can wait for, and that a handler can add to.
pub struct Semaphore {
    count: Cell<u32>,
}

unsafe impl Sync for Semaphore {}

impl Semaphore {
    /// Makes a semaphore that can be taken `count` times before a thread has to wait.
    pub const fn new(count: u32) -> Self {
        Semaphore { count: Cell::new(count) }
    }
    /// Adds one, and makes the most urgent waiting thread ready. A handler may call it.
    pub fn give(&self) {
        critical_section::with(|_| {
            self.count.set(self.count.get() + 1);
            kernel::notify_semaphore(self);
        })
    }
    /// Takes one, and blocks this thread for as long as there is none.
    pub fn take(&self) {
        kernel::prepare_to_block(Model::Rtos);
        // The switch away comes when the critical section ends, so no `give` can fall between test and block.
        while !critical_section::with(|_| self.take_or_block()) {}
    }

    fn take_or_block(&self) -> bool {
        let count = self.count.get();
        if count > 0 {
            self.count.set(count - 1)
        } else {
            kernel::block_on_semaphore(self)
        }
        count > 0
    }
}
