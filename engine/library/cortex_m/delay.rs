//! Delays that hold the CPU, timed by SysTick.

use crate::peripheral::SYST;
use crate::peripheral::syst::SystClkSource;

const COUNTER_BITS: u32 = 24;
const LONGEST: u32 = (1 << COUNTER_BITS) - 1;

/// Spins on SysTick, so no other task of this executor runs meanwhile.
pub struct Delay {
    syst: SYST,
    frequency: u32,
}

impl Delay {
    /// Takes SysTick, to count the core's clock. Delays are right only if `ahb_frequency` is that clock's.
    #[remark = "owns_systick"]
    pub fn new(syst: SYST, ahb_frequency: u32) -> Self {
        Self::with_source(syst, ahb_frequency, SystClkSource::Core)
    }
    /// Takes SysTick, to count a clock of this frequency.
    #[remark = "owns_systick"]
    pub fn with_source(mut syst: SYST, frequency: u32, clock_source: SystClkSource) -> Self {
        syst.set_clock_source(clock_source);
        Delay { syst, frequency }
    }
    /// Gives SysTick back.
    pub fn free(self) -> SYST {
        self.syst
    }

    /// Spins for so many microseconds.
    pub fn delay_us(&mut self, us: u32) {
        let cycles = us as u64 * self.frequency as u64 / 1_000_000;
        let rest = cycles as u32 & LONGEST;
        self.count_down(LONGEST, cycles >> COUNTER_BITS);
        self.count_down(rest.saturating_sub(1), (rest > 1) as u64);
        self.syst.disable_counter()
    }
    /// Spins for so many milliseconds.
    pub fn delay_ms(&mut self, ms: u32) {
        const MOST: u32 = u32::MAX / 1000;
        for _ in 0..ms / MOST {
            self.delay_us(MOST * 1000);
        }
        self.delay_us(ms % MOST * 1000)
    }

    fn count_down(&mut self, reload: u32, rounds: u64) {
        if rounds > 0 {
            self.syst.set_reload(reload);
            self.syst.clear_current();
            self.syst.enable_counter();
        }
        for _ in 0..rounds {
            while !self.syst.has_wrapped() {
                spin_until_wrapped();
            }
        }
    }
}

impl embedded_hal::delay::DelayNs for Delay {
    fn delay_ns(&mut self, ns: u32) {
        Delay::delay_us(self, ns.div_ceil(1000))
    }
    fn delay_us(&mut self, us: u32) {
        Delay::delay_us(self, us)
    }
    fn delay_ms(&mut self, ms: u32) {
        Delay::delay_ms(self, ms)
    }
}

#[native]
fn spin_until_wrapped();
