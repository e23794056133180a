//! `run_until` asks once after each pass, before it waits, and leaves unfinished tasks behind.
use embassy_executor::Executor;
use embassy_futures::yield_now;
use embassy_time::Timer;
use static_cell::StaticCell;

#[embassy_executor::task]
async fn counter() {
    for n in 0.. {
        println!("round {n}");
        if n % 2 == 0 { yield_now().await } else { Timer::after_millis(50).await }
    }
}

fn main() {
    static EXECUTOR: StaticCell<Executor> = StaticCell::new();
    let mut passes = 0;
    EXECUTOR.init(Executor::new()).run_until(
        |spawner| spawner.spawn(counter().unwrap()),
        || {
            passes += 1;
            println!("asked {passes}");
            passes == 4
        },
    );
    println!("returned");
}
