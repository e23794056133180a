#![allow(unused)]

fn unassigned() { let x: u8; let c = || { let _ = x; }; } //~ E0381
fn matched() { let x: u8; let c = || match x { _ => {} }; } //~ E0381
fn moved(x: String) { drop(x); let c = || { let _ = x; }; } //~ E0382
fn moved_later(x: String) { let c = || { let _ = x; }; drop(x); c() }
fn borrowed(mut x: u8) { let r = &mut x; let c = || { let _ = x; }; *r = 1 }
fn other_part(x: (String, String)) { drop(x.0); let c = || { let _ = x.1; }; }

fn main() {}
