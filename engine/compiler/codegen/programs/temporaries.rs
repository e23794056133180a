//! When temporaries end in edition 2024, which a `let` extends, and which are promoted.
#![allow(warnings)]
use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::task::{RawWaker, RawWakerVTable, Waker};

struct D(u32);
impl Drop for D {
    fn drop(&mut self) { print!("d{} ", self.0) }
}
impl D {
    fn get(&self) -> u32 { self.0 }
    fn some(&self) -> Option<u32> { (self.0 % 2 == 0).then_some(self.0) }
}
impl Deref for D {
    type Target = u32;
    fn deref(&self) -> &u32 { &self.0 }
}
struct Holder<'a> { d: &'a D }
const CELL: Cell<u32> = Cell::new(1);
const NOISY: D = D(77);
static TABLE: &[&[u8]] = &[&[1, 2], &[3]];

fn tail() -> u32 { let local = D(1); D(2).get() }
fn promoted(which: bool) -> &'static [u16] { if which { &[1, 2 + 3] } else { &[] } }
fn none() -> &'static Option<D> { &None }
fn bump(cell: Cell<u32>) -> u32 { cell.set(cell.get() + 1); cell.get() }
fn vtable() -> &'static RawWakerVTable { &RawWakerVTable::new(|data| RawWaker::new(data, vtable()), |_| print!("woken "), |_| {}, |_| {}) }
fn scribble() { let junk = [9u32; 40]; std::hint::black_box(&junk); }

fn main() {
    tail(); println!();
    if D(1).get() == 1 && D(2).get() == 3 || D(3).get() == 3 { print!("yes ") } println!();
    for n in [1, 2] { if let Some(_) = D(n).some() { print!("some ") } else { print!("else ") } } println!();
    for n in [3, 4] { if let Some(a) = D(2).some() && D(9).get() == 9 && let Some(b) = D(n).some() { print!("both ") } else { print!("else ") } } println!();
    match D(1).get() { n if D(2).get() == 0 => {} n => print!("arm{} ", D(3).get()) } println!();
    let mut n = 0;
    while let Some(_) = D(n).some() { print!("body "); n += 3; } println!();
    while D(n).get() < 5 { print!("body "); n += 1; } println!();
    for _ in 0..D(1).get() { print!("body ") } println!();
    { let a = &D(1); let h = Holder { d: &D(2) }; let f = &D(3).0; let ref r = D(4); let g = D(5).get(); print!("| "); } println!();
    { let a: &u32 = &D(1); let t = (&D(2), [&D(3)]); let b = { &D(4) }; let s = Some(&D(5)); let v = &[D(6)][..]; print!("| "); } println!();
    { let c = if n > 0 { &D(1) } else { &D(2) }; let _ = &D(3); print!("| "); } println!();
    { let Some(x) = D(1).some() else { print!("else "); CELL.set(5); println!("{}", CELL.get()); return rest() }; }
}

fn rest() {
    let (list, nothing) = (promoted(true), none());
    let waker = unsafe { Waker::new(std::ptr::null(), vtable()) };
    scribble();
    waker.clone().wake();
    println!("{:?} {} {:?}", list, nothing.is_none(), TABLE);
    NOISY.get(); println!("{} {}", bump(CELL), bump(CELL));
    let x = 5; let cell = Cell::new(x); cell.set(6); println!("{} {} {}", x, cell.replace(7), cell.get());
    let mut a = 1; println!("{}", a + { a = 10; a } + a);
    let mut pair = (1, 2); pair = (pair.1, pair.0); println!("{:?}", pair);
    let mut list = [1, 2, 3]; let mut i = 0; list[i] = { i = 2; 7 }; list = [list[2], list[1], list[0]]; println!("{:?}", list);
    let mut b = 3; let old = b; let got = std::mem::replace(&mut b, old + 1); println!("{} {} {}", old, got, b);
    let mut flag = true; flag = !flag && a > 0 || flag; let mut w = 1u64 << 33; w = w + w; println!("{} {}", flag, w);
    let shared = RefCell::new(1); let v = *shared.borrow() + 1; *shared.borrow_mut() = v; println!("{}", shared.borrow());
    let (mut p, q) = (&list[0], &list[1]); let first = p; p = q; println!("{} {}", first, p);
    let mut count = 0; let mut next = move || { count += 1; count }; let mut copy = next; next(); println!("{} {} {}", next(), copy(), count);
    let start = 4u8; let twice = |mut f: &mut dyn FnMut() -> u8| f() + f(); let mut m = start; println!("{} {}", twice(&mut move || { m += 1; m }), start);
    let range = 0..3; println!("{} {:?}", range.clone().sum::<i32>(), range);
}
