//! The system timer.

use super::access;

/// SysTick: a 24-bit counter that counts down to zero, takes its reload value, and can interrupt.
pub struct SYST {
    private: (),
}

impl !Sync for SYST {}

/// What SysTick counts. Only `Core` is simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SystClkSource {
    Core,
    External,
}

impl SYST {
    /// The counter's value.
    pub fn get_current() -> u32 {
        access(|| systick_current())
    }
    /// The value that the counter starts from.
    pub fn get_reload() -> u32 {
        access(|| systick_reload())
    }
    /// What is counted. Reading this clears the flag that `has_wrapped` reads.
    pub fn get_clock_source(&mut self) -> SystClkSource {
        if self.read_status(|| systick_core_clock()) { SystClkSource::Core } else { SystClkSource::External }
    }
    /// Whether the counter runs. Reading this clears the flag that `has_wrapped` reads.
    pub fn is_counter_enabled(&mut self) -> bool {
        self.read_status(|| systick_enabled())
    }
    /// Whether reaching zero interrupts. Reading this clears the flag that `has_wrapped` reads.
    pub fn is_interrupt_enabled(&mut self) -> bool {
        self.read_status(|| systick_interrupts())
    }

    /// Sets the value that the counter starts from: one less than the period, in cycles.
    #[remark = "owns_systick"]
    pub fn set_reload(&mut self, value: u32) {
        access(|| set_systick_reload(value & 0xff_ffff))
    }
    /// Sets the counter to zero, without an interrupt.
    #[remark = "owns_systick"]
    pub fn clear_current(&mut self) {
        access(|| clear_systick())
    }
    /// Chooses what is counted.
    #[remark = "owns_systick"]
    pub fn set_clock_source(&mut self, clk_source: SystClkSource) {
        access(|| set_systick_core_clock(clk_source == SystClkSource::Core))
    }
    /// Starts the counter.
    #[remark = "owns_systick"]
    pub fn enable_counter(&mut self) {
        access(|| set_systick_enabled(true))
    }
    /// Stops the counter.
    #[remark = "owns_systick"]
    pub fn disable_counter(&mut self) {
        access(|| set_systick_enabled(false))
    }
    /// Makes the `SysTick` exception pending whenever the counter reaches zero.
    #[remark = "owns_systick"]
    pub fn enable_interrupt(&mut self) {
        access(|| set_systick_interrupts(true))
    }
    /// Lets the counter reach zero without an exception.
    #[remark = "owns_systick"]
    pub fn disable_interrupt(&mut self) {
        access(|| set_systick_interrupts(false))
    }
    /// Whether the counter has reached zero since the last call.
    #[remark = "owns_systick"]
    pub fn has_wrapped(&mut self) -> bool {
        access(|| take_systick_wrapped())
    }

    fn read_status(&mut self, bit: impl FnOnce() -> bool) -> bool {
        access(|| {
            take_systick_wrapped();
            bit()
        })
    }
}

#[native]
fn systick_current() -> u32;
#[native]
fn systick_reload() -> u32;
#[native]
fn systick_core_clock() -> bool;
#[native]
fn systick_enabled() -> bool;
#[native]
fn systick_interrupts() -> bool;
#[native]
fn set_systick_reload(value: u32);
#[native]
fn clear_systick();
#[native]
fn set_systick_core_clock(core: bool);
#[native]
fn set_systick_enabled(enabled: bool);
#[native]
fn set_systick_interrupts(interrupts: bool);
#[native]
fn take_systick_wrapped() -> bool;
