import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Run, scenarioOf } from '#engine';
import { isFault } from './fault';
import { createSession } from './session';

const SOURCE = `#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) {
    loop { embassy_futures::yield_now().await; }
}`;

function fail(): never {
  throw new Error('planted');
}

function stepped() {
  const session = createSession();
  session.getState().load(scenarioOf(SOURCE));
  for (let steps = 0; steps < 8; steps++) session.getState().step();
  return { session, run: session.getState().run!, position: session.getState().view!.position };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.for(['step', 'play', 'recording'])(
  'after a fault in %s, the snapshot is of the last good place',
  (work) => {
    const { session, run, position } = stepped();
    const { step, playback } = session.getState();
    vi.spyOn(run, 'step').mockImplementation(() => {
      Run.prototype.step.call(run, 'poll');
      fail();
    });
    vi.spyOn(run.recording, 'record').mockImplementation(fail);
    if (work === 'step') step();
    else if (work === 'play') playback.send({ type: 'toggle' });
    else vi.runOnlyPendingTimers();

    expect(session.getState().run).toBeNull();
    expect(session.getState().diagnostics.map(isFault)).toEqual([true]);
    expect(playback.getSnapshot().value).toBe('paused');
    session.getState().load(session.getState().snapshot());
    expect(session.getState().view!.position).toEqual(position);
  },
);

test('the text can be saved although the playhead cannot be named', () => {
  const { session, run } = stepped();
  vi.spyOn(run, 'anchor').mockImplementation(fail);
  expect(session.getState().snapshot().source).toBe(SOURCE);
});
