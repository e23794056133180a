use std::fmt;

struct Loud(&'static str);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}
impl fmt::Display for Loud {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        print!("<");
        println!("formats");
        f.write_str(self.0)
    }
}

fn take(bytes: &mut &[u8]) -> u8 {
    let first = bytes[0];
    *bytes = &bytes[1..];
    first
}

fn main() {
    let (x, y, bytes) = (3u8, 4u8, [7u8, 8, 9]);
    let r = &&x;
    let s = &&y;
    let head: &dyn fmt::Debug = &&bytes[..2];
    let rest = &mut &bytes[..];
    println!("{r} {s} {head:?} {} {}", take(rest), take(rest));

    let in_order = format_args!("{} and {:>3} and {}", x, x + 1, Loud("a"));
    let shuffled = format_args!("{1} {0:2$} {1} {y}", x + 2, Loud("b"), 1 + bytes.len());
    let nested = Some(format_args!("[{}]", format_args!("{}", y * 2)));
    println!("before {in_order} | {shuffled} | {}", nested.unwrap());

    let mut n = 1;
    let boxed = Box::new(&mut n);
    **boxed = 2;
    let mut asked = 0;
    match (1, n) {
        (x, _) | (_, x) if { asked += 1; x == 2 } => println!("found {x} at try {asked}"),
        _ => println!("none"),
    }
    match Loud("scrutinee") {
        _x if let _y = Loud("guard") => println!("arm"),
        _ => {}
    }
}
