use defmt::{Debug2Format, Display2Format, Format, println};

#[derive(Format, Debug)]
struct Reading { id: u8, delta: i8, name: &'static str, raw: [u8; 2], last: Option<u16> }
#[derive(Format)]
enum Command { Stop, Move(u8, &'static str), Nested(Reading) }

struct Register(u16);
impl Format for Register {
    fn format(&self, f: defmt::Formatter) { defmt::write!(f, "R({}, low {=0..4:b})", self.0, self.0) }
}

fn main() {
    println!("{} {=u8:x} {:#06x} {:#X} {:08b} {:#o} {:04} {:x} {:b}", 1, 255, 171, 171, 5, 8, -7, -1i8, -2i8);
    println!("{} {:?} {=str} {} {} {}", "a\"b", "a\"b", "s", 'c', true, ());
    println!("{} {:02x} {:a} {=[u8]:#x} {=[u8]:a}", [1u8, 20], [1u8, 20], b"hi\n\xff\"", &[1u8, 2][..], &b"x"[..]);
    println!("{} {:x} {} {} {}", Some("s"), Ok::<u8, ()>(17), None::<u8>, (1, "t"), 1..3);
    println!("{=u64:us} {=u32:ms} {=u64:tus} {=u32:tms} {=u32:ts}", 1_500_000, 42, 61_000_001, 3_600_001, 90_000);
    for x in [0.0, -0.0, 1.0, 0.1, 1e-4, 1e-5, 1e-6, 1e-7, 1.25e12, 1e13, 1e15, 1e16, 1.5e17, 5194.53125, 2.9802322387695313e-8, f64::NAN, f64::NEG_INFINITY] {
        println!("{} {}", x, x as f32);
    }
    let reading = Reading { id: 26, delta: 26, name: "n", raw: [26, 27], last: Some(26) };
    println!("{} {:#x} {}", reading, reading, Debug2Format(&reading));
    println!("{} {:x} {:?} {:x}", Command::Stop, Command::Move(26, "m"), Command::Move(26, "m"), Command::Nested(reading));
    println!("{} {:x} {}", Display2Format(&1.0), Register(26), defmt::unwrap!(Some(3)));
}
