// #[allow(overflowing_literals)]
const NOTE: &str = "#[allow(overflowing_literals)]";

#[allow(overflowing_literals)]
fn allowed() -> u8 {
    #[deny(overflowing_literals)]
    let _: u8 = 256; //~ literalOutOfRange
    256
}

fn beside() {
    #[expect(overflowing_literals, reason = "it wraps")]
    let _: u8 = 256;
    let _: u8 = 256; //~ literalOutOfRange
    #[cfg_attr(any(), allow(overflowing_literals))]
    let _: i8 = 128; //~ literalOutOfRange
}

mod inner {
    #![allow(overflowing_literals)]
    const WRAPS: i8 = 200;
}

#[deny(unsafe_code)]
fn safe() {
    unsafe {} //~ unsafeDenied
}

const HUGE: f32 = 1e40; //~ floatOutOfRange
