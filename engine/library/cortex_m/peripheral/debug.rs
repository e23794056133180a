use super::access;

/// The debug control block, which switches `DWT` on.
pub struct DCB {
    private: (),
}

impl !Sync for DCB {}

impl DCB {
    /// Lets `DWT` count.
    pub fn enable_trace(&mut self) {
        access(|| set_trace_enabled(true))
    }
    /// Stops `DWT`.
    pub fn disable_trace(&mut self) {
        access(|| set_trace_enabled(false))
    }
}

/// The data watchpoint and trace unit. Only its cycle counter is simulated, which a Cortex-M0 lacks.
pub struct DWT {
    private: (),
}

impl !Sync for DWT {}

impl DWT {
    /// Whether there is a cycle counter.
    #[remark = "not_on_armv6m"]
    pub fn has_cycle_counter() -> bool {
        true
    }
    /// Starts the counter. It runs only after `DCB::enable_trace` too.
    #[remark = "not_on_armv6m"]
    pub fn enable_cycle_counter(&mut self) {
        access(|| set_cycle_counter_enabled(true))
    }
    /// Stops the counter, which keeps its value.
    #[remark = "not_on_armv6m"]
    pub fn disable_cycle_counter(&mut self) {
        access(|| set_cycle_counter_enabled(false))
    }
    /// Whether the counter has been started.
    #[remark = "not_on_armv6m"]
    pub fn cycle_counter_enabled() -> bool {
        access(|| cycle_counter_enabled())
    }
    /// The counter's value, which wraps around.
    #[remark = "not_on_armv6m"]
    pub fn cycle_count() -> u32 {
        access(|| cycle_count())
    }
    /// The older name of `cycle_count`.
    #[remark = "not_on_armv6m"]
    pub fn get_cycle_count() -> u32 {
        Self::cycle_count()
    }
    /// Sets the counter's value.
    #[remark = "not_on_armv6m"]
    pub fn set_cycle_count(&mut self, count: u32) {
        access(|| set_cycle_count(count))
    }
    /// Opens the software lock that some cores have. Here it is always open.
    #[remark = "not_on_armv6m"]
    pub fn unlock() {
        access(|| ())
    }
}

#[native]
fn set_trace_enabled(enabled: bool);
#[native]
fn cycle_counter_enabled() -> bool;
#[native]
fn set_cycle_counter_enabled(enabled: bool);
#[native]
fn cycle_count() -> u32;
#[native]
fn set_cycle_count(count: u32);
