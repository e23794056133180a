//@edition: 2021
// Before edition 2024, an `impl Trait` captures only the lifetimes that its bounds mention.
fn unmentioned(items: &[u8]) -> impl Iterator<Item = u8> { items.iter().copied() } //~ E0700
fn outlived(items: &[u8]) -> impl Iterator<Item = u8> + '_ { items.iter().copied() }
fn mentioned(items: &[u8]) -> impl Iterator<Item = &u8> { items.iter() }
fn counts(n: &u8) -> impl Sized {}
fn is_free() { let mut n = 0; let kept = counts(&n); n = 1; drop(kept) }

// A `for` drops its temporaries before the block's variables, even as the tail.
fn ends_in_for() { let all = std::cell::RefCell::new([1]); for n in all.borrow().iter() {} }
fn ends_in_print() { let n = std::cell::RefCell::new(1); println!("{}", n.borrow()) }
