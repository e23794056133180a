import { expect, test } from 'vitest';
import { build, Run } from '#engine';
import { readLink } from './link';
import { fragmentFor, scenarioIn } from './linked-scenario';
import sample from './samples/link-1.txt?raw';

// The sample stands for links that are already in slides and mail. Never make it again to suit a change.
test('a link of format 1 still opens, with all that it holds', async () => {
  const scenario = scenarioIn(await readLink(sample.trim()));
  expect(scenario.settings.cpuHz).toBe(8_000_000);
  expect(scenario.bookmarks.map(({ name }) => name)).toEqual(['第二批 starts', 'The last round']);

  const run = new Run(build(scenario).firmware, scenario);
  expect(run.seekAnchor(scenario.playhead)).toBe(true);
  const running = run.view().tasks.filter(({ state }) => state === 'running');
  expect(running.map(({ name, tally }) => [name, tally.exec])).toEqual([['worker[1]', 2]]);
  expect(run.recording.placed.map(({ action }) => action)).toEqual([{ kind: 'wake', task: 'main' }]);
  expect(scenario.bookmarks.map(({ anchor }) => run.seekAnchor(anchor))).toEqual([true, true]);
  expect(scenarioIn(await readLink(await fragmentFor(scenario)))).toEqual(scenario);
});

test('a link without a readable scenario gives a reason', () => {
  const reasons = [
    null,
    { kind: 'lesson', text: '# A lesson' },
    { kind: 'scenario', text: '// embassy-playground 3 {}\n' },
    { kind: 'scenario', text: '// embassy-playground 1 {"bookmarks":7}\n' },
  ].map((link) => scenarioIn(link).problem.code);
  expect(reasons).toEqual(['noProgram', 'noProgram', 'unknownVersion', 'badHeaderValue']);
});
