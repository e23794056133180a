use core::cell::Cell;
use core::intrinsics;
use core::marker::PhantomData;

use cortex_m::interrupt::InterruptNumber;

use crate::raw::executor::{new_thread_executor, poll};
use crate::{SendSpawner, Spawner};

/// The executor of thread mode. It polls its tasks, and sleeps when none is queued.
pub struct Executor {
    index: u32,
    not_send: PhantomData<*mut ()>,
}

impl Executor {
    /// Makes an executor with an empty run queue.
    pub fn new() -> Self {
        Executor { index: new_thread_executor(), not_send: PhantomData }
    }
    /// Lets `init` spawn the first tasks, then polls and sleeps for ever.
    pub fn run(&'static mut self, init: impl FnOnce(Spawner)) -> ! {
        init(Spawner::new(self.index));
        run(self.index);
        intrinsics::unreachable()
    }
    /// Like `run`, but asks `done` after each pass, and returns once that is true. Only on std.
    #[platform = "std"]
    pub fn run_until(&'static mut self, init: impl FnOnce(Spawner), mut done: impl FnMut() -> bool) {
        init(Spawner::new(self.index));
        run_one_pass(self.index, false);
        while !done() {
            run_one_pass(self.index, true);
        }
    }
}

/// An executor that polls its tasks inside an interrupt handler, so that they preempt all that is less urgent.
pub struct InterruptExecutor {
    started: Cell<bool>,
    index: Cell<Option<u32>>,
}

unsafe impl Send for InterruptExecutor {}
unsafe impl Sync for InterruptExecutor {}

impl InterruptExecutor {
    /// Makes an executor that is not started yet.
    #[remark = "interrupt_executor"]
    pub const fn new() -> Self {
        InterruptExecutor { started: Cell::new(false), index: Cell::new(None) }
    }
    /// Polls one batch of tasks. Call it from the handler of the interrupt given to `start`.
    pub unsafe fn on_interrupt(&'static self) {
        poll(self.index())
    }
    /// Enables `irq`, which from now on is pended whenever a task is woken. Set its priority first.
    pub fn start(&'static self, irq: impl InterruptNumber) -> SendSpawner {
        if critical_section::with(|_| self.started.replace(true)) {
            panic!("InterruptExecutor::start() called multiple times on the same executor.");
        }
        let index = start_interrupt_executor(irq.number());
        self.index.set(Some(index));
        intrinsics::shared_access();
        SendSpawner::new(index)
    }
    /// A spawner for an executor that has been started.
    pub fn spawner(&'static self) -> SendSpawner {
        if !critical_section::with(|_| self.started.get()) {
            panic!("InterruptExecutor::spawner() called on uninitialized executor.");
        }
        SendSpawner::new(self.index())
    }

    fn index(&self) -> u32 {
        match self.index.get() {
            Some(index) => index,
            None => {
                fault_not_started();
                intrinsics::unreachable()
            }
        }
    }
}

#[native]
fn start_interrupt_executor(irq: u16) -> u32;
#[native]
fn run(executor: u32);
#[native]
fn run_one_pass(executor: u32, wait_first: bool);
#[native]
fn fault_not_started();
