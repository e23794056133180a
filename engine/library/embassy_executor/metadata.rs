use core::cell::Cell;
use core::future::{Future, poll_fn};
use core::intrinsics::shared_access;
use core::task::Poll;

use crate::raw;

/// What the executor knows of a task beside its future. It is reset each time that the slot is claimed.
pub struct Metadata {
    pub(crate) task: u32,
    pub(crate) name: Cell<Option<&'static str>>,
}

unsafe impl Sync for Metadata {}

impl Metadata {
    /// Gives the metadata of the calling task.
    pub fn for_current_task() -> impl Future<Output = &'static Self> {
        poll_fn(|cx| Poll::Ready(raw::task_from_waker(cx.waker()).metadata()))
    }

    /// The name given with `set_name`. `#[main]` names its task "main\0".
    #[names_tasks]
    pub fn name(&self) -> Option<&'static str> {
        critical_section::with(|_| self.name.get()).or(is_main(self.task).then_some("main\0"))
    }
    /// Names the task, for tracing tools and for this page.
    #[names_tasks]
    pub fn set_name(&self, name: &'static str) {
        critical_section::with(|_| {
            self.name.set(Some(name));
            set_label(self.task, name)
        })
    }

    /// The task's priority in its executor's queue. A higher number is polled first.
    #[remark = "priority_scheduler"]
    pub fn priority(&self) -> u8 {
        shared_access();
        priority(self.task)
    }
    /// Sets the priority, which counts from the next time that the task is queued. It preempts nothing.
    #[remark = "priority_scheduler"]
    pub fn set_priority(&self, priority: u8) {
        shared_access();
        set_priority(self.task, priority)
    }

    /// The task's deadline in ticks. An earlier one is polled first.
    #[remark = "deadline_scheduler"]
    pub fn deadline(&self) -> u64 {
        shared_access();
        deadline(self.task)
    }
    /// Sets the deadline, which counts from the next time that the task is queued. It preempts nothing.
    #[remark = "deadline_scheduler"]
    pub fn set_deadline(&self, instant_ticks: u64) {
        shared_access();
        set_deadline(self.task, instant_ticks)
    }
    /// Takes the deadline away, which puts the task behind all that have one.
    #[remark = "deadline_scheduler"]
    pub fn unset_deadline(&self) {
        self.set_deadline(u64::MAX)
    }
    /// Sets the deadline to so many ticks from now.
    #[remark = "deadline_scheduler"]
    pub fn set_deadline_after(&self, duration_ticks: u64) {
        self.set_deadline(embassy_time_driver::now().saturating_add(duration_ticks))
    }
    /// Moves the deadline so many ticks later.
    #[remark = "deadline_scheduler"]
    pub fn increment_deadline(&self, duration_ticks: u64) {
        self.set_deadline(self.deadline().saturating_add(duration_ticks))
    }
}

#[native]
fn is_main(task: u32) -> bool;
#[native]
fn set_label(task: u32, name: &str);
#[native]
fn priority(task: u32) -> u8;
#[native]
fn set_priority(task: u32, priority: u8);
#[native]
fn deadline(task: u32) -> u64;
#[native]
fn set_deadline(task: u32, ticks: u64);
