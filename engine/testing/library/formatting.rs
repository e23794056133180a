use core::fmt::{self, Write};
use core::time::Duration;

#[derive(Debug)]
struct Unit;
#[derive(Debug)]
struct Pair(u8, &'static str);
#[derive(Debug)]
enum Shape {
    Dot,
    Line(Pair, Unit),
    Box { sides: [i16; 2], label: Option<char>, none: [u8; 0] },
}

struct Celsius(f32);
impl fmt::Display for Celsius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.*}°C", f.precision().unwrap_or(1), self.0)?;
        if f.alternate() { f.write_char('!')? }
        Ok(())
    }
}

struct Counter(usize);
impl Write for Counter {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        if self.0 > 20 { Err(fmt::Error) } else { Ok(()) }
    }
}

fn main() {
    let n = -42;
    println!("[{n:6}] [{n:<6}] [{n:^6}] [{n:*>6}] [{n:06}] [{:+}] [{:#010x}] [{:#X}] [{:08b}] [{:<08}]", 7, 255, 255, 5u8, 3);
    println!("[{:6}] [{:>6}] [{:-^7.2}] [{:3}] [{:>6}] [{:4?}] [{:1$}]", "中文", 4, "héllo", 'x', true, (), "w");
    println!("{:?} {:?} {:?} {:?}", "a\"b'\\\n\t\0\x7f中\u{301}\u{a0}", '\'', '"', '\u{200b}');
    let shapes = [Shape::Dot, Shape::Line(Pair(10, "p"), Unit), Shape::Box { sides: [-1, 20], label: Some('b'), none: [] }];
    println!("{:?}\n{:#?}\n{:02x?}", shapes, shapes, shapes);
    println!("{:?} {:?} {:#?} {:?} {:?} {:?}", (1,), (1, "a", 2.0), (1, ()), 1..3, ..=4, Ok::<u8, ()>(1));
    for x in [0.0, -0.0, 1.0, 0.1, 2.5, 3.5, -0.125, 0.00009, 0.0001, 0.006, 99.995, 123456.789, 1e15, 1e16, 1e21, 1.5e-7, 5194.53125, 2.9802322387695313e-8, f64::NAN, f64::NEG_INFINITY] {
        println!("{x} {x:?} {x:.0} {x:.2} [{x:+09.1}] {x:e} {x:.2E} {} {:?} {:.10}", x as f32, x as f32, x as f32);
    }
    println!("{} {:?} {:?} {}", f32::MAX, f64::MIN_POSITIVE, f32::EPSILON, core::f32::consts::PI);
    println!("{} {} {} {:x} {}", (-1.5f32).abs(), 1f32.max(f32::NAN), 9f64.clamp(0.0, 2.0), 1f32.to_bits(), 180f32.to_radians());
    println!("{:?} {:?} {:?} {:?}", "1.5e3".parse::<f32>(), "-inf".parse::<f64>(), ".".parse::<f64>(), (-0f32).total_cmp(&0.0));
    println!("{} {:#.3}", Celsius(21.55), Celsius(-4.0));
    let mut counter = Counter(0);
    println!("{:?} {:?} {}", writeln!(counter, "{:5}", 1), write!(&mut counter, "{:20}", ""), counter.0);
    for nanos in [0, 999, 1_500, 2_000_000, 2_500_000_000, 999_999_999] {
        let span = Duration::from_nanos(nanos);
        println!("{span:?} {span:.0?} [{span:>9.2?}] {}", (span * 3 + Duration::from_millis(1)).as_micros());
    }
}
