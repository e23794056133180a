import { expect, test } from 'vitest';
import { why } from '../../analysis/why';
import { built, caseFile, outcomeOf, startRun, stepUntil } from '../../testing/programs';

const FILES = import.meta.glob<string>('./programs/*', { query: '?raw', import: 'default', eager: true });

// Each `.log` is what the program printed on Linux, built with the published crates and `platform-std`.
test.each(['executor-a-thread', 'join', 'run-until'])('%s prints what it does on a real std', (name) => {
  const { log, machine } = outcomeOf(built(FILES[`./programs/${name}.rs`]));
  expect(log).toEqual(FILES[`./programs/${name}.log`].trimEnd().split('\n'));
  expect(machine.halt).toEqual({ kind: 'exit', code: 0 });
  expect(machine.settings.platform).toBe('std');
});

test("a task whose poll another thread has preempted is still in its executor's hands", () => {
  const run = startRun(built(FILES['./programs/executor-a-thread.rs']));
  stepUntil(run, (event) => event.kind === 'log' && event.text === 'sent 2');
  const view = run.view();
  const consumer = view.tasks.find(({ name }) => name === 'consumer')!;
  expect(why(view, consumer)).toEqual({ kind: 'threadAway' });
  expect(view.executors[consumer.executor]).toMatchObject({ status: 'preempted', current: consumer.id });
});

test('a program without threads has no kernel', () => {
  expect(outcomeOf(built(caseFile('three-wakes.rs'), { platform: 'std' })).machine.kernel).toBeNull();
});

// embassy-sync's `in_thread_mode`, with its feature `std`, asks whether the thread is named "main".
test('a thread-mode mutex can be locked only by the main thread', () => {
  const { log, machine } = outcomeOf(
    built(`use embassy_sync::blocking_mutex::ThreadModeMutex;
      static M: ThreadModeMutex<u8> = ThreadModeMutex::new(1);
      fn main() {
        let other = std::thread::spawn(|| M.lock(|_| println!("other")));
        M.lock(|_| println!("main"));
        other.join().unwrap();
      }`),
  );
  expect(log).toEqual(['main']);
  expect(machine.halt).toMatchObject({ kind: 'panic', message: expect.stringContaining('thread mode') });
});
