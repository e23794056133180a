#![no_std]

fn out_of_range() {
    let _: u8 = 256; //~ literalOutOfRange
    let _: i8 = -129; //~ literalOutOfRange
    let _ = 3_000_000_000; //~ literalOutOfRange
    let _: (u8, i8) = (255, -128);
}
