use core::fmt::Write;
use heapless::{Deque, String, Vec};

fn main() {
    let mut list: Vec<u8, 4> = Vec::from_slice(&[5, 3]).unwrap();
    println!("{:?} {:?} {:?} {:?}", list.push(9), list.insert(1, 7), list.push(1), list.extend_from_slice(&[1]));
    println!("{} {} {:?}", list.remove(0), list.swap_remove(0), list);
    list.resize(4, 2).unwrap();
    list.sort_unstable();
    list.retain(|n| *n != 3);
    list[0] += 10;
    println!("{:?} {} {} {:?}", list, list.len(), list == [12, 2, 9], list.clone().into_iter().map(|n| n * 2).collect::<Vec<_, 3>>());
    println!("{:?}", list.drain(1..).collect::<Vec<u8, 4>>());
    println!("{:?} {:?}", ["1", "2"].iter().map(|text| text.parse::<u8>()).collect::<Result<Vec<u8, 2>, _>>(), list.pop());

    let mut text: String<8> = String::try_from("é").unwrap();
    println!("{:?} {:?} {:?}", write!(text, "{:03}", 7), text.push_str("long"), text.insert(0, '>'));
    println!("{:?} {:?} [{:>5}] {}", text.pop(), text.remove(1), text, text == ">00");
    println!("{:?} {:?}", heapless::format!(4; "{}", 12345), "abc".chars().rev().collect::<String<3>>());

    let mut queue: Deque<u8, 3> = Deque::new();
    for n in 0..5 {
        if queue.is_full() { queue.pop_front(); }
        queue.push_back(n).unwrap();
    }
    println!("{:?} {:?} {:?} {:?}", queue, queue.as_slices(), queue.front(), queue.back());
    println!("{:?} {:?} {:?}", queue.push_front(9), queue.pop_back(), queue.push_front(8));
    println!("{}", queue.iter().sum::<u8>());

    let mut short: String<3> = String::new();
    println!("{:?} {:?}", write!(short, "{}{}{}", "ab", 12, queue.len()), short);

    let mut ring: heapless::spsc::Queue<u8, 3> = heapless::spsc::Queue::new();
    let (mut producer, mut consumer) = ring.split();
    for n in 0..4 {
        println!("{:?} {:?} {} {} {:?}", producer.enqueue(n), producer.enqueue(n + 10), producer.ready(), consumer.len(), consumer.dequeue());
    }
    println!("{:?} {} {}", ring.peek(), ring.is_full(), ring.capacity());
}
