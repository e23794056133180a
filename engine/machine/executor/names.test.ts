import { expect, test } from 'vitest';
import { built, outcomeOf, startRun } from '../../testing/programs';
import { distinctLabels } from './names';

const task = (says) => `#[embassy_executor::task]
  pub async fn device_loop() { loop { defmt::info!("${says}"); embassy_time::Timer::after_millis(10).await; } }`;

const SOURCE = `
mod led { ${task('led')} }
mod drivers { pub mod button { ${task('button')} } }
${task('root')}
#[embassy_executor::main]
async fn main(spawner: embassy_executor::Spawner) {
  spawner.spawn(led::device_loop().unwrap());
  spawner.spawn(drivers::button::device_loop().unwrap());
  spawner.spawn(device_loop().unwrap());
}`;
const NAMES = ['led::device_loop', 'drivers::button::device_loop', 'crate::device_loop'];

const namesIn = (source) => outcomeOf(built(source)).machine.tasks.map(({ name }) => name);

test('namesakes go by their modules, and other tasks by their names alone', () => {
  expect(namesIn(SOURCE)).toEqual([...NAMES, 'main']);
});

test('namesakes of one module go by their order', () => {
  const source = `fn a() { ${task('a')} } fn b() { ${task('b')} }
    #[embassy_executor::main] async fn main(_spawner: embassy_executor::Spawner) { a(); b(); }`;
  expect(namesIn(source)).toEqual(['device_loop#1', 'device_loop#2', 'main']);
});

test.each([...NAMES.map((name, id) => [name, id]), ['device_loop', 0]])(
  'a wake of %s reaches slot %i',
  (name, id) => {
    const injections = [{ anchor: { cycles: 20_000 }, action: { kind: 'wake', task: name } }];
    const { events } = outcomeOf(built(SOURCE, {}, { injections }));
    expect(events.filter(({ cause }) => cause?.by === 'hand')).toMatchObject([{ task: id }]);
  },
);

test('every place among namesakes is found again by its anchor', () => {
  const program = built(SOURCE, {}, { until: '25ms' });
  const [run, other] = [startRun(program), startRun(program)];
  for (let steps = 0; steps < 60; steps++) {
    run.step('executor');
    expect(other.seekAnchor(run.anchor())).toBe(true);
    expect(other.position).toEqual(run.position);
  }
});

test('an anchor with a bare name counts the events of all the namesakes', () => {
  const run = startRun(built(SOURCE));
  const found = (anchor) => run.seekAnchor(anchor) && run.view().recent.at(-1).event;
  const poll = { task: 'main', count: 1 };
  expect(found({ poll, after: { event: 'claim device_loop', count: 2 } })).toEqual({
    kind: 'claim',
    task: 1,
  });
  // The last to be spawned is polled first.
  expect(found({ poll: { task: 'device_loop', count: 1 } })).toMatchObject({ kind: 'dequeue', task: 2 });
});

test('labels that tasks share are told apart', () => {
  const labels = distinctLabels([
    { name: 'job[0]', label: 'A' },
    { name: 'job[1]', label: 'A' },
    { name: 'job[2]', label: 'B' },
    { name: 'left', label: 'motor' },
    { name: 'right', label: 'motor' },
    { name: 'impostor', label: 'main' },
    { name: 'main', label: null },
  ]);
  expect(labels).toEqual(['A[0]', 'A[1]', 'B', 'left', 'right', 'impostor', 'main']);
});
