#![allow(unused)]

fn again<Fut: Future>(_: impl FnMut() -> Fut) {}
fn shared<Fut: Future>(_: impl Fn() -> Fut) {}
fn once<Fut: Future>(_: impl FnOnce() -> Fut) {}
fn lent(_: impl AsyncFnMut()) {}

fn changes(mut n: u8) { let c = async || n = 2; again(c) } //~ lendingClosure
fn owns(text: String) { let c = async move || text.len(); shared(c) } //~ lendingClosure
fn reads(n: u8) { let c = async || n + 1; shared(c) }
fn follows(n: &u8) { let c = async move || *n + 1; shared(c) }
fn captures_nothing() { shared(async || 1) }
fn is_used_up(mut n: u8) { let c = async || n = 2; once(c) }
fn is_asked_rightly(mut n: u8) { lent(async || n = 2) }

fn main() {}
