//! The time drivers, and a stopwatch finer than their ticks.

#[cfg_attr(feature = "systick", path = "systick.rs")]
#[cfg_attr(not(feature = "systick"), path = "alarm.rs")]
mod driver;

#[cfg(not(feature = "systick"))]
pub use driver::on_alarm;
use embassy_time_driver::TICK_HZ;

use crate::register::Register;

const BUS_HZ: u64 = 25_000_000;
const BUS_CYCLES_PER_TICK: u32 = BUS_HZ.div_ceil(TICK_HZ) as u32;

const STOPWATCH_CONTROL: Register = Register(0x4000_1000);
const STOPWATCH_VALUE: Register = Register(0x4000_1004);
const STOPWATCH_RELOAD: Register = Register(0x4000_1008);

pub fn start() {
    STOPWATCH_RELOAD.write(u32::MAX);
    driver::start();
    STOPWATCH_CONTROL.write(1);
}

/// Bus cycles since tick 0.
#[inline]
pub fn bus_cycles() -> u32 {
    !STOPWATCH_VALUE.read()
}
