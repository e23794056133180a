/** A shared static, and what tasks can do with it. In the code, `$` stands for a random value. */
export interface Primitive {
  declaration: string;
  /** Expressions that never wait, and that a handler may use too. */
  actions: string[];
  /** Futures, grouped by the waker registration that they use. */
  queues: WaitQueue[];
}

export interface WaitQueue {
  /** How many tasks may wait here without waking each other for as long as the CPU is quick enough. */
  room: number;
  futures: string[];
}

const MANY = Infinity;

export const PRIMITIVES: Primitive[] = [
  {
    declaration: 'static SIGNAL: Signal<Raw, u8> = Signal::new();',
    actions: ['SIGNAL.signal($)', 'SIGNAL.signal($)', 'SIGNAL.signal($)', 'SIGNAL.try_take()', 'SIGNAL.reset()'],
    queues: [{ room: 1, futures: ['SIGNAL.wait()'] }],
  },
  {
    declaration: 'static CHANNEL: Channel<Raw, u8, 2> = Channel::new();',
    actions: [
      'CHANNEL.try_send($).is_ok()',
      'CHANNEL.try_send($).is_ok()',
      'CHANNEL.try_receive().ok()',
      'CHANNEL.try_peek().ok()',
      'CHANNEL.clear()',
    ],
    queues: [
      { room: 1, futures: ['CHANNEL.receive()', 'CHANNEL.receive()', 'CHANNEL.ready_to_receive()'] },
      { room: 1, futures: ['CHANNEL.send($)', 'async { for n in 0..3 { CHANNEL.send(n).await } }'] },
    ],
  },
  {
    declaration: 'static MUTEX: Mutex<Raw, u8> = Mutex::new(0);',
    actions: ['MUTEX.try_lock().map(|count| *count).ok()'],
    queues: [
      {
        room: 2,
        futures: [
          'async { let mut count = MUTEX.lock().await; *count += 1; *count }',
          'async { let mut count = MUTEX.lock().await; yield_now().await; *count += 1; *count }',
          'async { let mut count = MUTEX.lock().await; Timer::after_ticks(2).await; *count += 1; *count }',
        ],
      },
    ],
  },
  {
    declaration: 'static WATCH: Watch<Raw, u8, 24> = Watch::new();',
    actions: ['WATCH.sender().send($)', 'WATCH.sender().send($)', 'WATCH.sender().clear()', 'WATCH.try_get()'],
    queues: [{ room: MANY, futures: ['watcher.changed()', 'watcher.get()', 'watcher.changed_and(|value| *value > 4)'] }],
  },
  {
    declaration: 'static TOPIC: PubSubChannel<Raw, u8, 2, 24, 24> = PubSubChannel::new();',
    actions: ['TOPIC.immediate_publisher().publish_immediate($)', 'TOPIC.immediate_publisher().try_publish($).is_ok()'],
    queues: [
      { room: MANY, futures: ['subscriber.next_message()', 'subscriber.next_message_pure()'] },
      { room: MANY, futures: ['publisher.publish($)'] },
    ],
  },
  {
    declaration: 'static GREEDY: GreedySemaphore<Raw> = GreedySemaphore::new(1);',
    actions: ['GREEDY.release(1)', 'GREEDY.try_acquire(1).map(|permit| permit.disarm())', 'GREEDY.set(2)'],
    queues: [
      {
        room: 1,
        futures: [
          'async { GREEDY.acquire(2).await.unwrap().disarm() }',
          'async { let _permit = GREEDY.acquire(1).await; Timer::after_ticks(1).await }',
        ],
      },
    ],
  },
  {
    declaration: 'static FAIR: FairSemaphore<Raw, 3> = FairSemaphore::new(2);',
    actions: ['FAIR.release(1)', 'FAIR.try_acquire(1).map(|permit| permit.disarm())'],
    queues: [
      {
        room: MANY,
        futures: [
          'async { FAIR.acquire(1).await.map(|permit| permit.disarm()).ok() }',
          'async { let permit = FAIR.acquire(2).await; Timer::after_ticks(2).await; permit.is_ok() }',
          'async { let permit = FAIR.acquire_all(1).await; yield_now().await; permit.is_ok() }',
        ],
      },
    ],
  },
  {
    declaration: 'static PIPE: Pipe<Raw, 4> = Pipe::new();',
    actions: ['PIPE.try_write(&[$, $, $]).ok()', 'PIPE.try_read(&mut [0; 2]).ok()', 'PIPE.clear()'],
    queues: [
      { room: 1, futures: ['async { let mut bytes = [0; 3]; (PIPE.read(&mut bytes).await, bytes) }'] },
      { room: 1, futures: ['PIPE.write(&[$, $, $])', 'PIPE.write_all(&[$, $, $, $, $])'] },
    ],
  },
  {
    declaration: 'static WAKER: AtomicWaker = AtomicWaker::new();',
    actions: ['WAKER.wake()', '{ WAKER.wake(); WAKER.wake() }'],
    queues: [
      {
        room: MANY,
        futures: [
          'poll_fn(|cx| Poll::Ready(WAKER.register(cx.waker())))',
          '{ let mut polls = 0; poll_fn(move |cx| { WAKER.register(cx.waker()); polls += 1; if polls > 1 { Poll::Ready(()) } else { Poll::Pending } }) }',
        ],
      },
    ],
  },
];

/** What a task declares first if its statements use the name. A statement borrows each at most once. */
export const LOCALS: Record<string, string> = {
  ticker: 'let mut ticker = Ticker::every(Duration::from_ticks(2));',
  watcher: 'let mut watcher = WATCH.receiver().unwrap();',
  subscriber: 'let mut subscriber = TOPIC.subscriber().unwrap();',
  publisher: 'let publisher = TOPIC.publisher().unwrap();',
};
