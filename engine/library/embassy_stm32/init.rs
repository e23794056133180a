use core::mem::MaybeUninit;

use embassy_time::Duration;

use crate::interrupt::Priority;
use crate::{Peripherals, rcc};

/// How `init` sets up the chip.
#[derive(Clone, Copy)]
pub struct Config {
    /// The clocks.
    #[remark = "clocks"]
    pub rcc: rcc::Config,
    /// The low-power executor enters STOP only for a pause at least this long.
    pub min_stop_pause: Duration,
    /// Whether a debugger stays connected while the chip sleeps.
    #[remark = "power"]
    pub enable_debug_during_sleep: bool,
    /// Whether the pins with a supply of their own are powered.
    #[remark = "power"]
    pub enable_independent_io_supply: bool,
    /// The priority of the interrupts of DMA streams.
    pub dma_interrupt_priority: Priority,
    /// The priority of the interrupts of DMA channels.
    pub bdma_interrupt_priority: Priority,
    /// The priority of the interrupts of GPDMA channels.
    pub gpdma_interrupt_priority: Priority,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            rcc: rcc::Config::default(),
            min_stop_pause: Duration::from_millis(250),
            enable_debug_during_sleep: true,
            enable_independent_io_supply: true,
            dma_interrupt_priority: Priority::P0,
            bdma_interrupt_priority: Priority::P0,
            gpdma_interrupt_priority: Priority::P0,
        }
    }
}

/// Sets up the chip, and gives its peripherals. Panics if it is called again.
pub fn init(config: Config) -> Peripherals {
    set_up_chip(
        config.min_stop_pause.as_ticks(),
        config.dma_interrupt_priority,
        config.bdma_interrupt_priority,
        config.gpdma_interrupt_priority,
    );
    #[cfg(not(stand_in))]
    start_clocks(&config.rcc);
    embassy_hal_internal::take_peripherals()
}

#[cfg(not(any_clocks))]
fn start_clocks(config: &rcc::Config) {
    let (cpu_hz, timer_hz) = config.apply();
    if embassy_hal_internal::start_clocks(cpu_hz) {
        let divider = timer_hz as u64 / embassy_time::TICK_HZ;
        assert!(
            (1..=65_536).contains(&divider),
            "psc division overflow: the time driver's timer cannot make {} Hz ticks of its {} Hz clock",
            embassy_time::TICK_HZ,
            timer_hz
        );
    }
}

/// Unless the settings fix the clock, only an N6 with its default config gets here.
#[cfg(any_clocks)]
fn start_clocks(_config: &rcc::Config) {
    embassy_hal_internal::start_clocks(64_000_000);
}

/// What the two cores of a dual-core chip share at start-up.
pub struct SharedData {
    private: (),
}

/// `init`, on the first core of a dual-core chip.
#[remark = "one_core"]
pub fn init_primary(config: Config, _shared_data: &'static MaybeUninit<SharedData>) -> Peripherals {
    init(config)
}

/// `init`, on the second core of a dual-core chip.
#[remark = "one_core"]
pub fn init_secondary(_shared_data: &'static MaybeUninit<SharedData>) -> Peripherals {
    init(Config::default())
}

/// Also enables the interrupts of all EXTI lines and DMA channels.
#[native]
fn set_up_chip(min_stop_pause: u64, dma_priority: Priority, bdma_priority: Priority, gpdma_priority: Priority);
