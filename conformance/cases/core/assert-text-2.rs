//! The text of a failed assertion is spaced afresh.
#![no_std]
#![no_main]
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let a = Some(1u8);
    assert!(matches!(a,Some(2))||size_of::<Option<u8>>()<1||(0..3).contains(&7));
}
