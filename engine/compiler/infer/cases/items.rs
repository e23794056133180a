#![no_std]

use core::cell::Cell;

trait Shape {
    fn area(&self) -> u32;
}

struct Square;
struct Circle;
struct Line;

impl Shape for Square {} //~ E0046

impl Shape for Circle {
    fn area(&self) -> u8 { 0 } //~ E0053
}

impl Shape for Line {
    fn area(&self) -> u32 { 0 }
    fn length(&self) {} //~ E0407
}

impl Copy for Square {} //~ E0277
impl u32 {} //~ E0390
impl<T> Line {} //~ E0207

struct List { //~ E0072
    next: Option<List>,
}

enum Level { Low = 1, High = 1 } //~ E0081

static SHARED: Cell<u8> = Cell::new(0); //~ E0277

fn runtime() -> u8 { 1 }
static LATE: u8 = runtime(); //~ E0015

fn counts(_: Option<u8, u8>) {} //~ E0107
fn placeholder(_: _) {} //~ E0121
fn too_short(_: [u8; 1 - 2]) {} //~ E0080
fn generic_length<const N: usize>(_: [u8; N + 1]) {} //~ genericConstant

async fn forever() { //~ E0733
    forever().await
}
