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
struct Twice; //~ E0428

fn unknown_names(count: u32) -> u32 {
    let _: Missing; //~ E0425
    inner::absent(); //~ E0425
    inner::hidden(); //~ E0603
    no_such_macro!(); //~ unknownMacro
    let _ = Cell::new(1); //~ E0433
    cuont //~ E0425
}

fn private_members(open: inner::Open) {
    open.private(); //~ E0624
    let _ = open.secret; //~ E0616
}

fn out_of_scope() {
    {
        let inside = 1;
    }
    inside; //~ E0425
    loop {
        break 'outer; //~ E0426
    }
}

macro_rules! declare_x {
    () => {
        let x = 1;
    };
}

fn hygiene() {
    declare_x!();
    x; //~ E0425
}

fn patterns(pair: (u8, u8), either: Result<u8, u8>) {
    let (a, a) = pair; //~ E0416
    let (Ok(b) | Err(_)) = either; //~ E0408
}
