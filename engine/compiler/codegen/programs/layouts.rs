#![allow(dead_code)]
use core::fmt::Debug;
use core::mem::{align_of, align_of_val, size_of, size_of_val, transmute};

struct Loud(u32);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {} {}", self.0, self as *const Self as usize % 4);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[repr(C, packed)]
struct Header<T> {
    kind: u8,
    length: T,
    check: [u16; 2],
}

#[repr(C, packed)]
struct Owning(u8, Loud, (u8, Loud));

#[repr(align(64))]
struct Line(u8);

#[repr(transparent)]
#[derive(Debug)]
struct Name(str);

#[derive(Debug)]
struct Frame<T: ?Sized> {
    id: u8,
    body: T,
}

enum Wide {
    Low = 0,
    High = 255,
}
struct Empty([bool; 0], u8);

#[derive(PartialEq, Eq, PartialOrd, Ord, Debug, Clone, Copy)]
#[repr(u32)]
enum Region {
    Flash = 0x0800_0000,
    Ram = 0x2000_0000,
    System = 0xE000_0000,
}

fn bytes_of<T>(value: &T) -> &[u8] {
    unsafe { core::slice::from_raw_parts(value as *const T as *const u8, size_of::<T>()) }
}

fn main() {
    let mut headers = [Header { kind: 1, length: 0x0a0b_0c0du32, check: [1, 2] }; 2];
    let at = headers.len() - 1;
    headers[at].length += 1;
    headers[at].check[at] = 0x0304;
    println!("{:?} {:?} {}", headers[1].clone(), bytes_of(&headers), headers[0] < headers[1]);
    let first = headers[0];
    let length = || first.length;
    println!("{} {}", length(), Header::<u16>::default() == Header::default());

    let owning = Owning(0, Loud(1), (0, Loud(2)));
    let boxed = Box::new(Owning(0, Loud(3), (0, Loud(4))));
    drop(boxed.1);
    drop(owning);

    let (line, lines) = (Line(1), Box::new([Line(2), Line(3)]));
    println!("{} {} {}", &raw const line as usize % 64, &raw const lines[1] as usize % 64, align_of::<Line>());

    let name: &Name = unsafe { &*("port" as *const str as *const Name) };
    let text: &str = unsafe { &*(name as *const Name as *const str) };
    println!("{name:?} {text} {}", size_of_val(name));
    let slice: &Frame<[u16]> = &Frame { id: 1, body: [1, 2, 3] };
    let erased: Box<Frame<dyn Debug>> = Box::new(Frame { id: 2, body: 7u32 });
    println!("{slice:?} {} {erased:?} {} {}", size_of_val(slice), size_of_val(&*erased), align_of_val(&*erased));

    let words = [1u32, 2, 3];
    let address = |word: &u32| unsafe { transmute::<&u32, *const ()>(word) } as usize;
    println!("{} {}", address(&words[1]) - address(&words[0]), unsafe { *((address(&words[0]) + 8) as *const u32) });
    println!("{} {}", size_of::<Option<Wide>>(), size_of::<Option<Empty>>());
    let mut regions = [Region::Ram, Region::System, Region::Flash];
    regions.sort();
    println!("{regions:?}");
}
