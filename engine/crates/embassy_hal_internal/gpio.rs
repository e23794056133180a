//! The board's pins.

use core::future::{Future, poll_fn};
use core::intrinsics::{shared_access, spend_cycles};
use core::task::Poll;

use embassy_sync::waitqueue::AtomicWaker;

use crate::units::GpioPin;
use crate::{Peri, PeripheralType};

/// A pin's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum Level {
    Low,
    High,
}

impl From<bool> for Level {
    fn from(high: bool) -> Level { if high { Level::High } else { Level::Low } }
}
impl From<Level> for bool {
    fn from(level: Level) -> bool { level == Level::High }
}

/// The resistor of an input. Its button pulls the other way; without a resistor, it rests low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum Pull {
    None,
    Up,
    Down,
}

/// A pin that a driver can take.
pub trait Pin: PeripheralType + Into<AnyPin> {}

/// A pin whose type does not say which it is.
#[derive(Clone, Copy)]
pub struct AnyPin {
    id: u8,
}

impl PeripheralType for AnyPin {}
impl Pin for AnyPin {}
impl<const ID: u8> Pin for GpioPin<ID> {}
impl<const ID: u8> From<GpioPin<ID>> for AnyPin {
    fn from(_pin: GpioPin<ID>) -> AnyPin { AnyPin { id: ID } }
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum PinMode {
    Off,
    Input,
    Output,
    OpenDrain,
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Trigger {
    Rising,
    Falling,
    AnyEdge,
    High,
    Low,
}

/// A pin that a driver owns. Dropping it disconnects the pin.
#[doc(hidden)]
pub struct Wire {
    pub id: u8,
}

#[doc(hidden)]
impl Wire {
    pub fn new(pin: Peri<'_, impl Pin>) -> Wire {
        let pin: AnyPin = (*pin).into();
        Wire { id: pin.id }
    }
    pub fn input(pin: Peri<'_, impl Pin>, pull: Pull) -> Wire {
        let wire = Wire::new(pin);
        wire.set_pull(pull);
        wire.set_mode(PinMode::Input);
        wire
    }
    pub fn output(pin: Peri<'_, impl Pin>, level: Level, mode: PinMode) -> Wire {
        let wire = Wire::new(pin);
        wire.set(level == Level::High);
        wire.set_mode(mode);
        wire
    }

    pub fn set_mode(&self, mode: PinMode) { set_pin_mode(self.register(), mode) }
    pub fn set_pull(&self, pull: Pull) { set_pin_pull(self.register(), pull) }
    pub fn set(&self, high: bool) { set_pin(self.register(), high) }
    pub fn is_set_high(&self) -> bool { pin_is_set_high(self.register()) }
    pub fn is_high(&self) -> bool { pin_is_high(self.register()) }

    pub fn arm(&self, trigger: Trigger, irq: u16) { arm_pin(self.register(), trigger, irq) }
    /// Waits until the handler has disarmed the pin.
    pub fn fired(&self, waker: &'static AtomicWaker) -> impl Future<Output = ()> {
        poll_fn(move |cx| {
            waker.register(cx.waker());
            if pin_is_armed(self.register()) { Poll::Pending } else { Poll::Ready(()) }
        })
    }

    /// Pays for one access to the pin's registers.
    fn register(&self) -> u8 {
        shared_access();
        spend_cycles(3);
        self.id
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.set_pull(Pull::None);
        self.set_mode(PinMode::Off)
    }
}

/// Disarms a pin when a wait for it is cancelled.
#[doc(hidden)]
pub struct DisarmOnDrop<'a>(pub &'a Wire);

impl Drop for DisarmOnDrop<'_> {
    fn drop(&mut self) { disarm_pin(self.0.register()) }
}

/// The handler's work: disarms each pin that has fired, lowest line first, and wakes that line's waker.
#[doc(hidden)]
pub fn wake_fired(wakers: &[AtomicWaker]) {
    loop {
        let line = take_fired_line();
        if line < 0 {
            return;
        }
        wakers[line as usize].wake();
    }
}

#[native] fn set_pin_mode(pin: u8, mode: PinMode);
#[native] fn set_pin_pull(pin: u8, pull: Pull);
#[native] fn set_pin(pin: u8, high: bool);
#[native] fn pin_is_set_high(pin: u8) -> bool;
#[native] fn pin_is_high(pin: u8) -> bool;
#[native] fn arm_pin(pin: u8, trigger: Trigger, irq: u16);
#[native] fn disarm_pin(pin: u8);
#[native] fn pin_is_armed(pin: u8) -> bool;
#[native] fn take_fired_line() -> i32;
