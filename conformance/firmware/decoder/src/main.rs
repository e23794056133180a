//! `decoder FIRMWARE.elf < OUTPUT` prints the records that `board` sent, as a JSON array.

use std::error::Error;
use std::io::Read;

use defmt_decoder::Table;
use object::{File, Object, ObjectSymbol};
use serde_json::{Value, json};

const RECORD_MARK: u8 = 0xff;
const HOOKS: [&str; 5] = ["new", "ready", "begin", "leave", "end"];
const LOG_LEVELS: [&str; 5] = ["error", "warn", "info", "debug", "trace"];

fn word(bytes: &[u8], index: usize) -> u32 {
    u32::from_le_bytes(bytes[4 * index..][..4].try_into().unwrap())
}

/// The path of the static that holds this address.
fn static_at(elf: &File, address: u64) -> Option<String> {
    elf.symbols()
        .filter(|symbol| (symbol.address()..symbol.address() + symbol.size()).contains(&address))
        .find_map(|symbol| rustc_demangle::try_demangle(symbol.name().ok()?).ok())
        .map(|path| format!("{path:#}"))
}

fn decode(kind: u8, body: &[u8], elf: &File, table: &Table) -> Result<Value, Box<dyn Error>> {
    let line = |level: &str, text: &str| json!({ "level": level, "text": text, "busCycles": word(body, 0) });
    Ok(match kind {
        b'h' => json!({
            "hook": HOOKS[word(body, 0) as usize],
            "executor": word(body, 1),
            "task": word(body, 2),
            "holder": static_at(elf, word(body, 2).into()),
        }),
        b'd' => {
            let (frame, _) = table.decode(&body[4..])?;
            line(
                frame.level().map_or("print", |level| level.as_str()),
                &frame.display_message().to_string(),
            )
        }
        b'l' => line(LOG_LEVELS[usize::from(body[4]) - 1], str::from_utf8(&body[5..])?),
        b'p' => json!({ "panic": str::from_utf8(&body[4..])? }),
        _ => Err(format!("unknown kind of record: {kind}"))?,
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let image = std::fs::read(
        std::env::args()
            .nth(1)
            .ok_or("usage: decoder FIRMWARE.elf < OUTPUT")?,
    )?;
    let elf = File::parse(&*image)?;
    let table = Table::parse(&image)?.ok_or("the firmware has no defmt table")?;
    let mut output = Vec::new();
    std::io::stdin().read_to_end(&mut output)?;

    let mut records = Vec::new();
    let mut printed = Vec::new();
    let mut rest = &output[..];
    loop {
        rest = match rest {
            [] => break,
            [RECORD_MARK, kind, low, high, tail @ ..] => {
                let (body, tail) = tail.split_at(u16::from_le_bytes([*low, *high]).into());
                records.push(decode(*kind, body, &elf, &table)?);
                tail
            }
            [b'\n', tail @ ..] => {
                let text = String::from_utf8(std::mem::take(&mut printed))?;
                records.push(json!({ "level": "print", "text": text }));
                tail
            }
            [byte, tail @ ..] => {
                printed.push(*byte);
                tail
            }
        }
    }
    println!("{}", Value::Array(records));
    Ok(())
}
