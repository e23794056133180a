import { defineText } from '../../kit/text/text';

export const text = defineText('builder', {
  open: { en: 'Add or move a task', zh: '添加或移动任务' },
  help: {
    en: 'Both write ordinary Rust into the program. Undo takes it back.',
    zh: '两者都会把普通的 Rust 代码写进程序，可以撤销。',
  },
  addTitle: { en: 'Add a task', zh: '添加任务' },
  kind: { en: 'Kind of task', zh: '任务类型' },
  periodic: { en: 'Periodic', zh: '周期' },
  busy: { en: 'Busy', zh: '忙碌' },
  yielding: { en: 'Yielding', zh: '让出' },
  interruptDriven: { en: 'On interrupt', zh: '中断驱动' },
  periodicHelp: {
    en: 'Waits for a `Ticker`, and logs each tick.',
    zh: '等待 `Ticker`，每次触发都写一行日志。',
  },
  busyHelp: {
    en: 'Holds the CPU with `block_for`, then rests for 1 ms.',
    zh: '用 `block_for` 占住 CPU，然后休息 1 ms。',
  },
  yieldingHelp: { en: 'Works a little, then calls `yield_now`.', zh: '工作一小会儿，然后调用 `yield_now`。' },
  interruptDrivenHelp: {
    en: 'Waits for a `Signal` from a new handler. Fire its interrupt in the NVIC.',
    zh: '等待新的中断处理函数发来的 `Signal`。可在 NVIC 里触发这个中断。',
  },
  name: { en: 'Name', zh: '名字' },
  period: { en: 'Period, in ms', zh: '周期（ms）' },
  work: { en: 'Work, in ms', zh: '工作时长（ms）' },
  runsOn: { en: 'Runs on', zh: '运行于' },
  add: { en: 'Add', zh: '添加' },

  moveTitle: { en: 'Move a task', zh: '移动任务' },
  task: { en: 'Task', zh: '任务' },
  moveTo: { en: 'To', zh: '移到' },
  move: { en: 'Move', zh: '移动' },

  thread: { en: 'thread mode', zh: '线程模式' },
  existing: { en: 'the executor on {{irq}} · P{{level}}', zh: '{{irq}} 上的执行器 · P{{level}}' },
  newGroup: { en: 'A lower number is more urgent', zh: '数字越小越紧急' },
  new: { en: 'a new InterruptExecutor · P{{level}}', zh: '新的 InterruptExecutor · P{{level}}' },
  unchanged: { en: 'Nothing was changed.', zh: '程序没有任何改动。' },
});
