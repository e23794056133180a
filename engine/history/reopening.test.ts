// A fresh run of a stored scenario finds its playhead and actions, however far they lie past the first horizon.
import { describe, expect, test } from 'vitest';
import { built, startRun } from '../testing/programs';

const program = (body) => `
use embassy_time::Timer;
#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) { ${body} }`;

const SETTINGS = { cpuHz: 4_000_000, timeDriver: 'alarm' };
const PROGRAMS = {
  blinks: program('loop { Timer::after_millis(100).await; }'),
  'wakes once in ten minutes': program('loop { Timer::after_secs(600).await; }'),
  'waits for ever': program('Timer::after_millis(1).await; core::future::pending::<()>().await;'),
};
const WAKE = { kind: 'wake', task: 'main' };

function runAt(source, until, seconds) {
  const run = startRun(built(source, SETTINGS, { until }));
  run.recording.horizon = (seconds + 1) * SETTINGS.cpuHz;
  run.seekCycle(seconds * SETTINGS.cpuHz);
  expect(run.position.cycle).toBeGreaterThanOrEqual(seconds * SETTINGS.cpuHz);
  return run;
}

describe.each(Object.keys(PROGRAMS))('a program that %s', (name) => {
  const source = PROGRAMS[name];
  const reopened = ({ scenario: { until, injections } }) =>
    startRun(built(source, SETTINGS, { until, injections }));

  test.each([null, '30ms'])('opens at 950 s, with the time limit %s', (until) => {
    const before = runAt(source, until, 950);
    const after = reopened(before);
    expect(after.seekAnchor(before.anchor())).toBe(true);
    expect(after.position).toEqual(before.position);
  });

  test.each([1.5, 950])('is recorded as far as an action at %d s', (seconds) => {
    const before = runAt(source, '30ms', seconds).inject(WAKE);
    const { recording } = reopened(before);
    while (!recording.done) {
      expect(recording.unplaced).toEqual([]);
      recording.record(20_000);
    }
    expect(recording.placed).toEqual(before.recording.placed);

    const after = reopened(before);
    expect(after.seekAnchor(before.anchor())).toBe(true);
    expect(after.position).toEqual(before.position);
  });
});

test('an action whose moment never comes does not lengthen the recording', () => {
  const source = program('for _ in 0..20 { Timer::after_millis(100).await; }');
  const injections = [{ anchor: { poll: { task: 'main', count: 30 } }, action: WAKE }];
  const { recording } = startRun(built(source, SETTINGS, { injections }));
  recording.record(Infinity);
  expect([recording.sought, recording.unplaced]).toEqual([[], [0]]);
  expect(recording.end.cycle).toBe(SETTINGS.cpuHz);
});

test('an action is sought however many steps other tasks take before it', () => {
  const source = program(`_spawner.spawn(spin().unwrap()); Timer::after_secs(3600).await;`).concat(`
#[embassy_executor::task]
async fn spin() { loop { embassy_futures::yield_now().await; } }`);
  const injections = [{ anchor: { poll: { task: 'main', count: 2 } }, action: WAKE }];
  const { recording } = startRun(built(source, SETTINGS, { until: '1ms', injections }));
  recording.record(5_000_000);
  expect([recording.sought, recording.unplaced]).toEqual([[0], []]);
});
