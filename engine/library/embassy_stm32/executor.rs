//! The executors that enter a STOP mode when there is time for it.

pub use embassy_executor::InterruptExecutor;
use embassy_executor::Spawner;

/// The executor of thread mode. Between polls it sleeps as deeply as the peripherals and the next timer allow.
pub struct Executor(embassy_executor::Executor);

impl Executor {
    /// Makes an executor with an empty run queue.
    #[platform = "stm32-low-power"]
    pub fn new() -> Self {
        Executor(embassy_executor::Executor::new())
    }
    /// Lets `init` spawn the first tasks, then polls and sleeps for ever.
    pub fn run(&'static mut self, init: impl FnOnce(Spawner)) -> ! {
        self.0.run(init)
    }
}
