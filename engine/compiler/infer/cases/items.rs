#![no_std]

use core::cell::Cell;

trait Shape {
    fn area(&self) -> u32;
}

struct Square;
struct Circle;
struct Line;

impl Shape for Square {} //~ missingTraitItems

impl Shape for Circle {
    fn area(&self) -> u8 { 0 } //~ signatureMismatch
}

impl Shape for Line {
    fn area(&self) -> u32 { 0 }
    fn length(&self) {} //~ notTraitMember
}

impl Copy for Square {} //~ unmetBound
impl u32 {} //~ foreignInherentImpl
impl<T> Line {} //~ unconstrainedParameter

struct List { //~ infiniteSize
    next: Option<List>,
}

enum Level { Low = 1, High = 1 } //~ repeatedDiscriminant

static SHARED: Cell<u8> = Cell::new(0); //~ staticNotSync

fn runtime() -> u8 { 1 }
static LATE: u8 = runtime(); //~ nonConstCall

fn counts(_: Option<u8, u8>) {} //~ genericArgumentCount
fn placeholder(_: _) {} //~ placeholder
fn too_short(_: [u8; 1 - 2]) {} //~ constantPanicked
fn generic_length<const N: usize>(_: [u8; N + 1]) {} //~ genericConstant

async fn forever() { //~ recursiveFuture
    forever().await
}
