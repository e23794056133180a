import { expect, test } from 'vitest';
import { built, caseFile, startRun } from '../testing/programs';

test('a task that has ended leaves its lane empty', () => {
  const run = startRun(built(caseFile('batch-order.rs')));
  run.step(null);
  const { timeline, end, activeUntil } = run.recording;
  expect(timeline.tasks).toHaveLength(5);
  for (const lane of timeline.tasks) {
    expect(lane.stretches(0, end.cycle, 1).at(-1).activity).toBe('running');
    expect(lane.stretches(activeUntil, activeUntil + 1000, 1)).toEqual([]);
  }
});
