//! The core's special registers.

/// The priority ceiling: interrupts with this priority byte or a higher one wait. Zero holds none back.
pub mod basepri {
    use core::intrinsics::shared_access;

    /// The ceiling.
    #[remark = "not_on_armv6m"]
    pub fn read() -> u8 {
        basepri()
    }
    /// Sets the ceiling.
    #[remark = "not_on_armv6m"]
    pub unsafe fn write(basepri: u8) {
        shared_access();
        set_basepri(basepri);
        shared_access()
    }

    #[native]
    fn basepri() -> u8;
    #[native]
    fn set_basepri(priority: u8);
}

/// BASEPRI, for writes that never let more interrupts through.
pub mod basepri_max {
    use super::basepri;

    /// Sets the ceiling, if that holds back more than before.
    #[remark = "not_on_armv6m"]
    pub fn write(basepri: u8) {
        let old = basepri::read();
        if basepri != 0 && (old == 0 || basepri < old) {
            unsafe { basepri::write(basepri) }
        }
    }
}

/// The bit that masks all interrupts.
pub mod primask {
    /// Whether interrupts can run (`Active`) or are masked (`Inactive`).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Primask {
        Active,
        Inactive,
    }

    impl Primask {
        /// Whether interrupts can run.
        pub fn is_active(self) -> bool {
            self == Primask::Active
        }
        /// Whether interrupts are masked.
        pub fn is_inactive(self) -> bool {
            self == Primask::Inactive
        }
    }

    /// Reads the bit.
    pub fn read() -> Primask {
        if primask() { Primask::Inactive } else { Primask::Active }
    }
    /// Reads the register: 1 if interrupts are masked.
    pub fn read_raw() -> u32 {
        primask() as u32
    }
    /// Masks interrupts if the lowest bit is set, and otherwise unmasks them.
    pub unsafe fn write_raw(r: u32) {
        if r & 1 == 1 { crate::interrupt::disable() } else { unsafe { crate::interrupt::enable() } }
    }

    #[native]
    fn primask() -> bool;
}

/// The bit that masks faults too.
pub mod faultmask {
    /// Whether exceptions can run (`Active`) or are masked (`Inactive`).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Faultmask {
        Active,
        Inactive,
    }

    impl Faultmask {
        /// Whether exceptions can run.
        pub fn is_active(self) -> bool {
            self == Faultmask::Active
        }
        /// Whether exceptions are masked.
        pub fn is_inactive(self) -> bool {
            self == Faultmask::Inactive
        }
    }

    /// Reads the bit. Only assembly can set it, so here it is always clear.
    #[remark = "not_on_armv6m"]
    pub fn read() -> Faultmask {
        Faultmask::Active
    }
}
