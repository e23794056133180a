use core::marker::PhantomData;

use crate::Spawner;

/// A run queue with no main loop: the program calls `poll` itself.
pub struct Executor {
    index: u32,
    not_sync: PhantomData<*mut ()>,
}

impl Executor {
    /// `context` goes to the platform's pender: `usize::MAX` makes it signal thread mode, and any other number pend that interrupt.
    #[remark = "raw_executor"]
    pub fn new(context: *mut ()) -> Self {
        let index = if context as usize == usize::MAX {
            new_thread_executor()
        } else {
            new_interrupt_executor(context as usize)
        };
        Executor { index, not_sync: PhantomData }
    }
    /// Polls each task that is queued now, once.
    pub unsafe fn poll(&'static self) {
        poll(self.index)
    }
    /// A spawner for this executor.
    pub fn spawner(&'static self) -> Spawner {
        Spawner::new(self.index)
    }
    /// A number that tells this executor from all others.
    pub fn id(&'static self) -> usize {
        self.spawner().executor_id()
    }
}

#[native]
pub(crate) fn new_thread_executor() -> u32;
#[native]
fn new_interrupt_executor(irq: usize) -> u32;
#[native]
pub(crate) fn poll(executor: u32);
