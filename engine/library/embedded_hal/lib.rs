//! Traits that let a driver work with any HAL, by blocking.

/// Waiting by spinning.
pub mod delay {
    /// Something that can spin for a time.
    pub trait DelayNs {
        /// Spins for at least so many nanoseconds.
        fn delay_ns(&mut self, ns: u32);
        /// Spins for at least so many microseconds.
        fn delay_us(&mut self, mut us: u32) {
            while us > u32::MAX / 1000 {
                us -= u32::MAX / 1000;
                self.delay_ns(u32::MAX / 1000 * 1000);
            }
            self.delay_ns(us * 1000)
        }
        /// Spins for at least so many milliseconds.
        fn delay_ms(&mut self, mut ms: u32) {
            while ms > u32::MAX / 1_000_000 {
                ms -= u32::MAX / 1_000_000;
                self.delay_ns(u32::MAX / 1_000_000 * 1_000_000);
            }
            self.delay_ns(ms * 1_000_000)
        }
    }

    impl<T: DelayNs + ?Sized> DelayNs for &mut T {
        fn delay_ns(&mut self, ns: u32) {
            T::delay_ns(self, ns)
        }
        fn delay_us(&mut self, us: u32) {
            T::delay_us(self, us)
        }
        fn delay_ms(&mut self, ms: u32) {
            T::delay_ms(self, ms)
        }
    }
}

/// Pins.
pub mod digital {
    /// Names the error of a pin's operations.
    pub trait ErrorType {
        /// What can go wrong.
        type Error: core::fmt::Debug;
    }

    /// A pin's level.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
    pub enum PinState {
        Low,
        High,
    }

    impl From<bool> for PinState {
        fn from(high: bool) -> Self {
            if high { PinState::High } else { PinState::Low }
        }
    }

    /// A pin that can be read.
    pub trait InputPin: ErrorType {
        /// Whether the pin is high.
        fn is_high(&mut self) -> Result<bool, Self::Error>;
        /// Whether the pin is low.
        fn is_low(&mut self) -> Result<bool, Self::Error>;
    }

    /// A pin that can be driven.
    pub trait OutputPin: ErrorType {
        /// Drives the pin low.
        fn set_low(&mut self) -> Result<(), Self::Error>;
        /// Drives the pin high.
        fn set_high(&mut self) -> Result<(), Self::Error>;
        /// Drives the pin to a level.
        fn set_state(&mut self, state: PinState) -> Result<(), Self::Error> {
            if state == PinState::High { self.set_high() } else { self.set_low() }
        }
    }

    /// An output that remembers its level.
    pub trait StatefulOutputPin: OutputPin {
        /// Whether the pin is driven high.
        fn is_set_high(&mut self) -> Result<bool, Self::Error>;
        /// Whether the pin is driven low.
        fn is_set_low(&mut self) -> Result<bool, Self::Error>;
        /// Drives the pin to the other level.
        fn toggle(&mut self) -> Result<(), Self::Error> {
            let low = self.is_set_low()?;
            self.set_state(PinState::from(low))
        }
    }
}
