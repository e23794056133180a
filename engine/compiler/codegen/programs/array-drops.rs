// An array that a pattern may have moved from is dropped part by part, even where that branch never runs.
struct D(u32);

impl Drop for D {
    fn drop(&mut self) {
        print!("{} ", self.0)
    }
}

fn five() -> [D; 5] {
    [D(0), D(1), D(2), D(3), D(4)]
}

fn never() {
    let all = five();
    if false {
        let [_, _, _middle, ..] = all;
    }
}

fn sometimes(moves: bool) {
    let all = five();
    if moves {
        let [_, _, _middle, ..] = all;
    }
}

fn in_an_arm() {
    let all = five();
    match 1u8 {
        0 => {
            let [_first, _, _rest @ ..] = all;
        }
        _ => {}
    }
}

fn in_a_loop() {
    let all = five();
    while false {
        let [.., _last, _] = all;
        break;
    }
}

#[allow(unreachable_code)]
fn after_a_return() {
    let all = five();
    return;
    let [_, _, _middle, ..] = all;
}

#[allow(unreachable_patterns)]
fn in_an_unreachable_arm(choice: Option<u8>) {
    let all = five();
    match choice {
        Some(_) => {}
        None => {}
        _ => {
            let [_, _, _middle, ..] = all;
        }
    }
}

fn main() {
    let cases: [fn(); 8] = [
        never,
        || sometimes(false),
        || sometimes(true),
        in_an_arm,
        in_a_loop,
        after_a_return,
        || in_an_unreachable_arm(None),
        || in_an_unreachable_arm(Some(1)),
    ];
    for case in cases {
        case();
        println!();
    }
}
