use core::fmt::Debug;
use core::iter;

fn show<I: IntoIterator>(items: I) where I::Item: Debug {
    for item in items { println!("  {:?}", item) }
    println!("end");
}

struct Noisy(u8);
impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0) }
}

fn main() {
    let data = [3, 1, 4, 1, 5, 9, 2, 6];
    show((0..10).step_by(4).rev());
    show((0..4_000_000_000u32).step_by(1_500_000_000).map(i64::from).chain((-128..=127i8).step_by(255).map(i64::from)));
    println!("{:?} {:?} {:?} {:?}", (0..255u8).nth(256), (-100..100i8).nth(199), (5..=5u64).nth(1), ('a'..'z').nth(3));
    show((250..=255u8).skip(3).chain(1..3).enumerate());
    show(('a'..='e').rev().zip(1..).take(3));
    show(data.iter().zip("abc".bytes()).enumerate().rev());
    show(data.iter().filter(|&&x| x % 2 == 0).map(|x| x * x).rev());
    show(data.iter().copied().skip_while(|x| *x < 4).take_while(|x| *x < 9));
    show(data.iter().take(4).skip(1).rev().cloned());
    show(data.iter().scan(0, |sum, x| { *sum += x; (*sum < 10).then_some(*sum) }));
    show((1..4).flat_map(|n| 0..n).rev());
    show([Some(1), None, Some(3)].into_iter().flatten().cycle().take(3));
    show(["1", "x", "3"].iter().filter_map(|text| text.parse::<u8>().ok()));
    show(iter::successors(Some(1u8), |n| n.checked_mul(7)).chain(iter::once(0)).chain(iter::repeat_n(9, 2)));
    let sum: i32 = data.iter().sum();
    println!("{} {} {}", sum, (1..=5u64).product::<u64>(), [0.5f32, 0.25].iter().sum::<f32>());
    println!("{:?} {:?} {:?}", data.iter().max(), data.iter().enumerate().min_by_key(|pair| pair.1), data.iter().enumerate().max_by_key(|pair| *pair.1 % 2));
    println!("{:?} {:?} {:?}", data.iter().position(|&x| x == 1), data.iter().rposition(|&x| x == 1), data.iter().find(|x| **x > 4));
    println!("{} {} {} {:?}", data.iter().all(|x| *x > 0), data.iter().any(|x| *x > 9), data.iter().count(), data.iter().last());
    println!("{:?} {:?}", data.iter().try_fold(0i8, |sum, x| sum.checked_add(*x as i8 * 9)), data.into_iter().reduce(i32::min));
    println!("{:?} {} {}", (0..10).step_by(3).size_hint(), (2..7).len(), (0..3).eq([0, 1, 2]));
    println!("{:?} {:?} {}", [Some(1), Some(2)].into_iter().sum::<Option<u8>>(), [Ok(1), Err('e')].into_iter().sum::<Result<u8, _>>(), (1..4).rfold(0, |n, x| n * 10 + x));
    let mut peeking = data.iter().peekable();
    println!("{:?} {:?}", peeking.next_if(|x| **x == 3), peeking.nth(1));
    println!("{:?}", peeking.peek());
    let mut rest = 0..6;
    show(rest.by_ref().take(2));
    println!("{:?} {}", rest, rest.contains(&5));
    for noisy in [Noisy(1), Noisy(2), Noisy(3), Noisy(4)].into_iter().skip(1) {
        if noisy.0 == 2 { break }
    }

    show(data.chunks(3).rev());
    show(data.chunks_exact(3));
    show(data[2..=5].windows(3));
    show(data.split(|x| *x == 1));
    let mut copy = data;
    copy.sort_unstable();
    println!("{:?} {:?} {:?} {}", copy, copy.binary_search(&1), copy.binary_search(&7), copy.is_sorted());
    println!("{} {:?} {:?}", copy.partition_point(|x| *x < 4), copy.binary_search_by_key(&10, |x| x * 2), [[1, 2], [3, 4]].as_flattened());
    copy.rotate_left(3);
    copy[..3].reverse();
    copy.swap(0, 7);
    copy.copy_within(1..3, 4);
    copy[6..].copy_from_slice(&[7, 8]);
    for chunk in copy.chunks_mut(5) { chunk[0] *= 10 }
    let (left, right) = copy.split_at_mut(2);
    left.fill(right[0]);
    copy.iter_mut().for_each(|x| *x += 1);
    println!("{:?} {:?} {:?} {:?} {:?}", copy, copy.get(8), copy.get(6..), copy.split_first(), copy.last());
    let mut long: [u8; 30] = core::array::from_fn(|index| (index * 37 % 23) as u8);
    long.sort_unstable_by(|a, b| b.cmp(a));
    println!("{:?}", long);
    let pair: [i32; 2] = data[..2].try_into().unwrap();
    println!("{:?} {} {} {} {}", pair.map(|x| x > 1), data.starts_with(&pair), pair < [3, 2], data.contains(&9), &data[..2] == pair);
    println!("{:?} {:?}", (1, 'b').cmp(&(1, 'a')), <(u8, bool, [u8; 2])>::default());
}
