// embassy-playground-solution 2 {"lesson":"greetings","challenge":1,"version":{"title":"Greetings","fingerprint":"01244294"},"student":"Student 1","injections":[]}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 2)]
async fn greet(name: char) {
    info!("hello from {}", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(greet('B').unwrap());
    spawner.spawn(greet('A').unwrap());
}
