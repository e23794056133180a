#![allow(unused)]
use std::collections::HashMap;
use std::rc::Rc;

struct Token(u8);
impl Token {
    fn bump(&mut self) {}
    fn by_shared(&self) {
        self.0 = 1; //~ E0594
    }
    fn by_value(self) {
        self.bump(); //~ E0596
    }
}
static LIMIT: u8 = 0;
fn shared(_: impl Fn()) {}

fn assigned_twice(argument: u8) {
    let value;
    value = 1;
    value = 2; //~ E0384
    argument = 1; //~ E0384
    let count = 0;
    count += 1; //~ E0384
}

fn assigned_once_each_round() {
    loop {
        let value;
        value = 1;
    }
}

fn assigned_in_loop() {
    let value;
    loop {
        value = 1; //~ E0384
    }
}

fn immutable(token: Token, other: Token, shared: &Token, pointer: *const u8, boxed: Box<u8>) {
    token.0 = 1; //~ E0594
    let _ = &mut other; //~ E0596
    shared.0 += 1; //~ E0594
    LIMIT = 1; //~ E0594
    let _ = &mut LIMIT; //~ E0596
    unsafe { *pointer = 1 }; //~ E0594
    *boxed = 1; //~ E0594
}

fn behind_mutable(token: &mut Token, nested: &mut &mut u8, pointer: &*mut u8, shared: &&mut u8) {
    token.bump();
    **nested = 1;
    unsafe { **pointer = 1 };
    **shared = 1; //~ E0594
}

fn borrowed_in_several_places() {
    let token = Token(0); //~ E0596
    token.bump();
    token.bump();
}

fn in_patterns(option: Option<u8>, mut other: Option<u8>) {
    if let Some(ref mut n) = option {} //~ E0596
    match other {
        Some(mut n) if { n = 1; true } => {} //~ E0594
        _ => {}
    }
    for n in 0..3 {
        n += 1; //~ E0384
    }
}

fn immutable_closure() {
    let mut count = 0;
    let bump = || count += 1;
    bump(); //~ E0596
}

fn in_closures(reference: &mut u8, read_only: &u8) {
    let count = 0;
    let _ = || count += 1; //~ E0594
    let _ = move || count += 1; //~ E0594
    let _ = || (|| count = 2)(); //~ E0594
    let _ = || *reference = 1;
    let _ = || *read_only = 1; //~ E0596
    let mut total = 0;
    shared(|| total += 1); //~ E0594
    let mut token = Token(0);
    shared(|| token.bump()); //~ E0596
}

async fn in_futures(count: u8, mut total: u8) {
    async { total += 1 }.await;
    async { count += 1 }.await; //~ E0594
}

fn through_overloads(list: Rc<Vec<u8>>, count: Rc<u8>, map: &mut HashMap<u8, u8>, owned: Vec<u8>) {
    list.push(1); //~ E0596
    *count = 1; //~ E0594
    map[&1] = 2; //~ E0594
    owned[0] = 1; //~ E0596
}
