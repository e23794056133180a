use core::mem::MaybeUninit;

use embassy_time::Duration;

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
}

impl Default for Config {
    fn default() -> Config {
        Config {
            rcc: rcc::Config::default(),
            min_stop_pause: Duration::from_millis(250),
            enable_debug_during_sleep: true,
            enable_independent_io_supply: true,
        }
    }
}

/// Sets up the chip, and gives its peripherals. Panics if it is called again.
pub fn init(config: Config) -> Peripherals {
    set_min_stop_pause(config.min_stop_pause.as_ticks());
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
fn start_clocks(_config: &rcc::Config) { embassy_hal_internal::start_clocks(64_000_000); }

/// What the two cores of a dual-core chip share at start-up.
pub struct SharedData {
    private: (),
}

/// `init`, on the first core of a dual-core chip.
#[remark = "one_core"]
pub fn init_primary(config: Config, _shared_data: &'static MaybeUninit<SharedData>) -> Peripherals { init(config) }

/// `init`, on the second core of a dual-core chip.
#[remark = "one_core"]
pub fn init_secondary(_shared_data: &'static MaybeUninit<SharedData>) -> Peripherals { init(Config::default()) }

#[native] fn set_min_stop_pause(ticks: u64);
