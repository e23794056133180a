#![no_std]

enum Light { Red, Amber, Green }

unsafe fn risky() {}
static mut COUNT: u8 = 0;

fn incomplete(light: Light, byte: u8, pair: (bool, Option<u8>), bytes: &[u8]) {
    match light { Light::Red | Light::Green => {} } //~ notExhaustive
    match byte { 0..=99 | 101.. => {} } //~ notExhaustive
    match pair { (true, _) | (_, None) => {} } //~ notExhaustive
    match bytes { [] | [_, _, ..] => {} } //~ notExhaustive
    match byte { n if n > 0 => {} } //~ notExhaustive
    let Some(_) = pair.1; //~ refutable
}

fn unguarded(pointer: *const u8) {
    risky(); //~ unsafeCall
    COUNT = 1; //~ unsafeStatic
    let _value = *pointer; //~ unsafeDeref
}
