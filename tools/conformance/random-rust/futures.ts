/** The sizes of async functions of the kind that firmware has: loops around timers, channels, locks and helpers. */
import { Dice } from '../random/dice';
import type { Family } from './family';
import { EMBASSY_PRELUDE } from './library';
import { block, indent } from './text';

interface Variable {
  name: string;
  type: string;
}

/** Types that are `Copy` and can be logged, each with a value. */
const VALUES: Record<string, string> = {
  u8: '3',
  u16: '500',
  u32: '1',
  i32: '-4',
  u64: '9',
  usize: '0',
  bool: 'true',
  f32: '0.5',
  "&'static str": '"sensor"',
  '(u8, u32)': '(1, 2)',
  'Option<u16>': 'None',
  '[u8; 6]': '[0; 6]',
  '[u16; 16]': '[0; 16]',
  Duration: 'Duration::from_millis(5)',
  Instant: 'Instant::now()',
  Reading: 'Reading { at: 0, level: 1, is_valid: true }',
  Command: 'Command::Set(1, 2)',
};
const MESSAGES = ['u8', 'u32', 'u64', 'bool', 'Reading', 'Command'];

/** Handles, and statements that use one as `$`. `MESSAGE` stands for a value of the case's message type. */
const HANDLES: { make: string; uses: string[] }[] = [
  { make: 'Ticker::every(Duration::from_millis(10))', uses: ['$.next().await;', '$.reset();', 'select($.next(), SIGNAL.wait()).await;'] },
  { make: 'CHANNEL.sender()', uses: ['$.send(MESSAGE).await;', 'let _ = $.try_send(MESSAGE);'] },
  { make: 'CHANNEL.receiver()', uses: ['defmt::info!("{}", $.receive().await);', 'let _ = $.try_receive();'] },
  { make: 'WATCH.receiver().unwrap()', uses: ['$.changed().await;', 'defmt::info!("{}", $.get().await);'] },
  { make: 'TOPIC.subscriber().unwrap()', uses: ['$.next_message_pure().await;', '$.next_message().await;'] },
  { make: 'TOPIC.publisher().unwrap()', uses: ['$.publish(MESSAGE).await;', '$.publish_immediate(MESSAGE);'] },
  { make: 'MUTEX.lock().await', uses: ['*$ = MESSAGE;', 'defmt::info!("{}", *$);'] },
  { make: 'PERMITS.acquire(1).await.unwrap()', uses: [] },
  { make: '[0u8; 32]', uses: ['PIPE.read(&mut $).await;', 'PIPE.write_all(&$[..4]).await;', '$[0] = 1;', 'let _ = fill(&mut $).await;'] },
  { make: 'heapless::Vec::<u16, 8>::new()', uses: ['$.push(1).ok();', 'defmt::info!("{}", $.len());', 'for each in &$ { Timer::after_millis(*each as u64).await; }'] },
  { make: 'heapless::String::<20>::new()', uses: ['$.clear();', 'PIPE.write($.as_bytes()).await;'] },
  { make: 'Led(2)', uses: ['$.toggle();', '$.blink(3).await;'] },
  { make: 'Cell::new(0u32)', uses: ['$.set(1);', 'join(async { $.set(2); yield_now().await }, async { $.get() }).await;'] },
  { make: 'signal::Signal::<NoopRawMutex, u8>::new()', uses: ['$.signal(1);', 'join($.wait(), async { $.signal(2) }).await;'] },
];

class Writer {
  readonly helpers: { name: string; params: string[] }[] = [];
  private variables: Variable[] = [];
  private handles: { name: string; uses: string[] }[] = [];
  private count = 0;

  constructor(
    private readonly dice: Dice,
    private readonly message: string,
  ) {}

  private declare(type: string): string {
    this.variables.push({ name: `v${++this.count}`, type });
    return `v${this.count}`;
  }

  private value(type: string): string {
    const known = this.variables.filter((variable) => variable.type === type);
    return known.length > 0 && this.dice.chance(0.8) ? this.dice.pick(known).name : VALUES[type];
  }

