// embassy-playground 1 {"settings":{"tickHz":10,"timeDriver":"systick"}}
//! Framing with a checksum, byte stuffing, bit fields and a table made at compile time.
#![no_std]
#![no_main]

use defmt::{Format, info};
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

const TABLE: [u8; 16] = table(0x07);

const fn table(polynomial: u8) -> [u8; 16] {
    let (mut table, mut index) = ([0; 16], 0);
    while index < table.len() {
        let (mut crc, mut bit) = ((index as u8) << 4, 0);
        while bit < 4 {
            crc = crc << 1 ^ if crc & 0x80 != 0 { polynomial } else { 0 };
            bit += 1;
        }
        table[index] = crc;
        index += 1;
    }
    table
}

fn crc(bytes: impl AsRef<[u8]>) -> u8 {
    bytes
        .as_ref()
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .fold(0, |crc, nibble| crc << 4 ^ TABLE[usize::from(crc >> 4 ^ nibble)])
}

#[derive(Clone, Copy, PartialEq, Format)]
struct Flags(u8);

impl Flags {
    const ACK: Self = Self(1 << 0);
    const LAST: Self = Self(1 << 7);
}

impl core::ops::BitOr for Flags {
    type Output = Self;

    fn bitor(self, Self(other): Self) -> Self {
        Self(self.0 | other)
    }
}

fn encode<'a>(flags: Flags, value: i32, out: &'a mut [u8]) -> Option<&'a [u8]> {
    let mut plain = [flags.0; 6];
    plain[1..5].copy_from_slice(&value.to_le_bytes());
    let (last, body) = plain.split_last_mut()?;
    *last = crc(body);
    let mut length = 0;
    for byte in plain {
        let escaped: &[u8] = match byte {
            0x7e | 0x7d => &[0x7d, byte ^ 0x20],
            _ => core::slice::from_ref(&byte),
        };
        out.get_mut(length..length + escaped.len())?.copy_from_slice(escaped);
        length += escaped.len();
    }
    Some(&out[..length])
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut buffer = [0; 7];
    for value in [-2, 0x7e, 0x7d7e] {
        info!("{:02x}", encode(Flags::ACK | Flags::LAST, value, &mut buffer));
    }
    info!("{} {}", crc(b"123456789"), matches!(Flags(1), Flags::ACK));
}
