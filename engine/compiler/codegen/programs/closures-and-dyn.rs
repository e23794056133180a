use core::fmt::Debug;
use core::pin::pin;
use core::task::{Context, Poll, Waker};
use std::rc::Rc;

#[derive(Debug)]
struct Loud(u32);
impl Clone for Loud {
    fn clone(&self) -> Self {
        println!("clone {}", self.0);
        Loud(self.0 + 10)
    }
}
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

trait Named: Debug {
    fn name(&self) -> &'static str;
}
trait Source<T> {
    type Unit;
    fn read(&self) -> (T, Self::Unit);
}
trait Sensor: Named + Source<u8, Unit = char> + Source<u16, Unit = bool> {}

impl Named for Loud {
    fn name(&self) -> &'static str {
        "loud"
    }
}
impl Source<u8> for Loud {
    type Unit = char;
    fn read(&self) -> (u8, char) {
        (8, 'c')
    }
}
impl Source<u16> for Loud {
    type Unit = bool;
    fn read(&self) -> (u16, bool) {
        (16, true)
    }
}
impl Sensor for Loud {}

fn block_on<F: Future>(future: F) -> F::Output {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return output;
        }
    }
}

async fn once(call: impl AsyncFnOnce(u32) -> u32) -> u32 {
    let future = call(1);
    println!("called");
    future.await
}

async fn twice(mut call: impl AsyncFnMut(u32) -> u32) -> u32 {
    call(1).await + once(call).await
}

fn main() {
    let (a, mut count, b) = (Loud(1), 0u8, Loud(2));
    let mut counter = move || {
        count += 1;
        println!("{b:?} {a:?} {count}");
    };
    counter();
    let mut other = counter.clone();
    other();
    drop(other);
    counter();

    let sensor: &dyn Sensor = &Loud(3);
    let named: &dyn Named = sensor;
    let wide: &dyn Source<u16, Unit = bool> = sensor;
    println!("{} {:?} {:?}", named.name(), named as &dyn Debug, wide.read());
    let boxed: Box<dyn Sensor> = Box::new(Loud(4));
    drop(boxed as Box<dyn Debug>);
    let shared: Rc<dyn Sensor> = Rc::new(Loud(5));
    let shared: Rc<dyn Source<u8, Unit = char>> = shared;
    println!("{:?}", shared.read());

    let mut kept = Loud(6);
    let lending = async move |step: u32| {
        let kept = &mut kept;
        kept.0 += step;
        kept.0
    };
    println!("{}", block_on(twice(lending)));
    let kept = Loud(9);
    let lending = async move |step: u32| format!("{kept:?}").len() as u32 + step;
    println!("{}", block_on(once(lending)));
}
