#![allow(unused)]

#[derive(Default)]
struct Small([u8; 32], [std::cell::Cell<u8>; 1]);
struct Bare;
fn none() -> [Bare; 0] { Default::default() }
fn large() -> [u8; 33] { Default::default() } //~ E0277
fn any<const N: usize>() -> [u8; N] { Default::default() } //~ E0277

fn by_byte(bytes: &[u8], index: u8) -> u8 { bytes[index] } //~ E0277
fn by_word(bytes: [u8; 4], index: u32) -> u8 { bytes[index] } //~ E0277
fn in_text(text: &str) { text[0]; } //~ E0277

fn sorted(values: &mut [f32]) { values.sort() } //~ E0277
fn total(bytes: &[u8]) -> u32 { bytes.iter().sum() } //~ E0277
fn copied(bytes: &[u8]) -> Vec<u8> { bytes.iter().collect() } //~ E0277
fn hex(bytes: &[u8]) { println!("{:x}", bytes) } //~ E0277

trait Sensor { async fn read(&self) -> u8; }
impl Sensor for Bare { fn read(&self) -> u8 { 1 } } //~ notAsync

fn main() {}
