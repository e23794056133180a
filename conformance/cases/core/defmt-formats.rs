//! defmt's type hints, display hints, levels, and its own way of printing values.
#![no_std]
#![no_main]

use defmt::{Format, debug, error, info, trace, warn};
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Register(u8);

impl Format for Register {
    fn format(&self, f: defmt::Formatter) {
        defmt::write!(f, "R({=u8:#04x})", self.0)
    }
}

#[derive(Format)]
struct Packet<'a> {
    name: &'a str,
    letter: char,
    data: &'a [u8],
    register: Option<Register>,
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let packet = Packet { name: "ping", letter: 'p', data: &[1, 171], register: Some(Register(7)) };
    info!("{} {:?}", packet.name, packet.name);
    info!("{}", packet);
    info!("{:?}", packet);
    debug!("{:x} {:#X} {:08b} {:03} {=i8:x}", packet.data, 255_u32, 5_u8, 7_u16, -1);
    trace!("{1} {0} {1} {{}}", (), (1.0_f32, 1e-7_f64));
    warn!("{=str} {=bool} {=[u8]:a}", "text", true, b"a\n\xff"[..]);
    error!("{=u64:us} {0=u64:ms}", 1_234_567);
    defmt::println!("{} {}", Ok::<u8, ()>(1), 1..3);
}
