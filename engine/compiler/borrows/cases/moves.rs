#![allow(unused)]

struct Token(u8);
struct Pair(Token, Token);
struct Loud(Token);
impl Drop for Loud { fn drop(&mut self) {} }
union Either { a: std::mem::ManuallyDrop<Token>, b: u8 }
static ONLY: Token = Token(0);

fn take(_: Token) {}
fn take_two(_: Token, _: Token) {}
fn again(_: impl FnMut()) {}
fn shared(_: impl Fn()) {}

fn moved_twice(token: Token) {
    take(token);
    take(token); //~ E0382
}

fn moved_twice_in_one_call(token: Token) {
    take_two(
        token,
        token, //~ E0382
    );
}

fn one_error_for_each_move(token: Token) {
    take(token);
    let _a = &token; //~ E0382
    let _b = &token;
}

fn moved_on_one_path(token: Token, flag: bool) {
    if flag {
        take(token);
    }
    let _ = &token; //~ E0382
}

fn moved_in_loop(token: Token) {
    loop {
        take(token); //~ E0382
    }
}

fn refilled_in_loop(mut token: Token) {
    loop {
        take(token);
        token = Token(1);
    }
}

fn partly_moved(pair: Pair) {
    take(pair.0);
    take(pair.1);
    let _whole = pair; //~ E0382
}

fn part_refilled(mut pair: Pair) -> Pair {
    take(pair.0);
    pair.0 = Token(1);
    pair
}

fn part_of_moved(mut pair: Pair) {
    drop(pair);
    pair.0 = Token(1); //~ E0382
}

fn moved_by_pattern(option: Option<Token>) {
    if let Some(_token) = option {}
    let _again = option; //~ E0382
}

fn matched_after_move(option: Option<Token>) {
    drop(option);
    let _ = option;
    match option { //~ E0382
        Some(_) => {}
        None => {}
    }
}

fn moved_in_guard(token: Token, n: u8) {
    match n {
        0 if { take(token); false } => {}
        _ => take(token), //~ E0382
    }
}

fn binding_moved_in_guard(option: Option<Token>) {
    match option {
        Some(token) if { take(token); true } => {} //~ E0507
        _ => {}
    }
}

fn bound_twice() {
    let whole @ Pair(first, _) = Pair(Token(0), Token(1)); //~ E0382
}

fn moved_by_closure(token: Token) {
    let call = || take(token);
    call();
    call(); //~ E0382
}

fn captured_after_move(token: Token) {
    take(token);
    let _read = || { //~ E0382
        token.0
    };
}

fn moved_out_of_closures(token: Token, other: Token) {
    again(move || take(token)); //~ E0507
    shared(|| {
        take(other) //~ E0507
    });
}

fn out_of_what_is_borrowed(pair: &Pair, option: &Option<Token>, pointer: *const Token, list: Vec<Token>) {
    take(pair.0); //~ E0507
    match *option { //~ E0507
        Some(token) => {}
        None => {}
    }
    take(unsafe { *pointer }); //~ E0507
    take(list[0]); //~ E0507
    take(ONLY); //~ E0507
}

fn out_of_sequences(tokens: [Token; 2], slice: &[Token], index: usize) {
    take(tokens[index]); //~ E0508
    take(slice[0]); //~ E0508
}

fn elements(tokens: [Token; 3], more: [Token; 3]) {
    let [first, ..] = tokens;
    let [_, rest @ ..] = tokens;
    let [.., last] = tokens; //~ E0382
    let [_, middle, _] = more;
    let _ = &more[0]; //~ E0382
}

fn out_of_drop(loud: Loud, other: Loud) {
    take(loud.0); //~ E0509
    let Loud(token) = other; //~ E0509
}

fn out_of_box(mut boxed: Box<Token>, other: Box<Token>) {
    take(*boxed);
    *boxed = Token(1);
    drop(boxed);
    take(*other);
    drop(other); //~ E0382
}

fn out_of_union(mut either: Either) {
    unsafe {
        drop(either.a);
        either.b = 1;
        drop(either.a);
        let _b = either.b; //~ E0382
    }
}

fn through_moved_reference(reference: &mut u8) {
    let other = reference;
    *reference = 1; //~ E0382
}

fn uninitialised(flag: bool) -> u8 {
    let value;
    if flag {
        value = 1;
    }
    value //~ E0381
}

fn initialised_on_every_path(flag: bool, n: u8) -> u8 {
    let (a, b, c);
    if flag && { a = 1; n > 0 } { return a }
    loop {
        b = 2;
        break;
    }
    match n {
        0 => c = 1,
        _ => panic!(),
    }
    b + c
}

fn uninitialised_in_loop() {
    let token: Token;
    loop {
        take(token); //~ E0381
    }
}

fn while_is_not_loop() -> u8 {
    let value;
    while true {
        value = 1;
        break;
    }
    value //~ E0381
}

fn partly_initialised() {
    let mut pair: (u8, u8);
    pair.0 = 1; //~ E0381
}

async fn moved_before_await(token: Token) {
    async move { take(token) }.await;
    take(token); //~ E0382
}

const BLOCK: u8 = const { let token = Token(1); let moved = token; token.0 }; //~ E0382
type Length = [u8; { let n: usize; n }]; //~ E0381
