//! A thread takes what its closure has captured, and `join` gives back what it returns.
use std::thread;
use std::time::Duration;

struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("dropped {}", self.0);
    }
}

fn main() {
    let (noisy, numbers) = (Noisy(1), [1u64, 2, 3]);
    let slow = thread::spawn(move || {
        let kept = noisy;
        thread::sleep(Duration::from_millis(200));
        (numbers.iter().sum::<u64>(), Noisy(kept.0 + 1))
    });
    let quick = thread::spawn(|| thread::spawn(|| 'x').join().unwrap());
    println!("{}", quick.join().unwrap());
    println!("finished: {}", slow.is_finished());
    let (sum, returned) = slow.join().unwrap();
    println!("{sum} and {}", returned.0);
}
