// The reference firmware lacks these crates, so the expected results follow embassy's source.
import { expect, test } from 'vitest';
import { built, outcomeOf } from '../../testing/programs';

function run(body) {
  return outcomeOf(
    built(`
      use core::{future::poll_fn, pin::Pin};
      use embassy_futures::{join::join, poll_once};
      use embassy_sync::{blocking_mutex::raw::NoopRawMutex as M, *};
      use embassy_time::{Duration, Instant, Ticker};
      use futures_core::Stream;
      use futures_sink::Sink;
      async fn next<S: Stream + Unpin>(stream: &mut S) -> Option<S::Item> {
        poll_fn(|cx| Pin::new(&mut *stream).poll_next(cx)).await
      }
      async fn feed<S: Sink<u8> + Unpin>(sink: &mut S, item: u8) {
        let _ = poll_fn(|cx| Pin::new(&mut *sink).poll_ready(cx)).await;
        let _ = Pin::new(sink).start_send(item);
      }
      #[embassy_executor::main]
      async fn main(_spawner: embassy_executor::Spawner) { ${body} }`),
  );
}

test('a channel’s ends are a Sink and a Stream', () => {
  const { log } = run(`let channel = channel::Channel::<M, u8, 1>::new();
    let (mut sender, mut receiver) = (channel.sender(), channel.receiver());
    feed(&mut sender, 1).await;
    println!("{:?} {:?}", join(feed(&mut sender, 2), next(&mut receiver)).await.1, next(&mut receiver).await);`);
  expect(log).toEqual(['Some(1) Some(2)']);
});

test('a publisher’s Sink holds one message back, and a subscriber’s Stream passes over lost ones', () => {
  const { log } = run(`let bus = pubsub::PubSubChannel::<M, u8, 1, 1, 1>::new();
    let (publisher, mut subscriber) = (bus.publisher().unwrap(), bus.subscriber().unwrap());
    let mut sink = publisher.sink();
    feed(&mut sink, 1).await; println!("{}", bus.len());
    feed(&mut sink, 2).await; println!("{}", bus.len());
    publisher.publish_immediate(3); println!("{:?}", next(&mut subscriber).await);`);
  expect(log).toEqual(['0', '1', 'Some(3)']);
});

test('a Ticker is a Stream', () => {
  const { log } = run(`let mut ticker = Ticker::every(Duration::from_millis(5));
    for _ in 0..2 { next(&mut ticker).await; println!("{}", Instant::now().as_millis()); }`);
  expect(log).toEqual(['5', '10']);
});

test('a PriorityChannel with room is ready to send, as it is since the fix after 0.8.0', () => {
  const { log } =
    run(`let channel = priority_channel::PriorityChannel::<M, u8, priority_channel::Max, 1>::new();
    let has_room = || poll_once(poll_fn(|cx| channel.poll_ready_to_send(cx))).is_ready();
    println!("{}", has_room()); channel.send(1).await; println!("{}", has_room());`);
  expect(log).toEqual(['true', 'false']);
});

test('the mock time driver is refused where it is used', () => {
  expect(run('embassy_time::MockDriver::get();').machine.halt).toMatchObject({
    kind: 'unsupported',
    line: 16,
  });
});
