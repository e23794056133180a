//! Hints that reach into nested values, and the adapters for core::fmt.
#![no_std]
#![no_main]
use defmt::{Display2Format, Format, Formatter, info, write};
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};
#[derive(Format)]
struct Reg(u16);
struct Mac([u8; 3]);
impl Format for Mac {
    fn format(&self, f: Formatter) {
        let [a, b, c] = self.0;
        write!(f, "{:02x}:{:02x}:{:02x}", a, b, c)
    }
}
#[derive(Format)]
struct Wrap<'a, T, const N: usize> {
    items: &'a [T; N],
    #[defmt(Debug2Format)]
    raw: core::cmp::Ordering,
    unit: (),
    r#type: char,
}
#[derive(Format)]
enum Never {}
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    info!("{:#x} {:#b} {:x}", Reg(0xbeef), Reg(5), (-1i8, -2i32, Some(255u8)));
    info!("{} {}", [Mac([1, 2, 3])], Wrap { items: &[1.0f32, 1e10, -0.0], raw: 1.cmp(&2), unit: (), r#type: '\n' });
    info!("{=bool} {=f64} {=u128} {=isize}", true, 1e-7, u128::MAX, -1);
    info!("{:?} {} {=[?]} {{}}", "quo\"ted", Some("a"), [(1, 2)][..]);
    info!("{} {} {}", 1..3, core::time::Duration::from_millis(1500), core::cell::Cell::new(1));
    info!("{} {}", Ok::<u8, Never>(1), Display2Format(&format_args!("{:>5.1}", 1.25)));
    info!("{} {}", "12x".parse::<u8>().is_err(), u8::try_from(300u32));
    info!("{} {}", core::num::NonZeroU8::new(3), core::marker::PhantomData::<u8>);
    info!(
        "{} {}",
        embassy_time::with_timeout(Duration::MIN, core::future::pending::<()>()).await,
        embassy_futures::select::Either::<u8, u8>::First(1)
    );
    info!("{=u32:05} {=i8:03} {=u8:#010b} {=u64:ms} {=u64:tms}", 42, -4, 5, 1234, 3_723_004);
    info!("{:?} {}", defmt::Debug2Format(&Some("a")), defmt::Debug2Format(&Some("a")));
    defmt::debug_assert!(true);
    let x = defmt::expect!(Some(1), "none");
    defmt::todo!("later {}", x);
}
