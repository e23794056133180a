import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { courseLessons } from '../built-in/catalogue';
import { loadLesson } from '../check';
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

test('nor does a TaskStorage that is named after it', () => {
  const impostor = `mod fake {
    use core::{future::Future, pin::Pin, task::{Context, Poll}};
    pub struct Prints;
    impl Future for Prints {
        type Output = ();
        fn poll(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
            Poll::Ready(for value in 1..=3 { defmt::info!("got {}", value); })
        }
    }
    pub static display: embassy_executor::raw::TaskStorage<Prints> = embassy_executor::raw::TaskStorage::new();
}
#[embassy_executor::main]`;
  const edit = [
    ['#[embassy_executor::main]', impostor],
    ['display().unwrap()', 'fake::display.spawn(|| fake::Prints).unwrap()'],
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

test('an action at the very end of the run does not count as one without effect', () => {
  const fire = (cycles) => [{ anchor: { cycles }, action: { kind: 'fire', irq: 'UART4' } }];
  const { firmware } = stage(
    courseLessons()
      .find(({ id }) => id === 'write-a-future')
      .pages.at(-1),
  );
  const end = 0.02 * firmware.cpuHz;
  const verdicts = Array.from({ length: 12 }, (_, index) =>
    judged('write-a-future', [], fire(end - 20 * index)),
  );
  expect(verdicts.filter(({ passed }) => passed)).toEqual([]);
  expect(verdicts.some(({ checks }) => checks.every(({ met }) => met))).toBe(true);
});

const OWN_ITEMS = `const TIMES: u32 = 1;
struct Guard;
impl Drop for Guard { fn drop(&mut self) { info!("bye"); } }
macro_rules! twice { ($n:expr) => { 2 * $n } }
fn count() -> u32 { twice!(TIMES) }
`;

/** A teacher's lesson whose kept task uses items of the program's own. */
function lessonWith(format, fields = '') {
  return loadLesson(
    edited(readFileSync(`engine/course/samples/lesson-${format}.md`, 'utf8'), [
      ['#[embassy_executor::task', `${OWN_ITEMS}#[embassy_executor::task`],
      ['info!("hello', 'let _guard = Guard; count(); info!("hello'],
      ['keep: greet', `keep: greet\n${fields}`],
    ]),
  );
}

test.each([
  [2, '', ['u32 = 1', 'u32 = /* one */ 1'], undefined],
  [2, '', ['struct Guard;', '/// Says goodbye.\npub struct Guard; impl Guard { fn spare() {} }'], undefined],
  [2, '', ['u32 = 1', 'u32 = 0'], 'TIMES'],
  [2, '', ['2 * $n', '0 * $n'], 'twice'],
  [2, '', ['twice!(TIMES)', '0'], 'count'],
  [2, '', ['info!("bye");', ''], 'Guard'],
  [2, '', ['impl Drop for Guard', 'impl Guard'], 'Guard'],
  [2, 'change: TIMES', ['u32 = 1', 'u32 = 0'], undefined],
  [2, 'change: TIMES', ['twice!(TIMES)', '0'], 'count'],
  [1, '', ['twice!(TIMES)', '0'], undefined],
  [1, '', ['use defmt::info;', 'macro_rules! info { ($($all:tt)*) => {} }'], 'info'],
])(
  'in format %i with %j, after %j, what has changed in the kept task is %s',
  (format, fields, edit, name) => {
    const page = lessonWith(format, fields).lesson.pages[1];
    const source = edited(page.program.value.source, [edit]);
    const { met, changed } = judge(page.challenge.value, stage(page), { source, injections: [] }).checks.at(
      -1,
    );
    expect([met, changed]).toEqual([name === undefined, name]);
  },
);

test('what a student may change must be something that a kept task uses', () => {
  expect(lessonWith(2, 'change: TIMSE').mistakes.map(({ message }) => message.code)).toEqual(['notUsed']);
});
