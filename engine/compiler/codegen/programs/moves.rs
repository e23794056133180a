//! Drop flags: conditional and partial moves, assignment, and values in flight when a scope is left.
#![allow(unused)]
use std::mem::{self, ManuallyDrop};

struct D(u32);
impl Drop for D {
    fn drop(&mut self) { print!("d{} ", self.0); self.0 = 99; }
}
struct Empty;
impl Drop for Empty {
    fn drop(&mut self) { print!("empty ") }
}
struct Pair { a: D, b: D, n: u8 }
enum Shape { One(D), Two(D, D), Nothing }
trait Speak { fn speak(&self) -> u32; }
impl Speak for D { fn speak(&self) -> u32 { self.0 } }

fn pair(n: u32) -> Pair { Pair { a: D(n), b: D(n + 1), n: 0 } }
fn three(_: D, _b: D, (c, _): (D, D)) { print!("in ") }
fn early(stop: bool) -> Option<u32> {
    three(D(1), D(2), (D(3), D(if stop { None } else { Some(4) }?)));
    let list = [D(5), D(6), if stop { D(0) } else { return None }];
    Some(1)
}
fn refill(rounds: u32) {
    let mut p = pair(10);
    let mut round = 0;
    loop {
        if round == rounds { return; }
        p.a = D(20 + round);
        drop(p.a);
        round += 1;
    }
}
fn whole_after_part() {
    let mut p = pair(30);
    for i in 0..2 { p = pair(40 + i * 2); let b = p.b; print!("| "); }
}
fn nested(take: bool) {
    let t = (pair(50), D(52));
    if take { let _x = t.0.b; } else { let _x = t.0; }
    print!("| ");
}
fn shapes(shape: Shape) {
    match shape {
        Shape::Two(x, _) | Shape::Two(_, x) if x.0 % 2 == 1 => print!("odd{} ", x.0),
        Shape::One(x) | Shape::Two(_, x) => print!("got{} ", x.0),
        Shape::Nothing => {}
    }
    print!("| ");
}
fn refuted(shape: Shape) {
    let Shape::One(x) = shape else { print!("else "); return };
    print!("one ");
}

fn main() {
    early(true); early(false); println!();
    refill(0); refill(2); whole_after_part(); println!();
    nested(true); nested(false); println!();
    shapes(Shape::Two(D(2), D(3))); shapes(Shape::Two(D(2), D(4))); shapes(Shape::One(D(6))); println!();
    refuted(Shape::Two(D(1), D(2))); refuted(Shape::One(D(3))); println!();
    { let x; let y = D(1); if y.0 == 1 { x = D(2); } let z: D; } println!();
    { let t = (Empty, Empty); drop(t.0); print!("| "); } println!();
    { let [a, rest @ .., _] = [D(1), D(2), D(3), D(4)]; print!("{} ", rest.len()); } println!();
    { let [_, _, x, _, _] = [D(1), D(2), D(3), D(4), D(5)]; let mut a = [D(6), D(7)]; a[0] = D(8); a = [D(9), D(10)]; } println!();
    { let p = pair(1); let q = Pair { b: D(7), ..p }; print!("| "); } println!();
    { let mut x = D(1); x = D(x.0 + 1); let r = &mut x; *r = D(3); let _ = x; _ = D(4); D(5); print!("| "); } println!();
    { let x = D(1); 'out: { if x.0 == 1 { break 'out; } drop(x); } print!("| "); } println!();
    { let p = pair(1); let f = move || { let a = p.a; print!("f "); }; print!("| "); f(); print!("| "); } println!();
    { let (a, b) = (D(1), D(2)); let f = move |go: bool| if go { drop(a); drop(b) }; f(false); print!("| "); } println!();
    { let n = 5; let d = D(n); drop(d); drop(D(n)); drop(D(8)); print!("{} {} ", n, 8); } println!();
    { let mut m = ManuallyDrop::new(D(1)); let mut o = Some(D(2)); o.take(); o = Some(D(3)); mem::forget(D(4)); let _old = mem::replace(&mut o, None); } println!();
    { let mut d = ManuallyDrop::new([D(1), D(2)]); unsafe { std::ptr::drop_in_place(&mut d[..]) } } println!();
    { let mut d = ManuallyDrop::new(D(1)); let s: &mut dyn Speak = &mut *d; print!("{} ", s.speak()); unsafe { std::ptr::drop_in_place(s) } } println!();
    { for d in [D(1), D(2), D(3)] { if d.0 == 2 { break; } } let none = [D(4); 0]; } println!();
}
