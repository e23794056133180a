import { defineText } from '../../kit/text/text';

export const text = defineText('traces', {
  leave: { en: 'Back to your program', zh: '返回你的程序' },
  pasted: { en: 'Pasted trace', zh: '粘贴的 trace' },
  reading: { en: 'Reading the trace', zh: '正在读取 trace' },
  cannotOpen: { en: '{{name}} cannot be opened. {{problem}}', zh: '无法打开 {{name}}。{{problem}}' },
  core: { en: 'Core', zh: '核心' },
  coreNumber: { en: 'Core {{core}}', zh: '核心 {{core}}' },

  title: { en: 'Trace from a board', zh: '来自开发板的 trace' },
  extent: {
    en: '{{hooks}} hook calls over {{length}}, from {{origin}} on the board’s clock.',
    zh: '共 {{hooks}} 次钩子调用，历时 {{length}}，起点是开发板时钟的 {{origin}}。',
  },
  untimed: {
    en: '{{hooks}} hook calls, none with a timestamp, so only their order is shown. For times, turn on embassy-time’s `defmt-timestamp-uptime-us` feature and record again.',
    zh: '共 {{hooks}} 次钩子调用，都没有时间戳，因此只显示先后顺序。若要看到时间，请启用 embassy-time 的 `defmt-timestamp-uptime-us` feature 后重新记录。',
  },
  unstamped: {
    en: 'Hook calls with no timestamp, which get the time before them: {{count}}.',
    zh: '有 {{count}} 次钩子调用没有时间戳，沿用了前一次的时间。',
  },
  coarse: {
    en: 'Timestamps that are read as whole seconds: {{count}}. Within a second, only the order is known.',
    zh: '有 {{count}} 个时间戳按整秒读取。同一秒之内只知道先后顺序。',
  },
  unknown: {
    en: 'A trace does not show who woke a task, timers, interrupts, sleep or source lines.',
    zh: 'trace 中看不到是谁唤醒了任务，也看不到定时器、中断、休眠和源码行。',
  },
  inferred: {
    en: 'Queue order, batches and preemption are inferred from the order of the lines. So is the state of a task with a `?`.',
    zh: '队列顺序、批次和抢占关系是根据各行的先后推断的；带 `?` 的任务，其状态也是推断的。',
  },
  midRun: {
    en: 'Tasks that were spawned before the log starts: {{count}}.',
    zh: '有 {{count}} 个任务在日志开始之前就已被 spawn。',
  },
  missing: { en: 'Hook calls that the log lacks: {{count}}.', zh: '日志中缺少 {{count}} 次钩子调用。' },
  damaged: { en: 'Damaged lines that are left out: {{count}}.', zh: '已略过 {{count}} 行不完整的记录。' },
  restarts: {
    en: 'Times that the board’s clock started again: {{count}}.',
    zh: '开发板的时钟重新开始了 {{count}} 次。',
  },
  name: { en: 'name', zh: '名称' },
  address: { en: 'address', zh: '地址' },
  executor: { en: 'executor {{name}}', zh: '执行器 {{name}}' },

  start: { en: 'The trace starts here.', zh: 'trace 从这里开始。' },
  logged: { en: '{{what}} (Line {{line}}.)', zh: '{{what}}（第 {{line}} 行）' },
  beforeStart: {
    en: 'Inferred, from before the log starts: {{what}}',
    zh: '推断（发生在日志开始之前）：{{what}}',
  },
  inferredBatch: {
    en: 'Inferred from the polls that follow: {{what}}',
    zh: '根据随后的 poll 推断：{{what}}',
  },
  inferredHook: {
    en: 'Inferred, as the log has no line for it before line {{line}}: {{what}}',
    zh: '推断（第 {{line}} 行之前缺少相应记录）：{{what}}',
  },
  log: { en: 'The log has a line that is not a hook’s.', zh: '日志中有一行与钩子无关的内容。' },
  poll_start: { en: 'Executor {{executor}} starts a pass.', zh: '执行器 {{executor}} 开始新的一轮。' },
  executor_idle: {
    en: 'Executor {{executor}} has finished its pass.',
    zh: '执行器 {{executor}} 结束了这一轮。',
  },
  task_new: {
    en: '{{task}} is spawned on executor {{executor}}.',
    zh: '{{task}} 被 spawn 到执行器 {{executor}} 上。',
  },
  task_end: { en: '{{task}} returns `Ready`, and has ended.', zh: '{{task}} 返回 `Ready`，就此结束。' },
  take_all: {
    en: 'Executor {{executor}} takes {{batch}} as its batch.',
    zh: '执行器 {{executor}} 取走 {{batch}} 作为本批。',
  },
  push: {
    en: '{{task}} joins the run queue of {{executor}}.',
    zh: '{{task}} 进入 {{executor}} 的运行队列。',
  },
  wake: {
    en: '{{task}} is woken, and joins the run queue of {{executor}}.',
    zh: '{{task}} 被唤醒，进入 {{executor}} 的运行队列。',
  },
  wakeInPoll: {
    en: '{{task}} is woken during its own poll, and joins the run queue of {{executor}}.',
    zh: '{{task}} 在自己的 poll 期间被唤醒，进入 {{executor}} 的运行队列。',
  },
  wakeEnded: {
    en: '{{task}} has ended, yet it is woken and joins the run queue of {{executor}}.',
    zh: '{{task}} 已经结束，却仍被唤醒，进入 {{executor}} 的运行队列。',
  },
  poll: { en: 'Executor {{executor}} polls {{task}}.', zh: '执行器 {{executor}} 开始 poll {{task}}。' },
  pollAbove: {
    en: 'Executor {{executor}} polls {{task}} before the poll of {{frozen}} has ended.',
    zh: '{{frozen}} 的 poll 尚未结束，执行器 {{executor}} 就开始 poll {{task}}。',
  },
  pollEnded: {
    en: 'Executor {{executor}} dequeues {{task}}, which has ended and has nothing to run.',
    zh: '执行器 {{executor}} 让 {{task}} 出队；它已经结束，没有代码可运行。',
  },
  pollOver: { en: 'The poll of {{task}} is over.', zh: '{{task}} 的这次 poll 结束。' },
  pending: { en: '{{task}} returns `Pending`, and waits.', zh: '{{task}} 返回 `Pending`，开始等待。' },
  pendingQueued: {
    en: '{{task}} returns `Pending`, and is in the run queue already.',
    zh: '{{task}} 返回 `Pending`，而它已经在运行队列里了。',
  },
});
