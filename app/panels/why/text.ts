import { defineText } from '../../kit/text/text';

export const text = defineText('why', {
  button: { en: 'Why this poll?', zh: '为何 poll？' },
  help: {
    en: 'Follow the poll at the playhead back to its cause',
    zh: '从当前位置的这次 poll 回溯到它的起因',
  },
  title: { en: 'What led to poll {{count}} of {{task}}', zh: '{{task}} 的第 {{count}} 次 poll 是怎么来的' },
  earlier: { en: 'Before that: poll {{count}} of {{task}}', zh: '再往前：{{task}} 的第 {{count}} 次 poll' },
  close: { en: 'Close', zh: '关闭' },

  irqPend: { en: '{{irq}} becomes pending', zh: '{{irq}} 挂起' },
  irqEnter: { en: '{{irq}} is entered', zh: '进入 {{irq}}' },
  timerExpired: { en: 'Its timer is found expired', zh: '发现它的定时器已到期' },
  wakeByTimer: { en: 'Woken by the timer queue', zh: '被定时器队列唤醒' },
  wake: { en: 'Woken by {{by}}', zh: '被 {{by}} 唤醒' },
  spawn: { en: 'Spawned', zh: '被 spawn' },
  push: { en: 'Pushed on the empty run queue', zh: '压入空的运行队列' },
  pushBehind: { en: 'Pushed on top: no pender call', zh: '压在别的任务之上，不调用 pender' },
  pend: { en: 'The pender is called', zh: '调用 pender' },
  takeAll: { en: '`take_all` takes it', zh: '被 `take_all` 取走' },
  dequeue: { en: 'Dequeued and polled', zh: '出队并被 poll' },

  late: { en: 'It resumes {{time}} late. In cycles:', zh: '它晚了 {{time}} 才继续运行。按周期计：' },
  early: { en: 'It resumes {{time}} early. In cycles:', zh: '它提前了 {{time}} 继续运行。按周期计：' },
  total: { en: 'In all', zh: '合计' },
  rounding: { en: 'Tick rounding', zh: 'Tick 取整' },
  roundingHelp: {
    en: 'From the time given to Timer::after to the tick that stands for it. It counts from the last tick, so this can be negative.',
    zh: '从传给 Timer::after 的时间，到代表它的那个 tick。计时从上一个 tick 算起，所以可能是负数。',
  },
  masking: { en: 'Masking', zh: '中断屏蔽' },
  maskingHelp: {
    en: 'A critical section or BASEPRI held off a pending interrupt',
    zh: '临界区或 BASEPRI 挡住了挂起的中断',
  },
  preemption: { en: 'Preemption', zh: '抢占' },
  preemptionHelp: { en: 'Code of another context had the CPU', zh: 'CPU 在运行另一个上下文的代码' },
  queueing: { en: 'Queueing', zh: '排队' },
  queueingHelp: { en: 'Other polls of its executor had the CPU', zh: 'CPU 在运行同一执行器上的其他 poll' },
  overhead: { en: 'The wake itself', zh: '唤醒本身' },
  overheadHelp: {
    en: 'The interrupt, the timer queue, the executor, and resuming the future',
    zh: '中断、定时器队列、执行器，以及恢复 future 的开销',
  },
});
