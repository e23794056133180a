import { describe, expect, test } from 'vitest';
import { PLATFORMS } from '../../machine/settings';
import { built, caseFile, outcomeOf, startRun, stepUntil } from '../../testing/programs';

const lines = (name) => caseFile(name).trimEnd().split('\n');

test.each(PLATFORMS)('two-tickers prints and polls on %s as it does on QEMU', (platform) => {
  const { log, polls } = outcomeOf(built(caseFile('two-tickers.rs'), { platform }));
  expect(log).toEqual(lines('two-tickers.log'));
  expect(polls).toEqual(lines('two-tickers.polls'));
});

test("std takes the articles' 8 passes for three-wakes", () => {
  const { machine } = outcomeOf(built(caseFile('three-wakes.rs'), { platform: 'std' }));
  expect(machine.executors[0].passes).toBe(8);
});

// ARMv7-M Architecture Reference Manual, B1.5.18: an exception return sets the event register.
test('on Cortex-M, the first WFE after an interrupt falls through', () => {
  const { events } = outcomeOf(built(caseFile('two-tickers.rs')));
  const sleeps = events.filter(
    ({ kind }) => kind === 'sleep' || kind === 'stayAwake' || kind === 'irqReturn',
  );
  const afterReturns = sleeps.filter((_, index) => sleeps[index - 1]?.kind === 'irqReturn');
  expect(new Set(afterReturns.map(({ kind }) => kind))).toEqual(new Set(['stayAwake']));
});

describe.each(['cortex-m', 'riscv32'])('a wake just before %s sleeps', (platform) => {
  function mainIsPolledAt(sleepGuard) {
    const before = startRun(built(caseFile('two-tickers.rs'), { platform, sleepGuard }));
    stepUntil(before, (event) => event.kind === 'sleep');
    before.seekStep(before.position.step - 1);
    const run = before.inject({ kind: 'wake', task: 'main' });
    stepUntil(run, (event) => event.kind === 'dequeue');
    return run.view().tick;
  }

  test('is served at once', () => expect(mainIsPolledAt(true)).toBe(0));
  test('is lost until the next interrupt without the guard', () => expect(mainIsPolledAt(false)).toBe(100));
});

test('spin never sleeps', () => {
  expect(outcomeOf(built(caseFile('two-tickers.rs'), { platform: 'spin' })).machine.cpu.cyclesAsleep).toBe(0);
});

// embassy-stm32's src/time_driver/gp16.rs: time is paused if alarm - now - 32 ticks reaches min_stop_pause.
test.each([
  [281, 'sleep'],
  [282, 'stop2'],
])('with a timer %i ms away, the STM32 executor chooses %s', (ms, depth) => {
  const source = `#[embassy_executor::main]
    async fn main(_spawner: embassy_executor::Spawner) { embassy_time::Timer::after_millis(${ms}).await }`;
  const { events } = outcomeOf(built(source, { platform: 'stm32-low-power' }));
  expect(events.find(({ kind }) => kind === 'chooseSleep').depth).toBe(depth);
});
