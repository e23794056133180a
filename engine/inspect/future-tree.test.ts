import { expect, test } from 'vitest';
import { built, startRun } from '../testing/programs';
import { futureTreeOf } from '../runtime/reader';

function outline({ name, progress, line, deadline, waitsOn, variables, children }, indent = '') {
  const facts = [name, progress !== 'waiting' && progress, line && `@${line}`, deadline, waitsOn];
  const held = variables
    .filter((one) => one.name !== '_spawner')
    .map((one) => `${one.name}=${one.value ?? one.type}`);
  return [
    indent + [...facts, ...held].filter(Boolean).join(' '),
    ...children.flatMap((child) => outline(child, `${indent}  `)),
  ];
}

/** The body of `main` starts on line 5. */
function treeAt(ms, body, items = '') {
  const run = startRun(
    built(`use embassy_futures::{join::*, select::*}; use embassy_time::*;
      use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex as Raw, signal::Signal};
      #[embassy_executor::main]
      async fn main(_spawner: embassy_executor::Spawner) {
        ${body}
      }
      static GO: Signal<Raw, ()> = Signal::new();
      async fn nap(ms: u64) -> u8 { Timer::after_millis(ms).await; 7 }
      ${items}`),
  );
  run.seekCycle(ms * 4000);
  const tree = futureTreeOf(run.machine, 0);
  return tree && outline(tree);
}

test('a finished branch of a join leaves its output', () => {
  expect(
    treeAt(15, 'let (n, unused) = (3, 4); select(join(nap(10), nap(20)), GO.wait()).await; _ = n + 1;'),
  ).toEqual([
    'async fn main @5 n=3',
    '  Select',
    '    Join',
    '      async fn nap done output=7',
    '      async fn nap @8 ms=20',
    '        Timer 20',
    '    Signal::wait GO',
  ]);
});

test('a pinned future is followed, and a timeout polls it before its timer', () => {
  const body = `let limit = Duration::from_millis(30); let mut ticker = Ticker::every(limit * 2);
    let _ = with_timeout(limit, core::pin::pin!(ticker.next())).await; Timer::after(limit).await;`;
  const [root, ...rest] = treeAt(5, body);
  expect(root).toContain('@6 limit=Duration { ticks: 30 }');
  expect(rest).toEqual(['  TimeoutFuture', '    Ticker::next 60', '    Timer 30']);
});

test('a hand-written future shows its fields, and what has been moved is gone', () => {
  const items = `struct Token; impl Drop for Token { fn drop(&mut self) {} }
    struct Never { polls: u8 }
    impl Future for Never {
      type Output = ();
      fn poll(mut self: core::pin::Pin<&mut Self>, _: &mut core::task::Context<'_>) -> core::task::Poll<()> {
        self.polls += 1;
        core::task::Poll::Pending
      }
    }`;
  expect(
    treeAt(5, 'let (kept, gone) = (Token, Token); drop(gone); Never { polls: 0 }.await;', items),
  ).toEqual(['async fn main @5 kept=Token', '  Never polls=1']);
});

test('a huge array of futures is cut short', () => {
  const tree = treeAt(
    900,
    'join_array(core::array::from_fn::<_, 300, _>(|_| core::future::pending::<()>())).await;',
  );
  expect(tree).toHaveLength(200);
});

test('a task has no tree before its spawn, during a poll or after its end', () => {
  const body = 'block_for(Duration::from_millis(10));';
  expect([0, 5, 20].map((ms) => treeAt(ms, body))).toEqual([null, null, null]);
});
