#![no_std]

mod inner {
    fn hidden() {}
    pub struct Open {
        secret: u8,
    }
    impl Open {
        fn private(&self) {}
    }
}

struct Twice;
struct Twice; //~ definedTwice

fn unknown_names(count: u32) -> u32 {
    let _: Missing; //~ unknownName
    inner::absent(); //~ unknownMember
    inner::hidden(); //~ privateItem
    no_such_macro!(); //~ unknownMacro
    let _ = Cell::new(1); //~ unknownName
    cuont //~ unknownName
}

fn private_members(open: inner::Open) {
    open.private(); //~ privateMember
    let _ = open.secret; //~ privateMember
}

fn out_of_scope() {
    {
        let inside = 1;
    }
    inside; //~ unknownName
    loop {
        break 'outer; //~ unknownLabel
    }
}

macro_rules! declare_x {
    () => {
        let x = 1;
    };
}

fn hygiene() {
    declare_x!();
    x; //~ unknownName
}

fn patterns(pair: (u8, u8), either: Result<u8, u8>) {
    let (a, a) = pair; //~ boundTwice
    let (Ok(b) | Err(_)) = either; //~ notBoundEverywhere
}
