//! Pins. An output shows as an LED, and an input has a button.

pub use embassy_hal_internal::gpio::{AnyPin, Level, Pin, Pull};
use embassy_hal_internal::gpio::{PinMode, Trigger, Wire, wake_fired};
use embassy_hal_internal::{Peri, pin_driver, pin_reads, pin_waits, pin_writes};
use embassy_sync::waitqueue::AtomicWaker;

use crate::interrupt::IO_IRQ_BANK0;

pin_driver! {
    /// A pin that is read or awaited.
    Input
}
pin_driver! {
    /// A pin that is driven.
    Output
}
pin_driver! {
    /// A pin that is driven low or let go.
    OutputOpenDrain
}
pin_driver! {
    /// A pin that changes between input and output.
    Flex
}
pin_reads!(['d] Input<'d>, ['d] OutputOpenDrain<'d>, ['d] Flex<'d>);
pin_writes!(Output, OutputOpenDrain, Flex);
pin_waits!(|input: Input<'d>, trigger| wait(&input.wire, trigger));
pin_waits!(|flex: Flex<'d>, trigger| wait(&flex.wire, trigger));

impl<'d> Input<'d> {
    /// Makes the pin an input.
    pub fn new(pin: Peri<'d, impl Pin>, pull: Pull) -> Self { Input { wire: Wire::input(pin, pull) } }
    /// Turns the input's hysteresis on or off, which changes nothing here.
    pub fn set_schmitt(&mut self, _enable: bool) {}
}

impl<'d> Output<'d> {
    /// Makes the pin an output.
    pub fn new(pin: Peri<'d, impl Pin>, initial_output: Level) -> Self {
        Output { wire: Wire::output(pin, initial_output, PinMode::Output) }
    }
}

impl<'d> OutputOpenDrain<'d> {
    /// Makes the pin an open drain.
    pub fn new(pin: Peri<'d, impl Pin>, initial_output: Level) -> Self {
        OutputOpenDrain { wire: Wire::output(pin, initial_output, PinMode::OpenDrain) }
    }
}

impl<'d> Flex<'d> {
    /// Takes the pin, as an input.
    pub fn new(pin: Peri<'d, impl Pin>) -> Self { Flex { wire: Wire::input(pin, Pull::None) } }
    /// Sets the pin's resistor.
    pub fn set_pull(&mut self, pull: Pull) { self.wire.set_pull(pull) }
    /// Makes the pin an input.
    pub fn set_as_input(&mut self) { self.wire.set_mode(PinMode::Input) }
    /// Makes the pin an output, at the level that was last set.
    pub fn set_as_output(&mut self) { self.wire.set_mode(PinMode::Output) }
}

static BANK0_WAKERS: [AtomicWaker; 48] = [const { AtomicWaker::new() }; 48];

/// The handler of IO_IRQ_BANK0.
pub(crate) fn on_interrupt() { wake_fired(&BANK0_WAKERS) }

/// Cancelling this leaves the pin armed, so its next edge still wakes the task.
async fn wait(wire: &Wire, trigger: Trigger) {
    wire.arm(trigger, IO_IRQ_BANK0 as u16);
    wire.fired(&BANK0_WAKERS[wire.id as usize]).await
}
