//! Interrupts, with the names and numbers that they have on an STM32F4.

use cortex_m::interrupt::InterruptNumber;

/// The board's alarm timer is wired to this line, so `EXTI2` is not offered.
#[cfg(not(feature = "systick"))]
pub(crate) const ALARM_LINE: u16 = 8;

type Handler = unsafe extern "C" fn();

macro_rules! interrupts {
    ($($name:ident = $number:literal,)*) => {
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
        #[repr(u16)]
        pub enum Interrupt {
            $($name = $number,)*
        }

        unsafe extern "C" {
            $(fn $name();)*
        }

        #[unsafe(link_section = ".vector_table.interrupts")]
        #[unsafe(no_mangle)]
        static __INTERRUPTS: [Option<Handler>; 64] = {
            let mut vectors: [Option<Handler>; 64] = [None; 64];
            $(vectors[$number] = Some($name);)*
            #[cfg(not(feature = "systick"))]
            {
                vectors[ALARM_LINE as usize] = Some(crate::time::on_alarm);
            }
            vectors
        };
    };
}

// `device.x` gives each of these its default handler.
interrupts! {
    EXTI0 = 6,
    EXTI1 = 7,
    EXTI3 = 9,
    EXTI4 = 10,
    ADC = 18,
    EXTI9_5 = 23,
    TIM2 = 28,
    TIM3 = 29,
    TIM4 = 30,
    SPI1 = 35,
    SPI2 = 36,
    USART1 = 37,
    USART2 = 38,
    USART3 = 39,
    EXTI15_10 = 40,
    TIM5 = 50,
    SPI3 = 51,
    UART4 = 52,
    UART5 = 53,
}

unsafe impl InterruptNumber for Interrupt {
    #[inline]
    fn number(self) -> u16 {
        self as u16
    }
}
