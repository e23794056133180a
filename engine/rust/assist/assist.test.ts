import { describe, expect, test } from 'vitest';
import { completionsAt } from './complete';
import { hoverAt } from './hover';

const FEATURES = [];

/** `§` marks the cursor. */
function inMain(line) {
  const text = `#![no_std]
use defmt::info;
use embassy_time::{Duration, Instant, Timer};
/// A place on the screen.
struct Point { x: u8, y: u8 }
enum Mode { Fast, Slow(u8) }
async fn run(point: &Point, bytes: [u8; 4]) {
    let started = Instant::now();
    ${line}
    let later = 1;
}`;
  return [text.replace('§', ''), text.indexOf('§'), FEATURES];
}

describe('completion', () => {
  test.each([
    ['Timer::af§', ['after', 'after_millis', 'at'], ['now', 'started']],
    ['started.§', ['elapsed', 'as_millis', 'clone'], ['now', 'ticks']],
    ['info!("{}", point.§);', ['x', 'y'], ['started']],
    ['bytes.§', ['len', 'iter', 'map'], []],
    ['let mode = Mode::§', ['Fast', 'Slow'], []],
    ['let next = Point { x: 1, §', ['y'], []],
    ['sta§', ['started', 'point', 'Timer', 'info!', 'Some', 'assert!'], ['later']],
    ['if started.§', ['elapsed'], []],
    ['use embassy_sync::§', ['channel', 'signal'], ['Timer']],
    ['use embassy_executor::§', ['task', 'Spawner'], ['task!']],
    ['use emb§', ['embassy_time', 'embassy_sync'], ['Some']],
  ])('at `%s`', (line, offered, withheld) => {
    const labels = completionsAt(...inMain(line)).completions.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(offered));
    expect(labels.filter((label) => withheld.includes(label))).toEqual([]);
  });

  test('starts where the name does', () => {
    const [source, offset] = inMain('Timer::af§');
    expect(completionsAt(source, offset, FEATURES).start).toBe(offset - 'af'.length);
  });

  test.each(['// Timer::§', 'let text = "Timer::§";', 'let number = 1§'])(
    'offers nothing at `%s`',
    (line) => {
      expect(completionsAt(...inMain(line)).completions).toEqual([]);
    },
  );
});

describe('hover', () => {
  test.each([
    ['let co§unt = bytes.len() + 1;', 'let count: usize'],
    ['info!("{}", sta§rted);', 'let started: Instant'],
    ['started.ela§psed();', 'fn elapsed(&self) -> Duration'],
    ['point.§x;', 'x: u8'],
    ['Mode::Sl§ow(1);', 'Mode::Slow(u8)'],
    ['in§fo!("");', 'macro info!'],
  ])('at `%s`', (line, signature) => {
    expect(hoverAt(...inMain(line)).signature).toBe(signature);
  });

  test("gives the help of the user's and the library's declarations", () => {
    expect(hoverAt(...inMain('let _: Po§int;')).help).toBe('A place on the screen.');
    expect(hoverAt(...inMain('Timer::after§_millis(1).await;')).help).toMatch(/millisecond/);
  });

  test("gives what a library's future resolves to", () => {
    const line = 'embassy_executor::Spawner::for_current§_executor();';
    expect(hoverAt(...inMain(line)).signature).toMatch(/-> impl Future<Output = (Self|Spawner)>$/);
  });

  test('has nothing to say of an unknown name', () => {
    expect(hoverAt(...inMain('non§sense();'))).toBeNull();
  });
});
