// embassy-playground 2 {"settings":{"platform":"std","tickHz":1000},"until":"200ms"}
//! On std, each thread can have an executor. Its condition variable blocks that thread alone.
use embassy_executor::Executor;
use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex, channel::Channel};
use embassy_time::{Duration, Timer, block_for};
use static_cell::StaticCell;
use std::sync::atomic::{AtomicBool, Ordering};

static JOBS: Channel<CriticalSectionRawMutex, u32, 4> = Channel::new();
static DONE: AtomicBool = AtomicBool::new(false);

#[embassy_executor::task]
async fn producer() {
    for job in 1..=3 {
        Timer::after_millis(10).await;
        println!("sent {job}");
        JOBS.send(job).await;
    }
}

#[embassy_executor::task]
async fn consumer() {
    for _ in 0..3 {
        let job = JOBS.receive().await;
        block_for(Duration::from_millis(40));
        println!("finished {job}");
    }
    DONE.store(true, Ordering::Relaxed);
}

fn main() {
    static FIRST: StaticCell<Executor> = StaticCell::new();
    static SECOND: StaticCell<Executor> = StaticCell::new();
    std::thread::spawn(|| {
        SECOND
            .init(Executor::new())
            .run(|spawner| spawner.spawn(producer().unwrap()))
    });
    FIRST.init(Executor::new()).run_until(
        |spawner| spawner.spawn(consumer().unwrap()),
        || DONE.load(Ordering::Relaxed),
    );
    println!("run_until returned");
}
