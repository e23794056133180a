import { describe, expect, test } from 'vitest';
import { built, outcomeOf } from '../../testing/programs';
import { toEnd } from '../../base/to-end';
import { searchRaces } from './search';

const program = (body, { handler = 'FLAG.store(true, SeqCst); WAKER.wake();', more = '' } = {}) => `
use core::future::poll_fn;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use core::task::Poll;
use defmt::info;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex, signal::Signal, waitqueue::AtomicWaker};
use embassy_time::Timer;

static FLAG: AtomicBool = AtomicBool::new(false);
static COUNT: AtomicU32 = AtomicU32::new(0);
static WAKER: AtomicWaker = AtomicWaker::new();
static GO: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[interrupt]
fn UART4() { ${handler} }

#[embassy_executor::task]
async fn other() { ${more} }

#[embassy_executor::main]
async fn main(spawner: embassy_executor::Spawner) {
    embassy_stm32::init(Default::default());
    spawner.spawn(other().unwrap());
    unsafe { interrupt::UART4.enable() };
    ${body}
}`;

function search(source, settings) {
  const { firmware, scenario } = built(source, settings);
  const report = toEnd(searchRaces(firmware, scenario, 'UART4'));
  return { firmware, ...report, bad: report.groups.filter(({ outcome }) => outcome.kind !== 'fine') };
}

const TAKE = 'FLAG.swap(false, SeqCst)';
const racy = {
  'on several lines': `poll_fn(|cx| {\nif ${TAKE} {\nreturn Poll::Ready(());\n}\nWAKER.register(cx.waker());\nPoll::Pending\n}).await;`,
  'on one line': `poll_fn(|cx| if ${TAKE} { Poll::Ready(()) } else { WAKER.register(cx.waker()); Poll::Pending }).await;`,
  'through a local': `poll_fn(|cx| { let set = ${TAKE}; if !set { WAKER.register(cx.waker()) } if set { Poll::Ready(()) } else { Poll::Pending } }).await;`,
};
const sound = {
  'register, then check': `poll_fn(|cx| {\nWAKER.register(cx.waker());\nif ${TAKE} {\nPoll::Ready(())\n} else {\nPoll::Pending\n}\n}).await;`,
  'check, register, check': `poll_fn(|cx| {\nif ${TAKE} {\nreturn Poll::Ready(());\n}\nWAKER.register(cx.waker());\nif ${TAKE} {\nreturn Poll::Ready(());\n}\nPoll::Pending\n}).await;`,
  'both in a critical section': `poll_fn(|cx| critical_section::with(|_| {\nif ${TAKE} {\nreturn Poll::Ready(());\n}\nWAKER.register(cx.waker());\nPoll::Pending\n})).await;`,
};
const uses = {
  once: (wait) => program(`${wait}\ninfo!("got it");`),
  'in a loop': (wait) => program(`loop {\n${wait}\ninfo!("got it");\n}`),
  'in a silent loop that works first': (wait) => program(`loop {\nCOUNT.fetch_add(1, SeqCst);\n${wait}\n}`),
  'beside a periodic task': (wait) =>
    program(`loop {\n${wait}\ninfo!("got it");\n}`, { more: 'loop { Timer::after_millis(10).await }' }),
};

describe.each(Object.entries(uses))('%s', (_, use) => {
  test.each(Object.entries(racy))('check, then register is caught %s', (_, wait) => {
    const { firmware, bad } = search(use(wait));
    expect(bad.map(({ outcome }) => [outcome.kind, outcome.task])).toEqual([['asleep', 'main']]);
    const { events, log } = outcomeOf({ firmware, scenario: bad[0].scenario });
    expect(events).toContainEqual(expect.objectContaining({ kind: 'irqPend', source: 'hand' }));
    expect(log).toEqual([]);
  });

  test.each(Object.entries(sound))('%s is cleared', (_, wait) => {
    const { timings, bad } = search(use(wait));
    expect(timings).toBeGreaterThan(10);
    expect(bad).toEqual([]);
  });
});

test('a lost update that panics is found', () => {
  const body = 'let seen = COUNT.load(SeqCst);\nassert_eq!(COUNT.swap(seen + 1, SeqCst), seen);';
  const { bad } = search(program(body, { handler: 'COUNT.fetch_add(1, SeqCst);' }));
  expect(bad.map(({ outcome }) => outcome.halt.kind)).toEqual(['panic']);
});

test('a task that goes on only after a slow chain of others is not asleep for good', () => {
  const more = `while !${TAKE} { Timer::after_millis(10).await }\nfor _ in 0..500 { Timer::after_millis(1).await }\nGO.signal(());`;
  expect(search(program('GO.wait().await;\ninfo!("on");', { more }), { timeDriver: 'systick' }).bad).toEqual(
    [],
  );
});
