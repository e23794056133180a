//! Time in ticks, and futures that wait for it.

mod delay;
mod duration;
mod instant;
mod mock;
mod rounding;
mod timeout;
mod timer;
mod units;

pub use delay::{Delay, block_for};
pub use duration::Duration;
pub use embassy_time_driver::TICK_HZ;
pub use instant::Instant;
pub use mock::MockDriver;
pub use timeout::{TimeoutError, WithTimeout, with_deadline, with_timeout};
pub use timer::{Ticker, Timer};
