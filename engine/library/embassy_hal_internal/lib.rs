//! What the three HALs share: handles, interrupts, and the board's pins and UARTs.

pub mod gpio;
pub mod interrupt;
mod pin_types;
#[doc(hidden)]
pub mod uart;
pub mod units;

use core::intrinsics::zeroed;
use core::marker::PhantomData;
use core::ops::Deref;

/// The type of a peripheral.
pub trait PeripheralType: Copy {}

/// The right to use a peripheral. A driver takes it, so that no two drivers share one.
pub struct Peri<'a, T: PeripheralType> {
    unit: T,
    borrow: PhantomData<&'a mut T>,
}

impl<'a, T: PeripheralType> Peri<'a, T> {
    /// Makes the right, whoever else has it.
    pub const unsafe fn new_unchecked(inner: T) -> Self {
        Peri { unit: inner, borrow: PhantomData }
    }
    /// Copies the right.
    pub const unsafe fn clone_unchecked(&self) -> Peri<'a, T> {
        Peri::new_unchecked(self.unit)
    }
    /// Lends the right, which comes back when the driver is dropped.
    pub const fn reborrow(&mut self) -> Peri<'_, T> {
        unsafe { self.clone_unchecked() }
    }
    /// Forgets which peripheral this is, as from `PA5` to `AnyPin`.
    pub fn into<U: PeripheralType>(self) -> Peri<'a, U>
    where
        T: Into<U>,
    {
        unsafe { Peri::new_unchecked(self.unit.into()) }
    }
}

impl<'a, T: PeripheralType> Deref for Peri<'a, T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.unit
    }
}

/// Whether a driver awaits or blocks.
pub mod mode {
    /// `Async` or `Blocking`.
    pub trait Mode {}
    /// A driver that can be awaited.
    pub struct Async;
    /// A driver that only blocks.
    pub struct Blocking;

    impl Mode for Async {}
    impl Mode for Blocking {}
}

/// Tells the machine what `init` has made the CPU's clock. Gives whether that has started the HAL's time driver.
#[doc(hidden)]
#[native]
pub fn start_clocks(cpu_hz: u32) -> bool;

/// Starts it early. A microsecond counter would show the time that working out the clocks takes here, and lag the inputs.
#[doc(hidden)]
#[native]
pub fn start_time_driver();

static mut TAKEN: bool = false;

/// A HAL's `Peripherals`, which holds no data.
#[doc(hidden)]
pub fn take_peripherals<P>() -> P {
    if critical_section::with(|_| unsafe { core::mem::replace(&mut TAKEN, true) }) {
        panic!("init called more than once!");
    }
    zeroed()
}
