//@edition: 2018
#![allow(warnings)]
struct Loud(&'static str);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}
impl Loud {
    fn get(&self) -> Option<u8> {
        None
    }
}

macro_rules! fragment {
    (pattern $p:pat) => { "one pattern" };
    (pattern $($t:tt)*) => { "alternatives" };
    (expression $e:expr) => { "an expression" };
    (expression $($t:tt)*) => { "tokens" };
}

trait Kind {
    fn kind(self) -> &'static str;
}
impl Kind for u8 {
    fn kind(self) -> &'static str {
        "value"
    }
}
impl Kind for &u8 {
    fn kind(self) -> &'static str {
        "reference"
    }
}

fn tail(_argument: Loud) -> bool {
    let _local = Loud("local");
    Loud("tail").get().is_some()
}

fn main() {
    tail(Loud("argument"));
    let _pair = ({ Loud("block").get() }, println!("same statement"));
    if let Some(_) = Loud("scrutinee").get() {
    } else {
        println!("else");
    }
    for round in 0..2 {
        let _local = Loud("in loop");
        drop(if round == 0 { Loud("branch").get() } else { None })
    }
    {
        let pair = (Loud("captured"), Loud("beside it"));
        (move || drop(pair.0))();
        println!("called");
    }
    println!("{}, {}", fragment!(pattern 1 | 2), fragment!(expression const { 1 }));
    let boxed: Box<[u8]> = Box::new([1]);
    println!("{}", [1u8].into_iter().next().unwrap().kind());
    println!("{}", boxed.into_iter().next().unwrap().kind());

    trait Converts {
        fn try_into(self) -> u8;
    }
    impl Converts for bool {
        fn try_into(self) -> u8 {
            7
        }
    }
    let gen: &std::fmt::Debug = &true.try_into();
    let message = "a variable";
    assert!(matches!(3, 1...5), message);
    assert!(true, "{}");
    println!("{:?}", gen);
}
