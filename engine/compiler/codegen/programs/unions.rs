#![allow(dead_code)]
use core::mem::{ManuallyDrop, size_of, transmute};

struct Loud(&'static str);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
union Word {
    whole: u32,
    float: f32,
    halves: [u16; 2],
    low: u8,
    pair: Pair,
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
struct Pair(u8, i8);

union Slot<T> {
    empty: (),
    value: ManuallyDrop<T>,
}

impl<T> Drop for Slot<T> {
    fn drop(&mut self) {
        println!("drop slot");
    }
}

union Owner {
    first: ManuallyDrop<Loud>,
    second: ManuallyDrop<String>,
}

const ONE: u32 = unsafe { Word { float: 1.0 }.whole };
static MINUS: Word = Word { whole: u32::MAX };

fn describe(word: Word) -> &'static str {
    unsafe {
        match word {
            Word { whole: 0 } => "zero",
            Word { halves: [_, 0] } => "small",
            Word { float } if float < 0.0 => "negative",
            _ => "other",
        }
    }
}

fn main() {
    let mut word = Word { whole: 0x0102_0304 };
    word.low = 0xff;
    word.pair.1 = -2;
    unsafe { word.halves[1] = 7 };
    println!("{:x} {:?} {ONE:x}", unsafe { word.whole }, unsafe { word.pair });
    println!("{} {}", size_of::<Word>(), size_of::<Option<Word>>());
    for word in [Word { whole: 0 }, Word { whole: 9 }, Word { float: -1.0 }, MINUS.clone()] {
        println!("{}", describe(word));
    }
    let mut bump = || unsafe { word.low -= 1 };
    bump();
    println!("{:?}", unsafe { transmute::<Word, [u8; 4]>(word) });
    let low = &raw const word.low;
    println!("{}", unsafe { *low });

    let mut slot = Slot { empty: () };
    slot.value = ManuallyDrop::new(Loud("taken"));
    unsafe { ManuallyDrop::drop(&mut slot.value) };
    slot.value = ManuallyDrop::new(Loud("never"));
    let owner = Owner { first: ManuallyDrop::new(Loud("moved out")) };
    let Owner { first: _ } = owner;
    let take = move || ManuallyDrop::into_inner(unsafe { owner.first });
    take();
    println!("end");
}
