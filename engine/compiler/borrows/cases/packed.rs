#![allow(unused)]

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, packed)]
struct Frame { id: u8, len: u32, name: [u8; 3], words: [u16; 2], inner: Inner }
#[derive(Clone, Copy, Debug, PartialEq)]
struct Inner { byte: u8, word: u16 }
#[repr(C, packed(2))]
struct Halves<'a, T> { half: u16, whole: u32, any: T, far: &'a u32 }

fn fields(mut frame: Frame) {
    let _ = (&frame.id, &frame.name, &frame.inner.byte, &raw const frame.len, { frame.len });
    let _ = &frame.len; //~ E0793
    let _ = &mut frame.words[0]; //~ E0793
    let _ = &frame.inner.word; //~ E0793
    println!("{}", frame.len); //~ E0793
    frame.words.len(); //~ E0793
    let Frame { ref len, .. } = frame; //~ E0793
    frame.len += 1;
}

fn wider<T>(halves: Halves<T>) {
    let _ = (&halves.half, &*halves.far);
    let _ = &halves.whole; //~ E0793
    let _ = &halves.any; //~ E0793
}

fn in_closures(mut frame: Frame) {
    let _ = || frame.len + 1;
    let _ = || frame.len = 1;
    let _ = || { let _ = &frame.len; }; //~ E0793
}
