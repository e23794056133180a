import { expect, test } from 'vitest';
import { built } from '../testing/programs';

test('a step can stop only where a statement that may run starts', () => {
  const source = `use defmt::info;
const fn twice(n: u32) -> u32 {
    n * 2
}
static LIMIT: u32 = twice(4);
fn unused() {
    info!("never");
}
fn helper(n: u32) {
    info!("{}", n); // stops
}
#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) {
    // A comment.

    let sum = LIMIT // stops
        + 1;
    loop { // stops
        embassy_time::Timer::after_millis(1).await; // stops
        helper(sum); // stops
    }
}`;
  const marked = source.split('\n').flatMap((line, index) => (line.endsWith('// stops') ? index + 1 : []));
  expect([...built(source).firmware.stopLines()].sort((a, b) => a - b)).toEqual(marked);
});
