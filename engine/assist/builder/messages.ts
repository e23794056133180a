import { defineMessages, type Message } from '../../base/message';

export const messages = defineMessages({
  hasErrors: {
    en: 'The program has errors. Fix those first.',
    zh: '程序里有错误，请先修正。',
  },
  noMain: {
    en: 'The program needs exactly one `#[embassy_executor::main]` or `#[entry]` function, outside any module.',
    zh: '程序需要在所有模块之外恰好有一个 `#[embassy_executor::main]` 或 `#[entry]` 函数。',
  },
  noThreadExecutor: {
    en: '`main` does not end in `executor.run(|spawner| ...)`, so there is no spawner for thread mode.',
    zh: '`main` 没有以 `executor.run(|spawner| ...)` 结束，所以没有线程模式的 spawner。',
  },
  startNotFound: {
    en: 'The executor on {{irq}} is not started by a statement of `main` itself, so it is not clear when it can be used.',
    zh: '{{irq}} 上的执行器不是直接由 `main` 中的一条语句启动的，无法确定何时可以使用它。',
  },
  noSpareInterrupt: {
    en: 'The program already names all the interrupts that this form chooses from: {{names}}.',
    zh: '此表单可选用的中断都已被程序占用：{{names}}。',
  },
  badName: {
    en: '`{{name}}` cannot name a task. Use lower-case letters, digits and `_`, and no keyword.',
    zh: '`{{name}}` 不能用作任务名。请使用小写字母、数字和 `_`，且不能是关键字。',
  },
  nameTaken: {
    en: 'The program already uses the name `{{name}}`.',
    zh: '程序中已经用到了 `{{name}}` 这个名字。',
  },
  badMillis: {
    en: 'The time must be a whole number of milliseconds, from 1 to {{most}}.',
    zh: '时间必须是 1 到 {{most}} 之间的整数毫秒。',
  },
  neverSpawned: {
    en: 'Nothing spawns `{{task}}`, so there is no spawn to change.',
    zh: '没有任何地方 spawn `{{task}}`，因此没有可修改的 spawn。',
  },
  spawnedApart: {
    en: 'The token that `{{task}}` gives on line {{line}} does not go straight to a `.spawn(...)`. Move it by hand.',
    zh: '第 {{line}} 行 `{{task}}` 返回的 token 没有直接交给 `.spawn(...)`，请手动移动。',
  },
  spawnOutOfReach: {
    en: 'The spawn on line {{line}} cannot reach that executor, and moving it could change what the program does. Move it by hand.',
    zh: '第 {{line}} 行的 spawn 拿不到那个执行器，而挪动它可能改变程序的行为，请手动移动。',
  },
  alreadyThere: {
    en: '`{{task}}` is spawned there already.',
    zh: '`{{task}}` 本来就是在那里 spawn 的。',
  },
  wouldNotBuild: {
    en: 'With this change the program would not build:',
    zh: '这样修改后程序将无法构建：',
  },
});

/** Thrown where an edit cannot be made safely. */
export class Declined extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}