  /** A future, and the type of its output if that can be named. */
  private future(depth = 1): [text: string, output?: string] {
    const { dice, message, helpers } = this;
    const inner = (): string => this.future(depth - 1)[0];
    const simple: (() => [string, string?])[] = [
      () => [`Timer::after_millis(${this.value('u64')})`],
      () => [`Timer::after(${this.value('Duration')})`],
      () => [`Timer::at(${this.value('Instant')})`],
      () => ['yield_now()'],
      () => ['SIGNAL.wait()', message],
      () => ['CHANNEL.receive()', message],
      () => [`CHANNEL.send(${this.value(message)})`],
      ...helpers.map(({ name, params }) => (): [string, string] => [`${name}(${params.map((type) => this.value(type)).join(', ')})`, 'u32']),
    ];
    if (depth === 0 || dice.chance(0.7)) return dice.pick(simple)();
    return [
      dice.pick([
        () => `${dice.pick(['select', 'join'])}(${inner()}, ${inner()})`,
        () => `${dice.pick(['select3', 'join3'])}(${inner()}, ${inner()}, ${inner()})`,
        () => `with_timeout(${this.value('Duration')}, ${inner()})`,
        () => `async ${dice.pick(['', 'move '])}${this.block(0)}`,
      ])(),
    ];
  }

  private block(depth: number, bind: () => string = () => ''): string {
    const [variables, handles] = [[...this.variables], [...this.handles]];
    const head = bind();
    // An async block that took a handle would leave none for what follows.
    if (depth === 0) this.handles = [];
    const text = block(this.dice.several(1, 3, () => null).map(() => this.statement(depth)));
    [this.variables, this.handles] = [variables, handles];
    return head + text;
  }

  private nested(depth: number): string {
    const { dice, message } = this;
    const body = (bind?: () => string): string => this.block(depth, bind);
    const test = (): string => dice.pick(['ready()', `${this.value('u32')} > limit()`, `Instant::now() < ${this.value('Instant')}`]);
    return dice.pick([
      () => body(),
      () => `if ${test()} ${body()}`,
      () => `if ${test()} ${body()} else ${body()}`,
      () => `while ${test()} ${body()}`,
      () => `loop {\n${body()}\nif ${test()} { break; }\n}`,
      () => body(() => `for ${this.declare('u32')} in 0..${dice.pick(['', '='])}limit() `),
      () => body(() => `for ${this.declare('u64')} in [10u64, 20, 30] `),
      () => body(() => `for (${this.declare('usize')}, &${this.declare('u8')}) in b"abc".iter().enumerate() `),
      () => body(() => `${dice.pick(['if', 'while'])} let Ok(${this.declare(message)}) = CHANNEL.try_receive() `),
      () => `match with_timeout(${this.value('Duration')}, CHANNEL.receive()).await ${block([body(() => `Ok(${this.declare(message)}) => `), body(() => 'Err(_) => ')])}`,
      () => `match select(SIGNAL.wait(), ${this.future(0)[0]}).await ${block([body(() => `Either::First(${this.declare(message)}) => `), body(() => 'Either::Second(_) => ')])}`,
      () => `match ${this.value('Command')} ${block([body(() => `Command::Set(${this.declare('u8')}, _) => `), body(() => `Command::Wait(${this.declare('u32')}) if ready() => `), '_ => {}'])}`,
    ])();
  }

