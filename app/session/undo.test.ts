import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scenarioOf } from '#engine';
import { createSession } from './session';

const SOURCE = `#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) { core::future::pending::<()>().await; }`;
const WAKE = { kind: 'wake', task: 'main' } as const;

function opened(options = {}) {
  const session = createSession(options);
  session.getState().load(scenarioOf(SOURCE));
  session.getState().seekCycle(4000);
  return session.getState;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a change that alters nothing is no step, and a new one ends the redo', () => {
  const get = opened();
  get().revise({ schedule: [] });
  expect(get().history.canUndo).toBe(false);
  get().setSettings({ tickHz: 1000 });
  get().undo();
  get().setSource('// new');
  get().redo();
  expect(get().scenario).toEqual(scenarioOf('// new'));
});

test('typing does not join a step that changed something else', () => {
  const get = opened();
  get().setSource(`${SOURCE} `, 'starts');
  get().setSettings({ tickHz: 1000 });
  get().setSource(`${SOURCE}  `, 'continues');
  get().undo();
  expect(get().scenario).toMatchObject({ source: `${SOURCE} `, settings: { tickHz: 1000 } });
});

test('an action on an outdated run leaves the actions of the newer scenario alone', () => {
  const get = opened();
  const pasted = { anchor: { cycles: 7 }, action: WAKE };
  get().replace({ ...scenarioOf('oops'), injections: [pasted] });
  expect(get().outdated).toBe(true);
  get().inject(WAKE);
  expect(get().scenario.injections).toHaveLength(2);
  get().removeInjection(0);
  expect(get().scenario.injections).toEqual([pasted]);
});

test('a playhead that cannot be found on opening is remarked on', () => {
  const get = opened();
  get().load({ ...scenarioOf(SOURCE), playhead: { poll: { task: 'main', count: 2 } } });
  expect(get().remark).toBe('placeLost');
});

test('a session that cannot be changed has no undo', () => {
  const get = opened({ readOnly: true });
  get().inject(WAKE);
  get().undo();
  expect(get().scenario.injections).toHaveLength(1);
});
