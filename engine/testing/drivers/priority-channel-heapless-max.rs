// Expected: prints Ok(3). priority_channel::Max IS heapless::binary_heap::Max (embassy-sync/src/priority_channel.rs:12, `pub use`).
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::priority_channel::PriorityChannel;
use heapless::binary_heap::Max;
#[embassy_executor::main]
async fn main(_s: embassy_executor::Spawner) {
    let c = PriorityChannel::<NoopRawMutex, u32, Max, 3>::new();
    c.try_send(1).unwrap(); c.try_send(3).unwrap();
    println!("{:?}", c.try_receive());
}
