import { defineText } from '../../kit/text/text';

export const text = defineText('platform', {
  title: { en: 'Main loop: {{platform}}', zh: '主循环：{{platform}}' },
  close: { en: 'Hide the main loop', zh: '隐藏主循环' },
  mainLoop: { en: 'Main loop', zh: '主循环' },
  pender: { en: 'Pender', zh: 'pender' },
  core: { en: 'Core', zh: '内核' },
  v7: { en: 'ARMv7-M (M3, M4, M7)', zh: 'ARMv7-M（M3、M4、M7）' },
  v6: { en: 'ARMv6-M (M0, M0+)', zh: 'ARMv6-M（M0、M0+）' },

  'cortex-m': {
    en: 'No test for work: the event register remembers a `SEV` that comes before `WFE`.',
    zh: '不检查有没有工作：`WFE` 之前到来的 `SEV`，事件寄存器会记住。',
  },
  'cortex-ar': {
    en: 'Cortex-M’s loop, with no `InterruptExecutor`.',
    zh: '主循环与 Cortex-M 相同，但没有 `InterruptExecutor`。',
  },
  riscv32: {
    en: 'A flag, tested with interrupts masked. A pending interrupt ends `WFI` even so.',
    zh: '在屏蔽中断的状态下检查一个标志。即使被屏蔽，挂起的中断也能结束 `WFI`。',
  },
  avr: {
    en: 'It tests the flag first. No interrupt can come between unmasking and `sleep`.',
    zh: '先检查标志再 poll。解除屏蔽与 `sleep` 之间，中断插不进来。',
  },
  std: {
    en: 'The thread waits on a condition variable, with the flag under its mutex.',
    zh: '线程在条件变量上等待，标志由配套的互斥锁保护。',
  },
  wasm: {
    en: 'Embassy has no loop here: each pend queues one microtask, which polls.',
    zh: '这里 embassy 没有自己的循环：每次调用 pender 都排入一个微任务，由它来 poll。',
  },
  spin: {
    en: 'It never sleeps, so there is nobody to tell about a wake.',
    zh: '从不休眠，所以唤醒时也无需通知谁。',
  },
  'stm32-low-power': {
    en: 'RISC-V’s kind of loop, with a choice of how deeply to sleep.',
    zh: '主循环与 RISC-V 同类，但会选择睡得多深。',
  },

  sinceReset: { en: 'Time since reset', zh: '复位以来的时间' },
  awake: { en: 'awake', zh: '未休眠' },
  asleep: { en: 'asleep', zh: '休眠' },
  stopped: { en: 'in STOP', zh: '处于 STOP' },
  wakeUps: { en: 'wake-ups', zh: '醒来次数' },
  wakeUpRate: { en: '{{total}} · {{rate}} a second', zh: '{{total}} · 每秒 {{rate}} 次' },

  noEventRegister: { en: 'Experiment: remove the event register', zh: '实验：去掉事件寄存器' },
  noMasking: { en: 'Experiment: remove the critical section', zh: '实验：去掉临界区' },
  unguarded: {
    en: 'This is not embassy’s loop: it has a gap. Step until it has found no work, and wake a task there.',
    zh: '这不是 embassy 真正的主循环：它有一道缝隙。单步到它发现没有工作的那一刻，再唤醒一个任务。',
  },
  inGap: {
    en: 'This is the gap: the loop has found no work, and is not yet asleep. Fire an interrupt or wake a task now.',
    zh: '缝隙就在这里：主循环已经发现没有工作，但还没睡着。现在触发一个中断，或唤醒一个任务。',
  },
  missed: {
    en: '{{tasks}} is queued, but the loop has already looked. It will go to sleep all the same.',
    zh: '{{tasks}} 已经入队，但主循环刚才已经检查过了，它照样会去休眠。',
  },
  lost: {
    en: 'The wake is lost: {{tasks}} is queued and the CPU is asleep, until some other interrupt happens by.',
    zh: '唤醒丢了：{{tasks}} 排着队，CPU 却睡着了，只能等别的中断碰巧到来。',
  },

  levels: { en: 'Depth of sleep', zh: '休眠深度' },
  sleepLevel: { en: 'sleep', zh: '普通休眠' },
  stop1Level: { en: 'STOP1', zh: 'STOP1' },
  stop2Level: { en: 'STOP2', zh: 'STOP2' },
  noLimit: {
    en: 'Nothing needs the clocks, and the pause is long enough.',
    zh: '没有谁需要时钟，空闲也足够长。',
  },
  stop1Blocker: {
    en: 'A `WakeGuard` or a UART transfer blocks every STOP mode.',
    zh: '有 `WakeGuard` 或 UART 传输阻止了所有 STOP 模式。',
  },
  stop2Blocker: { en: 'A `WakeGuard` blocks STOP2.', zh: '有 `WakeGuard` 阻止了 STOP2。' },
  minStopPause: {
    en: 'The next timer is too near for STOP to pay.',
    zh: '下一个定时器太近，进入 STOP 不划算。',
  },
  sysTick: {
    en: 'SysTick cannot be paused, so there is no STOP.',
    zh: 'SysTick 无法暂停，所以进不了 STOP。',
  },
  pause: { en: 'pause ahead', zh: '接下来的空闲' },
  minPause: { en: '`min_stop_pause`', zh: '`min_stop_pause`' },
  blockers: { en: 'blockers', zh: '阻止者' },
  blockerCounts: { en: 'STOP1: {{stop1}} · STOP2: {{stop2}}', zh: 'STOP1：{{stop1}} · STOP2：{{stop2}}' },
  timeDriver: { en: 'time driver', zh: '时间驱动' },
  counting: { en: 'counting', zh: '正在计数' },
  paused: { en: 'paused; the RTC keeps time', zh: '已暂停，由 RTC 计时' },
  wakeCost: { en: 'leaving STOP', zh: '退出 STOP' },
  assumed: { en: '{{time}} (assumed)', zh: '{{time}}（假定值）' },
});
