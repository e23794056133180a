//! Valid Rust that is rarely written.
fn main() {
    let s = Late;
    s.hello();
    let (mut a, mut b);
    (a, b) = (1, 2);
    (a, ..) = (5, 6, 7);
    (..) = (1, 2);
    [a, b] = [b, a];
    _ = a;
    [..] = [1];
    #[allow(overflowing_literals)]
    let x = 0xffi8;
    println!("{a} {b} {x} {}", over());
}
#[allow(overflowing_literals)]
fn over() -> i32 {
    0xffff_fff0 + 256u8 as i32
}
struct Late;
fn later() {
    impl Late {
        fn hello(&self) {
            println!("hi")
        }
    }
}
