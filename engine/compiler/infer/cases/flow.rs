#![no_std]

struct Token(u8);
struct Pair(Token, Token);
enum Light { Red, Amber, Green }

fn take(_: Token) {}
unsafe fn risky() {}
static mut COUNT: u8 = 0;
static LIMIT: u8 = 0;

fn moved_twice(token: Token) {
    take(token);
    take(token); //~ useAfterMove
}

fn moved_on_one_path(token: Token, flag: bool) {
    if flag {
        take(token);
    }
    let _ = &token; //~ useAfterMove
}

fn moved_in_loop(token: Token) {
    loop {
        take(token); //~ useAfterMove
    }
}

fn partly_moved(pair: Pair) {
    take(pair.0);
    take(pair.1);
    let _whole = pair; //~ useAfterMove
}

fn moved_by_pattern(option: Option<Token>) {
    if let Some(_token) = option {}
    let _again = option; //~ useAfterMove
}

fn moved_by_closure(token: Token) {
    let call = || take(token);
    call();
    call(); //~ useAfterMove
}

fn moved_from_behind_reference(pair: &Pair, tokens: [Token; 2], index: usize) {
    take(pair.0); //~ cannotMoveOut
    take(tokens[index]); //~ cannotMoveOut
}

fn uninitialised(flag: bool) -> u8 {
    let value;
    if flag {
        value = 1;
    }
    value //~ uninitialised
}

fn assigned_twice() {
    let value;
    value = 1;
    value = 2; //~ assignedTwice
}

fn immutable(token: Token, other: Token, shared: &Token) {
    token.0 = 1; //~ mutateImmutable
    let _ = &mut other; //~ mutateImmutable
    shared.0 += 1; //~ mutateBehindReference
    LIMIT = 1; //~ mutateStatic
}

fn immutable_closure() {
    let mut count = 0;
    let bump = || count += 1;
    bump(); //~ mutateImmutable
}

fn dangling<'a>() -> &'a u8 {
    let local = 1;
    &local //~ returnsLocal
}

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
