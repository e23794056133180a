//! The other macros of log, and durations as text.
#![no_std]
#![no_main]
use cortex_m_semihosting::{hprint, hprintln};
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use log::{Level, info, log, log_enabled, warn};
use {defmt_rtt as _, panic_probe as _};
#[derive(Debug, Clone, Copy)]
struct Fixed(i32);
impl core::fmt::Display for Fixed {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let p = f.precision().unwrap_or(2);
        write!(f, "{:.*}", p, self.0 as f32 / 256.)
    }
}
impl core::iter::Sum for Fixed {
    fn sum<I: Iterator<Item = Self>>(i: I) -> Self {
        i.fold(Fixed(0), |a, b| Fixed(a.0 + b.0))
    }
}
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let (w, name) = (7, "adc");
    info!("{name:-^w$}|{:>+8.3e}|{0:?}|{:<#6o}|", 1234.5f32, 8);
    warn!(target: "x", "{:.1} {:?}", [Fixed(300), Fixed(1)].into_iter().sum::<Fixed>(), Instant::from_millis(5));
    log!(
        Level::Error,
        "{} {} {:?}",
        Duration::from_millis(5),
        Instant::from_secs(1),
        Duration::from_secs(1).checked_div(0)
    );
    if log_enabled!(Level::Info) {
        info!("{}", Level::Warn)
    }
    hprintln!("{:5}|{:<5}|{:^5?}|{:?}", true, 'x', (), (1, [2]));
    let d: core::time::Duration = Duration::from_millis(1234).into();
    info!("{:?} {:.1?} {} {}", d, d, d.as_secs_f32(), Duration::try_from(d * 2).unwrap().as_millis());
    info!("{:?}", [Duration::from_millis(1), Duration::from_millis(2)].iter().copied().sum::<Duration>());
    let late = Instant::from_millis(1) - Instant::from_millis(2);
}
