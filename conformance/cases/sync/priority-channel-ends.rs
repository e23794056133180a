//! The ends of a PriorityChannel. `clear` and `try_peek` wake a waiting sender, and `remove_if` does not.
#![no_std]
#![no_main]

use core::future::poll_fn;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex as M;
use embassy_sync::channel::{DynamicReceiver, DynamicSender};
use embassy_sync::priority_channel::{PriorityChannel, Receiver, SendFuture, Sender};
use embassy_time::Timer;
use heapless::binary_heap::Min;
use {defmt_rtt as _, panic_probe as _};

static CHANNEL: PriorityChannel<M, u8, Min, 4> = PriorityChannel::new();

#[embassy_executor::task]
async fn send_all(sender: Sender<'static, M, u8, Min, 4>) {
    for number in [9, 4, 7, 2, 5, 8, 3, 6, 1] {
        let sending: SendFuture<'static, M, u8, Min, 4> = sender.send(number);
        sending.await;
        info!("sent {}", number);
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let receiver: Receiver<M, u8, Min, 4> = CHANNEL.receiver();
    info!("{}", receiver.try_peek());
    spawner.spawn(send_all(CHANNEL.sender()).unwrap());
    poll_fn(|cx| receiver.poll_ready_to_receive(cx)).await;
    info!("first {}", receiver.try_peek());
    Timer::after_millis(5).await;
    receiver.clear();
    Timer::after_millis(5).await;
    receiver.remove_if(|number| number % 2 == 1);
    Timer::after_millis(5).await;
    info!("{} left", receiver.len());

    let (sender, receiver): (DynamicSender<u8>, DynamicReceiver<u8>) = (CHANNEL.sender().into(), receiver.into());
    sender.send(7).await;
    for _ in 0..3 {
        info!("got {}", receiver.receive().await);
    }
}
