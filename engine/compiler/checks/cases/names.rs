static LIMIT: u8 = 9;
const MOST: u8 = 9;
struct Tuple(u8);

fn shadows(value: u8) {
    match value { LIMIT => {} } //~ E0530
    let mut MOST = 1; //~ E0530
    let Tuple = 1; //~ E0530
}
fn parameter(LIMIT: u8) {} //~ E0530

fn outer<T>(count: usize) {
    fn generic(_: T) {} //~ E0401
    fn captures() -> usize { count } //~ E0434
    let _ = [0; count]; //~ E0435
}
fn same(a: u8, a: u8) {} //~ E0415
fn again<T, T>() {} //~ E0403

mod one { pub fn both() {} }
mod two { pub fn both() {} }
use one::*;
use two::*;
fn ambiguous() { both() } //~ E0659

mod inner {
    fn private() {}
    pub mod deep {
        pub use super::private; //~ E0364
        pub(in crate::one) struct Elsewhere; //~ E0742
    }
}
