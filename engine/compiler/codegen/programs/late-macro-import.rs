// A macro can be called through a `use` that comes later in the block.
fn main() {
    macro_rules! first {
        () => {
            println!("first")
        };
    }
    greet!();
    use first as greet;
    greet!();
}
