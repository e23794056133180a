// The types of `alloc`: how they grow, in which order they keep and drop things, and what they share.
use std::any::Any;
use std::borrow::Cow;
use std::cell::{Ref, RefCell};
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, LinkedList, VecDeque};
use std::rc::Rc;

struct Loud(u32);

impl Drop for Loud {
    fn drop(&mut self) {
        print!("~{} ", self.0)
    }
}

fn numbers(mut seed: u32) -> impl Iterator<Item = u32> {
    std::iter::repeat_with(move || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        seed >> 26
    })
}

fn main() {
    let mut capacities = Vec::new();
    let (mut bytes, mut words) = (Vec::new(), vec![1u32, 2, 3]);
    for n in 0..20 {
        bytes.push(n as u8);
        words.push(n);
        capacities.push((bytes.capacity(), words.capacity()));
    }
    capacities.dedup();
    println!("{capacities:?}");

    for len in [0, 1, 19, 21, 64, 150] {
        let mut pairs: Vec<_> = numbers(len as u32).zip(0..len).map(|(key, index)| (key % 7, index)).collect();
        let mut expected = pairs.clone();
        expected.sort_unstable();
        pairs.sort_by_key(|pair| pair.0);
        println!("{len} stable: {}", pairs == expected);
    }

    let mut heap: BinaryHeap<_> = numbers(1).take(9).collect();
    heap.extend(numbers(2).take(3));
    heap.pop();
    heap.push(17);
    heap.retain(|n| n % 5 != 0);
    println!("{heap:?} {:?}", heap.clone().into_sorted_vec());

    let mut ring = VecDeque::with_capacity(4);
    let mut chain = LinkedList::new();
    for n in numbers(3).take(60) {
        match n % 5 {
            0 | 1 => (ring.push_back(n), chain.push_back(n)).0,
            2 => (ring.push_front(n), chain.push_front(n)).0,
            3 => assert_eq!(ring.pop_front(), chain.pop_front()),
            _ => assert_eq!(ring.pop_back(), chain.pop_back()),
        }
    }
    println!("{ring:?} {:?}", chain.split_off(2));

    let counts = numbers(4).take(30).fold(BTreeMap::new(), |mut counts, n| {
        *counts.entry(n % 11).or_insert(0) += 1;
        counts
    });
    let keys: BTreeSet<u32> = counts.keys().copied().collect();
    println!("{:?} {:?}", counts.range(3..=7).collect::<Vec<_>>(), &keys ^ &BTreeSet::from([1, 20]));

    let mut louds: Vec<_> = (0..8).map(Loud).collect();
    louds.drain(1..4).next();
    louds.retain(|loud| loud.0 != 5);
    louds.splice(..1, [Loud(10), Loud(11)]);
    louds.into_iter().nth(1);
    println!();

    let shared: Rc<[Loud]> = vec![Loud(1), Loud(2)].into();
    let weak = Rc::downgrade(&shared);
    println!("{} {}", weak.upgrade().unwrap().len(), Rc::weak_count(&shared));
    drop(shared);
    println!("{}", weak.upgrade().is_none());

    let mut text = Cow::from("grüße");
    text += " dich";
    text.to_mut().replace_range(..2, "Gr");
    let boxed: Box<dyn Any> = Box::new(text.into_owned());
    println!("{:?} {:?}", boxed.downcast::<String>(), c"né".to_bytes_with_nul());

    let cell = RefCell::new([1, 2, 3]);
    let row: Ref<[i32]> = cell.borrow();
    println!("{row:?} {}", unsafe { *(&[7u8; 2] as *const _ as *const u8) });
}
