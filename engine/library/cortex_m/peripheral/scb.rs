//! The system control block.

use core::intrinsics::unreachable;

use super::{access, is_pending, pend, priority, set_priority, unpend};

const SYSTICK: i32 = -1;
const PENDSV: i32 = -2;

/// The system control block: exceptions, sleep and reset.
pub struct SCB {
    private: (),
}

impl !Sync for SCB {}

/// An exception whose priority can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum SystemHandler {
    PendSV = 14,
    SysTick = 15,
}

impl SystemHandler {
    fn irq(self) -> i32 {
        if matches!(self, SystemHandler::PendSV) { PENDSV } else { SYSTICK }
    }
}

macro_rules! exceptions {
    ($($(#[$condition:meta])* $Name:ident = $number:literal,)*) => {
        /// One of the core's own exceptions. Only `PendSV` and `SysTick` ever run here.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Exception {
            $($(#[$condition])* $Name,)*
        }

        impl Exception {
            /// Its number, counted like an interrupt's, and so below zero.
            pub fn irqn(self) -> i8 {
                match self {
                    $($(#[$condition])* Exception::$Name => $number - 16,)*
                }
            }
        }

        impl VectActive {
            /// What a place in the vector table stands for, if anything.
            pub fn from(vect_active: u8) -> Option<Self> {
                match vect_active {
                    0 => Some(VectActive::ThreadMode),
                    $($(#[$condition])* $number => Some(VectActive::Exception(Exception::$Name)),)*
                    16.. => Some(VectActive::Interrupt { irqn: vect_active - 16 }),
                    _ => None,
                }
            }
        }
    };
}

exceptions! {
    NonMaskableInt = 2,
    HardFault = 3,
    #[cfg(not(armv6m))] MemoryManagement = 4,
    #[cfg(not(armv6m))] BusFault = 5,
    #[cfg(not(armv6m))] UsageFault = 6,
    SVCall = 11,
    #[cfg(not(armv6m))] DebugMonitor = 12,
    PendSV = 14,
    SysTick = 15,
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
    pub fn set_pendsv() {
        access(|| pend(PENDSV))
    }
    /// Clears PendSV's pending bit.
    pub fn clear_pendsv() {
        access(|| unpend(PENDSV))
    }
    /// Whether PendSV is pending.
    pub fn is_pendsv_pending() -> bool {
        access(|| is_pending(PENDSV))
    }
    /// Makes SysTick pending.
    #[remark = "owns_systick"]
    pub fn set_pendst() {
        access(|| pend(SYSTICK))
    }
    /// Clears SysTick's pending bit.
    #[remark = "owns_systick"]
    pub fn clear_pendst() {
        access(|| unpend(SYSTICK))
    }
    /// Whether SysTick is pending.
    pub fn is_pendst_pending() -> bool {
        access(|| is_pending(SYSTICK))
    }

    /// An exception's priority byte.
    pub fn get_priority(system_handler: SystemHandler) -> u8 {
        access(|| priority(system_handler.irq()))
    }
    /// Sets an exception's priority byte. A lower number is more urgent.
    pub unsafe fn set_priority(&mut self, system_handler: SystemHandler, prio: u8) {
        access(|| set_priority(system_handler.irq(), prio))
    }

    /// Lets an interrupt that becomes pending end a `wfe`, even if it is disabled or masked.
    pub fn set_sevonpend(&mut self) {
        access(|| set_sev_on_pend(true))
    }
    /// Undoes `set_sevonpend`.
    pub fn clear_sevonpend(&mut self) {
        access(|| set_sev_on_pend(false))
    }
    /// Makes the CPU sleep when the last handler returns, so thread mode and its executor do not go on.
    pub fn set_sleeponexit(&mut self) {
        access(|| set_sleep_on_exit(true))
    }
    /// Lets handlers return to thread mode again.
    pub fn clear_sleeponexit(&mut self) {
        access(|| set_sleep_on_exit(false))
    }
    /// Asks for deep sleep. That ends the run on an STM32, whose timers it stops. On the other chips they go on.
    pub fn set_sleepdeep(&mut self) {
        access(|| check_deep_sleep())
    }
    /// Asks for plain sleep.
    pub fn clear_sleepdeep(&mut self) {
        access(|| ())
    }

    /// Resets the chip, which ends the run.
    pub fn sys_reset() -> ! {
        reset();
        unreachable()
    }
}

#[native]
fn active_vector() -> i32;
#[native]
fn set_sev_on_pend(on: bool);
#[native]
fn set_sleep_on_exit(on: bool);
#[native]
fn check_deep_sleep();
#[native]
fn reset();
