//! Threads, on the playground's model of an operating system: one core, on which ready threads take turns.

use core::time::Duration;

use embassy_time_driver::TICK_HZ;
use rtos::kernel::{self, Model};

/// What `join` gives. It is never an error, since any panic ends the playground's run.
pub type Result<T> = core::result::Result<T, ::alloc::boxed::Box<dyn core::any::Any + Send>>;

/// The right to wait for a thread. Dropping it lets the thread run on.
pub struct JoinHandle<T> {
    thread: u32,
    result: *mut Option<T>,
}

unsafe impl<T> Send for JoinHandle<T> {}
unsafe impl<T> Sync for JoinHandle<T> {}

impl<T> JoinHandle<T> {
    /// Blocks until the thread has ended, and gives what it returned.
    pub fn join(self) -> Result<T> {
        kernel::join(self.thread);
        Ok(unsafe { (*self.result).take() }.unwrap())
    }
    /// Whether the thread has ended.
    pub fn is_finished(&self) -> bool {
        core::intrinsics::shared_access();
        kernel::has_ended(self.thread)
    }
}

/// Starts a thread.
#[platform = "std"]
#[remark = "os_model"]
pub fn spawn<F: FnOnce() -> T + Send + 'static, T: Send + 'static>(body: F) -> JoinHandle<T> {
    let (thread, result) = kernel::spawn(Model::Os, "", 0, body);
    JoinHandle { thread, result }
}

/// Blocks this thread, with every task of its executor, for at least that long.
#[platform = "std"]
pub fn sleep(duration: Duration) {
    let ticks = (duration.as_nanos() * TICK_HZ as u128).div_ceil(1_000_000_000);
    // Part of the present tick has gone already.
    let tick = embassy_time_driver::now() as u128 + ticks + 1;
    kernel::sleep_until(Model::Os, tick.min(u64::MAX as u128) as u64)
}

/// Lets the other ready threads run first.
#[platform = "std"]
pub fn yield_now() {
    kernel::yield_now()
}
