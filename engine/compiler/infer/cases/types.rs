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
    let _: u32 = small; //~ mismatch
    takes_two(1); //~ argumentCount
    takes_two(1, "two"); //~ mismatch
    let _ = wide + point; //~ binaryOperator
    let _ = point == point; //~ binaryOperator
    let _ = !"text"; //~ unaryOperator
    let _ = *wide; //~ notDereferenceable
    let _ = wide[0]; //~ notIndexable
    let _ = point as u8; //~ invalidCast
    wide(); //~ notCallable
    if wide {} //~ mismatch
    let _ = if true { 1u8 } else { 1u16 }; //~ mismatch
    let _: u8 = if true { 1 }; //~ missingElse
    1 = 2; //~ notAssignable
}

fn members(point: Point) {
    point.z; //~ noField
    point.length(); //~ noMethod
    Point::origin(); //~ noAssociatedItem
    let _ = Point { x: 1 }; //~ missingFields
    let _ = Point { x: 1, y: 2, z: 3 }; //~ noField
    let Point { x } = point; //~ unmentionedFields
    let (a, b, c) = (1, 2); //~ patternArity
}

fn bounds(point: Point) {
    needs_copy(point); //~ notImplemented
    for _ in 5u8 {} //~ notAnIterator
    let _ = [Cell::new(0u8); 3]; //~ notImplemented
}

fn unknown_type() {
    let nothing = None; //~ annotationsNeeded
}

fn unknown_number() {
    let two = 2;
    two.pow(3); //~ ambiguousNumber
}

fn not_async() {
    later().await; //~ awaitOutsideAsync
}

async fn not_awaited() {
    let _: u8 = later(); //~ mismatch
    5u8.await; //~ notAFuture
}

fn question_mark(value: Option<u8>) {
    value?; //~ tryInWrongFunction
}

fn jumps() {
    break; //~ outsideLoop
}

fn let_else(value: Option<u8>) {
    let Some(_) = value else {}; //~ elseMustDiverge
}

fn negative() {
    let _: u32 = -1; //~ unaryOperator
}

fn hidden() -> impl Copy { //~ notImplemented
    Cell::new(1)
}
