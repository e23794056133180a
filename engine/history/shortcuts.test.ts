// An unwatched run jumps over idle ticks and spinning loops, and passes step boundaries without leaving its code.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyMachine } from '../machine/machine';
import { run } from '../machine/run';
import { PLATFORMS } from '../machine/settings';
import { built, caseFile } from '../testing/programs';
import { boot } from './boot';

const CASES = ['two-tickers.rs', 'preemption.rs', 'same-executor.rs', 'timer-outlives-select.rs'];

function stateOf(machine) {
  const { firmware: _firmware, stopStep: _step, stopCycle: _cycle, ...state } = copyMachine(machine);
  return state;
}

test.each(CASES)('%s stops in the same state whether it is watched or not', (name) => {
  const platforms = name === 'preemption.rs' ? ['cortex-m'] : PLATFORMS;
  const settings = fc.record({
    platform: fc.constantFrom(...platforms),
    timeDriver: fc.constantFrom('systick', 'systick', 'alarm'),
    timerQueue: fc.constantFrom('integrated', 'generic'),
  });
  const stop = fc.record({
    steps: fc.integer({ min: 1, max: 900 }),
    cycles: fc.integer({ min: 1, max: 600_000 }),
  });
  const property = fc.property(settings, fc.array(stop, { minLength: 8, maxLength: 8 }), (changes, stops) => {
    const { firmware, scenario } = built(caseFile(name), { cpuHz: 4_000_000, ...changes });
    const [watched, unwatched] = [boot(firmware, scenario), boot(firmware, scenario)];
    watched.onEvent = watched.onLine = () => {};
    for (const { steps, cycles } of stops) {
      for (const machine of [watched, unwatched])
        run(machine, machine.steps + steps, machine.cpu.now + cycles);
      expect(stateOf(unwatched)).toEqual(stateOf(watched));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});
