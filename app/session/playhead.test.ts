import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scenarioOf } from '#engine';
import { createSession } from './session';

const SPINNER = scenarioOf(`#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) { loop { embassy_futures::yield_now().await; } }`);
const FAR = { poll: { task: 'main', count: 100_000 } };

function openedAt(playhead) {
  const get = createSession().getState;
  get().load({ ...SPINNER, playhead });
  return get;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a far playhead is found in the background, and is kept meanwhile', () => {
  const get = openedAt(FAR);
  expect(get().remark).toBe('placeSought');
  expect(get().snapshot().playhead).toEqual(FAR);
  vi.runAllTimers();
  expect(get().remark).toBeNull();
  expect(get().run.anchor()).toEqual(FAR);
  expect(get().view.position).toEqual(get().run.position);
});

test.each([{ poll: { task: 'main', count: 1e9 } }, { after: { event: 'line', count: 1e9 } }])(
  'opening does not wait for a playhead that is out of reach, and a step ends the search (%#)',
  (playhead) => {
    const get = openedAt(playhead);
    expect(get().run.recording.end.step).toBeLessThan(500_000);
    get().step();
    const { position } = get().view;
    vi.runAllTimers();
    expect([get().view.position, get().remark]).toEqual([position, null]);
    expect(get().run.recording.end.step).toBeLessThanOrEqual(1_000_000);
  },
);
