// When an expression is left half way, a tail drops its operands and its temporaries in one order. A `let` does not.
struct Loud(u8);

impl Drop for Loud {
    fn drop(&mut self) {
        print!("{} ", self.0)
    }
}

fn tail(stop: bool) -> Option<[Loud; 3]> {
    let all = if true { [Loud(1), Loud(Loud(2).0 + 1), if stop { return None } else { Loud(4) }] } else { panic!() };
    Some(all)
}

fn statement(stop: bool) -> Option<[Loud; 3]> {
    let all = [Loud(1), Loud(Loud(2).0 + 1), if stop { return None } else { Loud(4) }];
    Some(all)
}

fn condition(stop: bool) {
    fn all(_: Loud, _: Loud, _: ()) -> bool {
        true
    }
    if all(Loud(1), Loud(Loud(2).0 + 1), if stop { return }) {}
}

fn main() {
    tail(true);
    println!();
    statement(true);
    println!();
    condition(true);
    println!();
}
