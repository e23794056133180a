use core::cell::Cell;
use core::sync::atomic::AtomicU8;

struct Loud;
impl Drop for Loud { fn drop(&mut self) {} }

const DROPS: u8 = (Loud, 1).1; //~ E0493
const fn ignores<T>(_: T) {} //~ E0493
const MUTABLE: &mut u8 = &mut 1; //~ E0764
const CELL: &Cell<u8> = &Cell::new(1); //~ E0492
static ATOMIC: &AtomicU8 = &AtomicU8::new(1); //~ E0492
