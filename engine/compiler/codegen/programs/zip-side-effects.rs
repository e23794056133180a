//! How often zip takes a value from its longer side.
fn t(n: &'static str, k: u32) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator {
    (0..k).map(move |i| {
        print!("{n}{i} ");
        i
    })
}
fn main() {
    for _ in t("a", 3).zip(t("b", 2)) {}
    println!();
    for _ in t("a", 2).zip(t("b", 3)) {}
    println!();
    let v = [1, 2, 3];
    for _ in v.iter().map(|x| print!("v{x} ")).zip(0..2) {}
    println!();
    println!("{}", v.iter().map(|x| print!("v{x} ")).zip(0..2).count());
    println!(
        "{}",
        v.iter()
            .map(|x| {
                print!("v{x} ");
                x
            })
            .zip(0..2)
            .map(|(a, b)| a * b)
            .sum::<i32>()
    );
    v.iter().map(|x| print!("v{x} ")).zip(v[..1].iter()).for_each(drop);
    println!();
    v.iter().inspect(|x| print!("v{x} ")).zip(v[..1].iter()).for_each(drop);
    println!();
    for _ in v.iter().map(|x| print!("v{x} ")).zip(0..2).rev() {}
    println!();
}
