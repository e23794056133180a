#![no_std]

use core::cell::Cell;

struct Point {
    x: i32,
    y: i32,
}

fn takes_two(a: u8, b: u8) {}
fn needs_copy<T: Copy>(value: T) {}
async fn later() -> u8 { 1 }

fn mismatches(small: u8, wide: u32, point: Point) {
    let _: u32 = small; //~ E0308
    takes_two(1); //~ E0061
    takes_two(1, "two"); //~ E0308
    let _ = wide + point; //~ E0277
    let _ = point == point; //~ E0369
    let _ = !"text"; //~ E0600
    let _ = *wide; //~ E0614
    let _ = wide[0]; //~ E0608
    let _ = point as u8; //~ E0605
    wide(); //~ E0618
    if wide {} //~ E0308
    let _ = if true { 1u8 } else { 1u16 }; //~ E0308
    let _: u8 = if true { 1 }; //~ E0317
    1 = 2; //~ E0070
}

fn members(point: Point) {
    point.z; //~ E0609
    point.length(); //~ E0599
    Point::origin(); //~ E0599
    let _ = Point { x: 1 }; //~ E0063
    let _ = Point { x: 1, y: 2, z: 3 }; //~ E0560
    let Point { x } = point; //~ E0027
    let (a, b, c) = (1, 2); //~ E0308
}

fn bounds(point: Point) {
    needs_copy(point); //~ E0277
    for _ in 5u8 {} //~ E0277
    let _ = [Cell::new(0u8); 3]; //~ E0277
}

fn unknown_type() {
    let nothing = None; //~ E0282
}

fn unknown_number() {
    let two = 2;
    two.pow(3); //~ E0689
}

fn not_async() {
    later().await; //~ E0728
}

async fn not_awaited() {
    let _: u8 = later(); //~ E0308
    5u8.await; //~ E0277
}

fn question_mark(value: Option<u8>) {
    value?; //~ E0277
}

fn jumps() {
    break; //~ E0268
}

fn let_else(value: Option<u8>) {
    let Some(_) = value else {}; //~ E0308
}

fn negative() {
    let _: u32 = -1; //~ E0600
}

fn hidden() -> impl Copy { //~ E0277
    Cell::new(1)
}
