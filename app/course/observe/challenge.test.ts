import { expect, test } from 'vitest';
import { courseLessons } from '../catalogue';
import { edited } from '../samples/attempts';
import { judge } from './challenge';
import { stage } from './stage';

function judged(id, edit, injections = []) {
  const page = courseLessons()
    .find((lesson) => lesson.id === id)
    .pages.at(-1);
  const staged = stage(page);
  return judge(page.challenge.value, staged, { source: edited(staged.scenario.source, edit), injections });
}

const REVERSED = ["'A', 'B', 'C', 'D'", "'D', 'C', 'B', 'A'"];
const TASK = '#[embassy_executor::task(pool_size = 4)]';
const WORKER = `${TASK}\nasync fn worker(name: char) { for round in 1..=3 { info!("{} round {}", name, round); yield_now().await; } }`;

test('a kept function may gain comments and lose its layout', () => {
  const edit = [REVERSED, ['yield_now().await;\n    }', 'yield_now( ).await; } // 让出 }']];
  expect(judged('batches', edit).passed).toBe(true);
});

test.each([`/*\n${WORKER}\n*/`, `#[cfg(any())]\n${WORKER}`, `mod spare { use super::*;\n${WORKER}\n}`])(
  'a spare copy does not stand in for a kept function (%#)',
  (copy) => {
    const { checks } = judged('batches', [REVERSED, ['yield_now().await;', ''], [TASK, `${copy}\n${TASK}`]]);
    expect(checks.filter(({ met }) => !met).map(({ goal }) => goal)).toEqual([
      { kind: 'keep', task: 'worker' },
    ]);
  },
);

test('a label does not pass one task off as another', () => {
  const impostor = `#[embassy_executor::task]
async fn other(_name: &'static str) { for value in 1..=3 { info!("got {}", value); } }
#[embassy_executor::main]`;
  const edit = [
    ['#[embassy_executor::main]', impostor],
    ['display().unwrap()', 'other("display").unwrap()'],
  ];
  expect(judged('three-wakes', edit)).toMatchObject({ passed: false, fault: null });
});

test('a challenge takes only the means that it allows', () => {
  expect(
    judged('stale', [['match job() {', 'spawner.spawn(job().unwrap()); match job() {']]).checks[0].met,
  ).toBe(false);
  const wake = { anchor: { poll: { task: 'main', count: 1 } }, action: { kind: 'wake', task: 'main' } };
  expect(judged('one-timer', [], [wake])).toEqual(judged('one-timer', []));
});

test.each([
  ['panic!("no");', 'panicked'],
  ['let x: u8 = "";', 'mismatch'],
])('a program with %s fails at that line', (statement, code) => {
  const edit = [
    ['let _pause = Timer::after_millis(250);', 'Timer::after_millis(250).await;'],
    ['info!("off");', `info!("off");\n${statement}`],
  ];
  expect(judged('one-timer', edit)).toMatchObject({ passed: false, fault: { line: 14, message: { code } } });
});

test('an endless loop is judged, and fails', () => {
  expect(judged('one-timer', [['info!("off");', 'loop {}']]).passed).toBe(false);
});