  private statement(depth: number): string {
    const { dice, variables, handles } = this;
    if (depth > 1 && dice.chance(0.3)) return this.nested(depth - 1);
    if (handles.length > 0 && dice.chance(0.3)) {
      const { name, uses } = dice.pick(handles);
      return dice.pick([...uses, ...uses, `touch(&${name});`]).replaceAll('$', name).replace('MESSAGE', this.value(this.message));
    }
    const type = dice.pick(Object.keys(VALUES));
    const wait = (): string => {
      const [text, output] = this.future(Math.min(depth, 1));
      return output && dice.chance(0.7) ? `let mut ${this.declare(output)} = ${text}.await;` : `${text}.await;`;
    };
    const local = (): string => {
      const value = this.value(type);
      return `let mut ${this.declare(type)}: ${type} = ${value};`;
    };
    const handle = (): string => {
      const { make, uses } = dice.pick(HANDLES);
      handles.push({ name: `h${++this.count}`, uses });
      return `let mut h${this.count} = ${make};`;
    };
    const use = (): string => {
      if (variables.length === 0) return local();
      const { name, type: own } = dice.pick(variables);
      return dice.pick([`defmt::info!("{}", ${name});`, `defmt::info!("{} {}", ${name}, Instant::now().as_millis());`, `touch(&${name});`, `take::<${own}>(${name});`]);
    };
    const rare = [`*MUTEX.lock().await = ${this.value(this.message)};`, 'if ready() { return Default::default(); }', `SIGNAL.signal(${this.value(this.message)});`];
    return dice.pick([wait, wait, wait, local, local, handle, use, use, () => dice.pick(rare)])();
  }

  function(name: string, isTask: boolean): string {
    const { dice } = this;
    [this.variables, this.handles] = [[], []];
    const params = dice.several(0, 3, () => dice.pick(Object.keys(VALUES)));
    const head = `async fn ${name}(${params.map((type) => `${this.declare(type)}: ${type}`).join(', ')})${isTask ? '' : ' -> u32'}`;
    const statements = dice.several(1, 4, () => null).map(() => this.statement(3));
    const ending = !isTask ? [this.value('u32')] : dice.chance(0.7) ? [`loop ${this.block(3)}`] : [];
    this.helpers.push({ name, params });
    return `${head} ${block([...statements, ...ending])}`;
  }
}

function generate(seed: number): string {
  const dice = new Dice(seed);
  const message = dice.pick(MESSAGES);
  const writer = new Writer(dice, message);
  const functions = [...dice.several(0, 2, (index) => writer.function(`helper${index}`, false)), writer.function('task', true)];
  const args = writer.helpers.at(-1)!.params.map(() => 'unknown()');
  return indent([
    `static SIGNAL: signal::Signal<Raw, ${message}> = signal::Signal::new();`,
    `static CHANNEL: channel::Channel<Raw, ${message}, 4> = channel::Channel::new();`,
    `static MUTEX: mutex::Mutex<Raw, ${message}> = mutex::Mutex::new(${VALUES[message]});`,
    `static WATCH: watch::Watch<Raw, ${message}, 2> = watch::Watch::new();`,
    `static TOPIC: pubsub::PubSubChannel<Raw, ${message}, 2, 2, 2> = pubsub::PubSubChannel::new();`,
    ...functions,
    `pub const FACTS: [usize; 1] = [size_of_future(&|| task(${args.join(', ')}))];`,
  ]);
}

export const futures: Family = {
  judged: 'facts',
  prelude: `${EMBASSY_PRELUDE}
static PIPE: pipe::Pipe<Raw, 8> = pipe::Pipe::new();
static PERMITS: semaphore::GreedySemaphore<Raw> = semaphore::GreedySemaphore::new(2);
#[derive(Clone, Copy, defmt::Format)]
struct Reading { at: u64, level: i16, is_valid: bool }
#[derive(Clone, Copy, defmt::Format)]
enum Command { Stop, Set(u8, u16), Wait(u32) }
struct Led(u8);
impl Drop for Led { fn drop(&mut self) {} }
impl Led {
    fn toggle(&mut self) {}
    async fn blink(&mut self, times: u8) { for _ in 0..times { self.toggle(); Timer::after_millis(5).await } }
}
async fn fill(buffer: &mut [u8]) -> Result<usize, u8> {
    let count = with_timeout(Duration::from_secs(1), PIPE.read(buffer)).await.map_err(|_| 1u8)?;
    Ok(count + PIPE.read(&mut buffer[count..]).await)
}
fn ready() -> bool { true }
fn limit() -> u32 { 3 }
fn touch<T>(_: &T) {}
fn take<T>(_: T) {}`,
  generate,
  recorded: 50,
  leastShare: 0.95,
};
