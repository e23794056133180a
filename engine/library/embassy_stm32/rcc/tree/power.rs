//! The core's supply, which limits its clock.

macro_rules! voltages {
    ($($level:ident),*; usual $usual:ident) => {
        /// A voltage.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum VoltageScale { $($level),* }

        pub(super) const USUAL_VOLTAGE: VoltageScale = VoltageScale::$usual;
    };
}

// Tables of limits go by these orders.
#[cfg(stm32f2)]
voltages!(Range0, Range1, Range2, Range3; usual Range3);
#[cfg(any(stm32h5, stm32h7))]
voltages!(Scale0, Scale1, Scale2, Scale3; usual Scale0);
#[cfg(stm32h7rs)]
voltages!(HIGH, LOW; usual HIGH);
#[cfg(any(stm32l0, stm32l1))]
voltages!(RANGE1, RANGE2, RANGE3; usual RANGE1);
#[cfg(any(stm32g0, stm32u3))]
voltages!(RANGE1, RANGE2; usual RANGE1);
#[cfg(stm32u5)]
voltages!(RANGE1, RANGE2, RANGE3, RANGE4; usual RANGE1);
#[cfg(stm32wba)]
voltages!(RANGE1, RANGE2; usual RANGE2);

#[cfg(stm32g0)]
pub use self::VoltageScale as VoltageRange;

/// Which regulator supplies the core.
#[cfg(any(stm32h7, stm32h7rs))]
#[derive(Clone, Copy, PartialEq)]
pub enum SupplyConfig {
    Default,
    LDO,
    DirectSMPS,
    SMPSLDO(SMPSSupplyVoltage),
    SMPSExternalLDO(SMPSSupplyVoltage),
    SMPSExternalLDOBypass(SMPSSupplyVoltage),
    SMPSDisabledLDOBypass,
}

/// The switching regulator's voltage.
#[cfg(any(stm32h7, stm32h7rs))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SMPSSupplyVoltage {
    V1_8,
    #[cfg(stm32h7)]
    V2_5,
}
