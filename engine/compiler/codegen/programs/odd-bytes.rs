// A small signed number keeps its sign when its bytes come from an odd address, or one by one.
#[repr(C, packed)]
#[derive(Clone, Copy)]
struct Packed<T>(u8, T);

fn id<T>(value: T) -> T {
    value
}

fn main() {
    let small = id(-2i16);
    println!("{}", &({ id(&Packed(1, small)).1 }) % id(300i16));
    println!("{}", &({ id(&Packed(1, -300i16)).1 }) - id(1i16));
    let mut joined = id(1i16);
    for low in [0u8, 200] {
        joined = unsafe { std::mem::transmute([low, id(255u8)]) };
        println!("{}", joined / 2);
    }
    joined = id(&Packed(1, joined - 1)).1;
    println!("{}", joined as i32);
}
