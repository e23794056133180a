#![no_std]

enum Light { Red, Amber, Green }

unsafe fn risky() {}
static mut COUNT: u8 = 0;

fn incomplete(light: Light, byte: u8, pair: (bool, Option<u8>), bytes: &[u8]) {
    match light { Light::Red | Light::Green => {} } //~ E0004
    match byte { 0..=99 | 101.. => {} } //~ E0004
    match pair { (true, _) | (_, None) => {} } //~ E0004
    match bytes { [] | [_, _, ..] => {} } //~ E0004
    match byte { n if n > 0 => {} } //~ E0004
    let Some(_) = pair.1; //~ E0005
}

fn unguarded(pointer: *const u8) {
    risky(); //~ E0133
    COUNT = 1; //~ E0133
    let _value = *pointer; //~ E0133
}
