//! The types behind the peripherals' names. `ID` is a name's place in the chip's list.

use crate::{Peri, PeripheralType};

macro_rules! units {
    ($($(#[$help:meta])* $Unit:ident,)*) => {$(
        $(#[$help])*
        #[derive(Clone, Copy)]
        pub struct $Unit<const ID: u8>;

        impl<const ID: u8> PeripheralType for $Unit<ID> {}

        impl<const ID: u8> $Unit<ID> {
            /// The peripheral, whoever else has it.
            pub unsafe fn steal() -> Peri<'static, Self> {
                Peri::new_unchecked($Unit)
            }
        }
    )*};
}

units! {
    /// One pin.
    GpioPin,
    /// One UART.
    UartUnit,
    /// One DMA channel.
    DmaChannel,
    /// One interrupt line for pins.
    ExtiLine,
    /// The clock controller.
    ClockUnit,
}

/// Any of the UARTs.
pub trait UartInstance: PeripheralType {
    #[doc(hidden)]
    const ID: u8;
}

impl<const N: u8> UartInstance for UartUnit<N> {
    const ID: u8 = N;
}

/// Any of the DMA channels.
pub trait ChannelInstance: PeripheralType {
    #[doc(hidden)]
    const ID: u8;
}

impl<const N: u8> ChannelInstance for DmaChannel<N> {
    const ID: u8 = N;
}
