import { describe, expect, test } from 'vitest';
import { built, startRun } from '../testing/programs';
import { causeOf } from './cause';
import { latenessOf } from './lateness';
import { programOf } from './testing';
import { why } from './why';

function record(parts, settings = {}) {
  const run = startRun(built(programOf(parts), { cpuHz: 4_000_000, ...settings }, { until: '100ms' }));
  run.recording.record(Infinity);
  const poll = (name, count) => ({
    task: run.recording.head.tasks.findIndex((task) => task.name === name),
    count,
  });
  return { run, recording: run.recording, poll };
}

const MILLISECOND = 4000;
const AT_2 = 'Timer::at(Instant::from_millis(2)).await;';
const BLOCK = 'block_for(Duration::from_millis(10))';

describe('lateness', () => {
  test.each([
    ['queueing', { a: AT_2, b: `yield_now().await; ${BLOCK};` }],
    ['preemption', { a: AT_2, high: `Timer::after_millis(1).await; ${BLOCK};` }],
    ['masking', { high: AT_2, b: `critical_section::with(|_| ${BLOCK});` }],
  ])('goes to %s, and adds up to what the tally says', (part, parts) => {
    const { recording, poll } = record(parts);
    const late = poll(Object.keys(parts)[0], 2);
    const { total, ...shares } = latenessOf(recording, late);
    expect(shares[part]).toBeGreaterThan(7.5 * MILLISECOND);
    expect(total - shares[part]).toBeLessThan(MILLISECOND / 4);
    expect(Object.values(shares).reduce((sum, share) => sum + share)).toBe(total);
    expect(recording.head.tasks[late.task].tally.lateMost).toBe(total);
  });

  test.each([
    'Timer::after_micros(100)',
    'Timer::after(Duration::from_nanos(100_000))',
    'Timer::after(PERIOD)',
    'with_timeout(Duration::from_hz(10_000), X.wait())',
  ])('of %s runs from the time asked for, not from the tick', (timer) => {
    const items = 'const PERIOD: Duration = Duration::from_micros(100);';
    const { recording, poll } = record({ items, a: `${AT_2} let _ = ${timer}.await;` });
    const before = latenessOf(recording, poll('a', 2));
    expect(before.rounding).toBe(0);
    // The Timer is made just after the task has gone on, and fires at the next tick: a millisecond after the last.
    const { rounding } = latenessOf(recording, poll('a', 3));
    expect(MILLISECOND - 400 - before.total - rounding).toBeGreaterThan(0);
    expect(MILLISECOND - 400 - before.total - rounding).toBeLessThan(100);
  });

  test('is not counted for a first poll, nor for one that stays at its await', () => {
    const { recording, poll } = record({
      a: 'select(Timer::after_millis(2), yield_now()).await; X.wait().await;',
    });
    expect([1, 2, 3].map((count) => latenessOf(recording, poll('a', count)) !== null)).toEqual([
      false,
      true,
      false,
    ]);
  });
});

describe('the cause of a poll', () => {
  const kinds = ({ links }) => links.map(({ event }) => event.kind).join(' ');

  test('leads from a task back through its waker to a timer', () => {
    const { recording, poll } = record({ high: 'X.wait().await;', a: `${AT_2} X.signal(());` });
    const cause = causeOf(recording, poll('high', 2));
    expect(kinds(cause)).toBe('wake push pend irqEnter takeAll dequeue');
    expect(cause.wokenIn).toEqual(poll('a', 2));
    const earlier = causeOf(recording, cause.wokenIn);
    expect(kinds(earlier)).toBe('irqPend irqEnter timerExpired wake push pend takeAll dequeue');
    expect(earlier.wokenIn).toBeNull();
  });

  test('is the spawn for a first poll, and the task itself after a yield', () => {
    const { recording, poll } = record({ a: 'yield_now().await;' });
    expect(kinds(causeOf(recording, poll('a', 1)))).toBe('spawn push pend takeAll dequeue');
    expect(causeOf(recording, poll('a', 2)).wokenIn).toEqual(poll('a', 1));
    expect(causeOf(recording, poll('a', 3))).toBeNull();
  });
});

describe('why', () => {
  test.each([
    ['queued', 'a', { a: AT_2, b: `yield_now().await; ${BLOCK};` }],
    [
      'executorPreempted',
      'a',
      { a: 'X.wait().await;', high: 'Y.wait().await; X.signal(()); loop {}', b: `${AT_2} Y.signal(());` },
    ],
    ['preempted', 'a', { a: `${BLOCK};`, high: `${AT_2} ${BLOCK};` }],
    [
      'heldOff',
      'high',
      { high: 'X.wait().await;', a: `critical_section::with(|_| { X.signal(()); ${BLOCK} });` },
    ],
    ['waiting', 'a', { a: 'X.wait().await;' }],
    ['finished', 'a', { a: AT_2 }],
  ])('says %s', (kind, name, parts) => {
    const { run } = record(parts);
    run.seekCycle(5 * MILLISECOND);
    const view = run.view();
    expect(
      why(
        view,
        view.tasks.find((task) => task.name === name),
      ).kind,
    ).toBe(kind);
  });

  test('names those ahead in the order in which they are then polled', () => {
    const body = 'for _ in 0..3 { yield_now().await; }';
    const { run } = record({ a: body, b: body, c: body });
    const claims = [];
    const polls = [];
    while (run.step('executor') !== 'over') {
      const view = run.view();
      const { event } = view.recent.at(-1);
      if (event.kind === 'dequeue') polls.push(event.task);
      for (const task of view.tasks) {
        const { ahead } = why(view, task);
        const [{ batch, current }] = view.executors;
        if (ahead && batch.includes(task.id))
          claims.push({ from: polls.length - Number(current >= 0), order: [...ahead, task.id] });
      }
    }
    expect(claims.length).toBeGreaterThan(10);
    for (const { from, order } of claims) expect(polls.slice(from, from + order.length)).toEqual(order);
  });
});
