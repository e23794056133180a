import { defineText } from '../../kit/text/text';

export const text = defineText('task', {
  title: { en: 'Selected task', zh: '选中的任务' },
  choose: {
    en: 'Click a task to see who will wake it, or to wake it yourself.',
    zh: '点击一个任务，查看谁会唤醒它，或者亲手唤醒它。',
  },
  inside: { en: 'Inside', zh: '内部' },
  insideHelp: { en: 'Its futures, variables and memory', zh: '它的 future、变量和内存' },
  wake: { en: 'Wake', zh: '唤醒' },
  wakeHelp: {
    en: 'Call its waker now, as an interrupt would (W)',
    zh: '像中断那样，立刻调用它的 waker（W）',
  },
  spawn: { en: 'Spawn again', zh: '再次 spawn' },
  spawnHelp: {
    en: 'Spawn it with its last arguments, in its pool’s first free slot',
    zh: '用上一次的参数再次 spawn，占用任务池中第一个空闲槽位',
  },
  cannotSpawn: {
    en: 'Its arguments were moved into it, so they cannot be used again',
    zh: '它的参数已被移动，无法再次使用',
  },

  both: { en: '{{first}} {{second}}', zh: '{{first}}{{second}}' },
  and: { en: '{{first}} and {{second}}', zh: '{{first}}和{{second}}' },
  atLine: { en: ' at line {{line}}', zh: '在第 {{line}} 行' },
  atCall: { en: ' at line {{line}}, in `{{call}}`', zh: '在第 {{line}} 行的 `{{call}}` 中' },
  behind: {
    en: '{{task}} is queued{{place}}, behind {{ahead}}.',
    zh: '{{task}} {{place}}排队，前面还有 {{ahead}}。',
  },
  running: { en: '{{task}} is running{{place}}.', zh: '{{task}} 正{{place}}运行。' },
  runningQueued: {
    en: '{{task}} is running{{place}}, and has been woken, so it will be polled again.',
    zh: '{{task}} 正{{place}}运行，同时已被唤醒，所以还会再被 poll 一次。',
  },
  runningEarly: {
    en: '{{task}} is running{{place}}, and is still queued from its spawn, so it will be polled again.',
    zh: '{{task}} 正{{place}}运行，同时仍因 spawn 而排着队，所以还会再被 poll 一次。',
  },
  frozen: {
    en: '{{task}} is frozen{{place}}, preempted by {{by}}.',
    zh: '{{task}} {{place}}被{{by}}抢占，暂时冻结。',
  },
  waiting: { en: '{{task}} is waiting{{place}}.', zh: '{{task}} {{place}}等待。' },
  ending: {
    en: '{{task}} has returned `Ready`, and its future is being dropped.',
    zh: '{{task}} 已返回 `Ready`，它的 future 正在被 drop。',
  },
  stale: {
    en: '{{task}} has ended but is queued, so its slot is `Busy` until `poll_exited` has run.',
    zh: '{{task}} 已结束却仍在排队，`poll_exited` 运行之前，它的槽位一直是 `Busy`。',
  },
  heldBy: { en: 'Its waker is held by {{holders}}.', zh: '它的 waker 由{{holders}}持有。' },
  heldByNobody: {
    en: 'Nobody holds its waker, so nothing will wake it.',
    zh: '没有人持有它的 waker，所以不会有人唤醒它。',
  },
  timerHolder: { en: 'the timer queue, until {{time}}', zh: '定时器队列（{{time}} 到期）' },
  stoppedTimerHolder: {
    en: 'the timer queue, but {{time}} never comes: the HAL’s `init` has not started the time driver',
    zh: '定时器队列，但 {{time}} 永远不会到来：HAL 的 `init` 还没有启动时间驱动',
  },
  valueHolder: { en: '`{{name}}` ({{type}})', zh: ' `{{name}}`（{{type}}）' },
  neverSpawned: {
    en: '{{task}} is a free slot that has not been spawned yet.',
    zh: '{{task}} 是一个还没被 spawn 过的空闲槽位。',
  },
  claimed: {
    en: '{{task}} has claimed its slot, and its token has not reached `spawn` yet.',
    zh: '{{task}} 已占用槽位，但它的 token 还没有交给 `spawn`。',
  },
  beingQueued: {
    en: '{{task}} has `RUN_QUEUED` set, and is about to be pushed onto its run queue.',
    zh: '{{task}} 的 `RUN_QUEUED` 已置位，即将被压入运行队列。',
  },
  next: {
    en: '{{task}} is queued{{place}}, and its executor polls it next.',
    zh: '{{task}} {{place}}排队，它的执行器下一个就 poll 它。',
  },
  overslept: {
    en: '{{task}} is queued{{place}}, but its executor is asleep.',
    zh: '{{task}} {{place}}排队，但它的执行器睡着了。',
  },
  executorPreempted: {
    en: '{{task}} is queued{{place}}, but its executor is preempted by {{by}}.',
    zh: '{{task}} {{place}}排队，但它的执行器被{{by}}抢占了。',
  },
  outranked: {
    en: '{{task}} is queued{{place}}, but its executor’s interrupt must wait for {{by}}.',
    zh: '{{task}} {{place}}排队，但它的执行器所用的中断要等{{by}}结束。',
  },
  heldOff: {
    en: '{{task}} is queued{{place}}, but its executor’s interrupt is masked or disabled.',
    zh: '{{task}} {{place}}排队，但它的执行器所用的中断被屏蔽或未使能。',
  },
  threadAway: {
    en: '{{task}} has work to do, but its executor’s thread does not have the CPU.',
    zh: '{{task}} 有事要做，但它的执行器所在的线程此刻没有得到 CPU。',
  },
  executorNotRunning: {
    en: '{{task}} is queued, but its executor has not started to run yet.',
    zh: '{{task}} 正在排队，但它的执行器还没有开始运行。',
  },
  finished: { en: '{{task}} has ended, and its slot is free.', zh: '{{task}} 已结束，槽位空闲。' },
});
