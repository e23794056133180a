import { defineText } from '../../kit/text/text';
import { cpuWordings } from './text-cpu';
import { taskWordings } from './text-tasks';

export const text = defineText('narration', {
  ...taskWordings,
  ...cpuWordings,

  threadMode: { en: 'thread mode', zh: '线程模式' },
  yourHand: { en: 'your action', zh: '你的操作' },
  handler: { en: 'the {{irq}} handler', zh: ' {{irq}} 处理函数' },
  threadExecutor: { en: 'the thread executor', zh: '线程执行器' },
  interruptExecutor: { en: 'the {{irq}} executor', zh: ' {{irq}} 执行器' },
  codeIn: { en: 'Code in {{context}}', zh: '{{context}}中的代码' },

  noRun: {
    en: 'There is nothing to run until the program’s errors are fixed.',
    zh: '修正程序中的错误之后才能运行。',
  },
  reset: {
    en: 'The chip has just been reset, and every task slot is free. Press Step.',
    zh: '芯片刚刚复位，所有任务槽位都是空闲的。请按“单步”。',
  },
  asleep: { en: 'The CPU is asleep until the next interrupt.', zh: 'CPU 正在休眠，等待下一个中断。' },
  asleepForGood: {
    en: 'The CPU is asleep, and only something from outside can wake a task.',
    zh: 'CPU 正在休眠；只有来自外部的事件才能唤醒任务。',
  },
  atLine: { en: '{{who}} is at line {{line}}.', zh: '{{who}} 运行到第 {{line}} 行。' },
  inCall: {
    en: '{{who}} is at line {{line}}, inside `{{call}}`.',
    zh: '{{who}} 运行到第 {{line}} 行，正在 `{{call}}` 内部。',
  },
  inPoll: { en: '{{task}} is being polled.', zh: '{{task}} 正在被 poll。' },
  inEmbassy: {
    en: 'The CPU is in {{context}}, running library code.',
    zh: 'CPU 处于{{context}}，正在运行库代码。',
  },
  log: { en: '{{who}} logs “{{text}}”.', zh: '{{who}} 输出日志“{{text}}”。' },
  haltLine: { en: ' at line {{line}}', zh: '在第 {{line}} 行' },
  panic: { en: 'The program panics{{place}}: {{message}}', zh: '程序{{place}}发生 panic：{{message}}' },
  fault: { en: 'The program crashes{{place}}. {{message}}', zh: '程序{{place}}崩溃。{{message}}' },
  unsupported: {
    en: 'The playground cannot follow the program{{place}}. {{message}}',
    zh: 'Playground 无法{{place}}继续模拟。{{message}}',
  },
  exit: { en: 'The program exits with status {{code}}.', zh: '程序退出，状态码为 {{code}}。' },

  breakpoint: { en: 'Breakpoint', zh: '断点' },
  searching: { en: 'No stop for a long way. Step again to go on', zh: '走了很远仍没有停点，再按单步可继续' },
  over: { en: 'End of the run', zh: '运行到此结束' },
  placeSought: { en: 'Looking for your place…', zh: '正在寻找原来的位置…' },
  placeLost: { en: 'Your place is not in this run', zh: '本次运行中找不到原来的位置' },
  high: { en: 'high', zh: '高电平' },
  low: { en: 'low', zh: '低电平' },
  programEdge: { en: 'The program drives {{pin}} {{level}}.', zh: '程序把 {{pin}} 置为{{level}}。' },
  buttonEdge: { en: 'The button takes {{pin}} {{level}}.', zh: '按键使 {{pin}} 变为{{level}}。' },
  buttonTooEarly: {
    en: 'The button on {{pin}} moves, but the program does not have that pin set up, so no interrupt comes: a later wait for an edge will not see this one.',
    zh: '{{pin}} 上的按键动了，但程序此时没有配置这个引脚，所以不会产生中断：之后才开始的边沿等待看不到这个边沿。',
  },
  buttonUnarmed: {
    en: 'The button takes {{pin}} {{level}}, but no wait has armed the pin, so no interrupt comes: the program can read the level, but the edge is lost.',
    zh: '按键使 {{pin}} 变为{{level}}，但此时没有代码在等待这个引脚，所以不会产生中断：程序仍能读到电平，但这个边沿丢失了。',
  },
  buttonOtherEdge: {
    en: 'The button takes {{pin}} {{level}}, but the pin is armed for the opposite change, so no interrupt comes.',
    zh: '按键使 {{pin}} 变为{{level}}，但这个引脚等待的是相反的变化，所以不会产生中断。',
  },
  sentByte: { en: '{{uart}} has sent the byte `{{byte}}`.', zh: '{{uart}} 发出了字节 `{{byte}}`。' },
  receivedByte: { en: '{{uart}} has received the byte `{{byte}}`.', zh: '{{uart}} 收到了字节 `{{byte}}`。' },
  lostByte: {
    en: '{{uart}} loses the byte `{{byte}}`: it had no room for it, or was not listening.',
    zh: '{{uart}} 丢失了字节 `{{byte}}`：它没有空间存放，或者当时没有在接收。',
  },
});
