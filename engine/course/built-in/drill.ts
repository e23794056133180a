import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Lesson } from '../format/lesson';
import { readLesson } from '../format/read';

export const MAX_SEED = 999_999_999;

const MOST_POLLS = 8;
const YIELD = 'yield_now().await;';
const [SIGNAL, WAIT] = ['GO.signal(());', 'GO.wait().await;'];

/** What a program needs above its tasks, if it has the word. */
const PREAMBLE = [
  ['Spawner', 'use embassy_executor::Spawner;'],
  ['yield_now', 'use embassy_futures::yield_now;'],
  [
    'GO',
    'use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;\nuse embassy_sync::signal::Signal;',
  ],
  ['Timer', 'use embassy_time::Timer;'],
  ['', 'use {defmt_rtt as _, panic_probe as _};'],
  ['GO', '\nstatic GO: Signal<CriticalSectionRawMutex, ()> = Signal::new();'],
];

/** A lesson of one page that asks for an order of polls. The same seed always gives the same one. */
export function drillLesson(seed: number): Lesson {
  const { source, polls } = drillProgram(seed);
  const text = `~~~lesson
format: 2
id: drill
languages: en, zh
~~~

# Drill

## Which order?

~~~page
show: code, states, queue${source.includes('Timer') ? ', timers' : ''}
set: tickHz = 1000
at: poll main
predict: order poll ${polls}
~~~

~~~rust program
${source}~~~

\`main\` is about to spawn the tasks. Give the next ${polls} [polls](#poll).

### Hint

A spawn or a [wake](#wake) pushes on a stack. The executor takes the whole stack as a [batch](#batch), and polls it from the top.

### Hint

Of timers that expire together, the one that was set first is polled first. Waiting on a [Signal](#signal) that is already set does not end the poll.

# 练习

## 什么顺序？

\`main\` 马上要 spawn 这些任务。请排出接下来的 ${polls} 次 [poll](#poll)。

### 提示

spawn 和[唤醒](#wake)都是压栈。执行器把整个栈作为一个[批次](#batch)取走，再从栈顶开始 poll。

### 提示

同时到期的定时器，先登记的先被 poll。如果 [Signal](#signal) 里已经有值，等待它不会让这次 poll 结束。
`;
  return readLesson(text).lesson!;
}

function drillProgram(seed: number): { source: string; polls: number } {
  const random = xoroshiro128plus(seed);
  // Seeds that are close give close numbers at first.
  random.jump();
  const below = (limit: number): number => uniformInt(random, 0, limit - 1);
  const shuffled = <Item>(items: Item[]): Item[] => {
    const left = [...items];
    return items.map(() => left.splice(below(left.length), 1)[0]);
  };

  const kind = below(3);
  const waits =
    kind === 0 ? [YIELD] : [YIELD, ...[10, 10, 20].map((ms) => `Timer::after_millis(${ms}).await;`)];
  const tasks = ['a', 'b', 'c'].map((name) => ({
    name,
    body: Array.from({ length: 1 + below(2) }, () => waits[below(waits.length)]),
  }));
  // Each of these awaits ends a poll. A wait on the Signal may not.
  const polls = tasks.reduce((sum, { body }) => sum + body.length + 1, 0);
  if (kind === 2) {
    const [sender, receiver] = shuffled(tasks);
    sender.body.splice(below(sender.body.length + 1), 0, SIGNAL);
    receiver.body.splice(below(receiver.body.length + 1), 0, WAIT);
  }

  const block = (lines: string[]): string => `{\n${lines.map((line) => `    ${line}\n`).join('')}}\n`;
  const spawns = shuffled(tasks).map(({ name }) => `spawner.spawn(${name}().unwrap());`);
  const items = [
    ...tasks.map(({ name, body }) => `#[embassy_executor::task]\nasync fn ${name}() ${block(body)}`),
    `#[embassy_executor::main]\nasync fn main(spawner: Spawner) ${block(spawns)}`,
  ].join('\n');
  const preamble = PREAMBLE.filter(([word]) => items.includes(word)).map(([, lines]) => `${lines}\n`);
  return {
    source: `#![no_std]\n#![no_main]\n\n${preamble.join('')}\n${items}`,
    polls: Math.min(polls, MOST_POLLS),
  };
}
