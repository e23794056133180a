//! The system control block.

use core::intrinsics::unreachable;

use super::{access, is_pending, pend, priority, set_priority, unpend};

const SYSTICK: i32 = -1;
const PENDSV: i32 = -2;

/// The system control block: exceptions, and reset.
pub struct SCB {
    private: (),
}

/// An exception whose priority can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SystemHandler {
    PendSV,
    SysTick,
}

impl SystemHandler {
    fn irq(self) -> i32 { if self == SystemHandler::PendSV { PENDSV } else { SYSTICK } }
}

/// An exception that can be running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exception {
    PendSV,
    SysTick,
}

/// What the CPU is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VectActive {
    ThreadMode,
    Exception(Exception),
    Interrupt { irqn: u8 },
}

impl SCB {
    /// What the CPU is running.
    pub fn vect_active() -> VectActive {
        match active_vector() {
            SYSTICK => VectActive::Exception(Exception::SysTick),
            PENDSV => VectActive::Exception(Exception::PendSV),
            irq if irq >= 0 => VectActive::Interrupt { irqn: irq as u8 },
            _ => VectActive::ThreadMode,
        }
    }

    /// Makes PendSV pending.
    pub fn set_pendsv() { access(|| pend(PENDSV)) }
    /// Clears PendSV's pending bit.
    pub fn clear_pendsv() { access(|| unpend(PENDSV)) }
    /// Whether PendSV is pending.
    pub fn is_pendsv_pending() -> bool { access(|| is_pending(PENDSV)) }
    /// Makes SysTick pending.
    #[remark = "owns_systick"]
    pub fn set_pendst() { access(|| pend(SYSTICK)) }
    /// Clears SysTick's pending bit.
    #[remark = "owns_systick"]
    pub fn clear_pendst() { access(|| unpend(SYSTICK)) }
    /// Whether SysTick is pending.
    pub fn is_pendst_pending() -> bool { access(|| is_pending(SYSTICK)) }

    /// An exception's priority byte.
    pub fn get_priority(system_handler: SystemHandler) -> u8 { access(|| priority(system_handler.irq())) }
    /// Sets an exception's priority byte. A lower number is more urgent.
    pub unsafe fn set_priority(&mut self, system_handler: SystemHandler, prio: u8) {
        access(|| set_priority(system_handler.irq(), prio))
    }

    /// Resets the chip, which ends the run.
    pub fn sys_reset() -> ! {
        reset();
        unreachable()
    }
}

#[native] fn active_vector() -> i32;
#[native] fn reset();
