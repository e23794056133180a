//! OnceLock, LazyLock, RwLock, a PriorityChannel and a zero-copy channel.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::{CriticalSectionRawMutex, NoopRawMutex};
use embassy_sync::lazy_lock::LazyLock;
use embassy_sync::once_lock::OnceLock;
use embassy_sync::priority_channel::{Max, PriorityChannel};
use embassy_sync::rwlock::RwLock;
use embassy_sync::zerocopy_channel;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static ONCE: OnceLock<u8> = OnceLock::new();
static LAZY: LazyLock<u64> = LazyLock::new(|| Instant::now().as_ticks());
static TABLE: RwLock<CriticalSectionRawMutex, u8> = RwLock::new(1);
static URGENT: PriorityChannel<CriticalSectionRawMutex, u8, Max, 4> = PriorityChannel::new();

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let (value, _) = join(ONCE.get(), async {
        yield_now().await;
        ONCE.init(4)
    })
    .await;
    info!("{} {} {}", value, ONCE.init(5), LAZY.get());
    let read = async {
        let _both = (TABLE.read().await, TABLE.read().await);
        Timer::after_millis(2).await;
    };
    join(read, async {
        *TABLE.write().await += 1;
        info!("wrote at {}", Instant::now().as_ticks())
    })
    .await;
    for n in [2, 9, 4] {
        URGENT.send(n).await;
    }
    info!("{} {}", URGENT.receive().await, URGENT.receive().await);
    let mut slots = [0_u8; 2];
    let mut channel = zerocopy_channel::Channel::<NoopRawMutex, _>::new(&mut slots);
    let (mut sender, mut receiver) = channel.split();
    let send = async {
        for n in 1..4 {
            *sender.send().await = n;
            sender.send_done();
        }
    };
    join(send, async {
        for _ in 1..4 {
            info!("{}", *receiver.receive().await);
            receiver.receive_done();
        }
    })
    .await;
}
