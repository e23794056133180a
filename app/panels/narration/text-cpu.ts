export const cpuWordings = {
  // Interrupts.
  timeDriver: { en: 'The timer interrupt {{name}}', zh: '定时器中断 {{name}}' },
  hardwarePends: { en: 'The hardware sets {{irq}} pending', zh: '硬件挂起了 {{irq}}' },
  penderPends: { en: 'The pender sets {{irq}} pending', zh: 'pender 挂起了 {{irq}}' },
  codePends: { en: 'The program sets {{irq}} pending', zh: '程序挂起了 {{irq}}' },
  handPends: { en: 'You fire {{irq}}', zh: '你触发了 {{irq}}' },
  pendAgain: {
    en: '{{pends}}, but it is pending already: there is only one bit, so its handler will run once.',
    zh: '{{pends}}，但它本来就处于挂起状态：挂起位只有一个，处理函数只会运行一次。',
  },
  nothingHolds: {
    en: '{{pends}}; nothing holds it off, so the CPU takes it next.',
    zh: '{{pends}}；没有什么挡着它，CPU 接下来就会响应。',
  },
  nothingDue: {
    en: '{{pends}}, the timer interrupt, but no timer is due, so its handler will wake nobody.',
    zh: '{{pends}}（定时器中断），但没有定时器到期，它的处理函数不会唤醒任何任务。',
  },
  disabledHolds: {
    en: '{{pends}}, but it is not enabled, so it stays pending until the program enables it.',
    zh: '{{pends}}，但它尚未使能，在程序使能它之前会一直挂起。',
  },
  activeHolds: {
    en: '{{pends}} while its handler is active, so the handler will run again after it returns.',
    zh: '{{pends}}，而它的处理函数还没返回，所以返回后会再运行一次。',
  },
  priorityHolds: {
    en: '{{pends}}, but it is no more urgent than {{running}}, so it has to wait.',
    zh: '{{pends}}，但它并不比{{running}}更紧急，只能等待。',
  },
  handHolds: {
    en: '{{pends}}; it stays pending until your earlier action is over.',
    zh: '{{pends}}；它会保持挂起，直到你之前的操作结束。',
  },
  basepriHolds: {
    en: '{{pends}}, but `BASEPRI` masks its priority, so it has to wait.',
    zh: '{{pends}}，但 `BASEPRI` 屏蔽了它的优先级，只能等待。',
  },
  primaskHolds: {
    en: '{{pends}}, but interrupts are masked, so it waits for the critical section to end.',
    zh: '{{pends}}，但中断已被屏蔽，要等临界区结束。',
  },
  preempts: {
    en: '{{irq}} (priority {{level}}) preempts {{frozen}}, which is less urgent and stays frozen until the handler returns.',
    zh: '{{irq}}（优先级 {{level}}）更紧急，于是抢占了 {{frozen}}，后者在处理函数返回前保持冻结。',
  },
  endsSleep: {
    en: '{{irq}} wakes the CPU, and its handler starts.',
    zh: '{{irq}} 唤醒了 CPU，它的处理函数开始运行。',
  },
  tailChained: {
    en: '{{irq}} was pending, and starts by tail-chaining: the preempted code does not run in between.',
    zh: '{{irq}} 一直在等待，现在以咬尾（tail-chaining）方式开始：被抢占的代码在这中间不会运行。',
  },
  returns: { en: 'The {{irq}} handler returns', zh: '{{irq}} 的处理函数返回' },
  returnsInVain: {
    en: 'The {{irq}} executor found its stack empty, so the handler returns',
    zh: '{{irq}} 执行器发现栈是空的，处理函数随即返回',
  },
  handReturns: {
    en: 'Your action came in as an interrupt, which now returns',
    zh: '你的操作以中断的方式进入，现在返回',
  },
  returnChains: {
    en: '{{returns}}; another interrupt is pending, so the CPU goes straight to it.',
    zh: '{{returns}}；还有中断在挂起，CPU 直接转去处理它。',
  },
  returnResumes: {
    en: '{{returns}}, and {{resumed}} carries on where it stopped.',
    zh: '{{returns}}，{{resumed}} 从停下的地方继续。',
  },
  handMasked: {
    en: 'Interrupts are masked, so your action waits, as any interrupt would, for the critical section to end.',
    zh: '中断已被屏蔽，你的操作和其他中断一样，要等临界区结束。',
  },
  handEnters: { en: 'Your action comes in as an interrupt would.', zh: '你的操作像中断一样进入。' },

  // Sleep.
  wfeSleeps: { en: 'the CPU sleeps in `WFE`', zh: 'CPU 在 `WFE` 中休眠' },
  wfiSleeps: { en: 'the CPU sleeps in `WFI`', zh: 'CPU 在 `WFI` 中休眠' },
  sleepSleeps: { en: 'the CPU runs `sleep`', zh: 'CPU 执行 `sleep`' },
  condvarSleeps: { en: 'the thread waits on its condition variable', zh: '线程在条件变量上等待' },
  eventLoopSleeps: { en: 'control goes back to the event loop', zh: '控制权回到事件循环' },
  spinSleeps: { en: 'the executor spins, wide awake', zh: '执行器不休眠，一直空转' },
  sleep: {
    en: 'Nothing is queued, so {{sleeps}} until something happens.',
    zh: '没有任务在排队，于是{{sleeps}}，直到有事发生。',
  },
  sleepOnExit: {
    en: 'The last handler returns with `SLEEPONEXIT` set, so the CPU sleeps and thread mode does not go on.',
    zh: '最后一个处理函数返回时 `SLEEPONEXIT` 已置位，所以 CPU 进入休眠，线程模式不会继续运行。',
  },
  sleepForGood: {
    en: 'Nothing is queued and no timer is set, so {{sleeps}}; only something from outside can change that.',
    zh: '没有任务在排队，也没有定时器，于是{{sleeps}}；只有来自外部的事件才能改变这一点。',
  },
  sleepWithWork: {
    en: 'A task is queued, but its executor has not been told, so {{sleeps}} all the same.',
    zh: '有任务在排队，但它的执行器并不知情，所以{{sleeps}}。',
  },
  wakeLost: {
    en: 'The wake came just after the main loop had looked for work, so {{sleeps}} with a task queued: the wake is lost.',
    zh: '唤醒恰好发生在主循环检查完之后，于是{{sleeps}}，任务却还排着队：这次唤醒丢了。',
  },
  eventRegisterSet: {
    en: '`WFE` does not sleep: a `SEV` or an interrupt has set the event register, so it clears that and goes on.',
    zh: '`WFE` 没有休眠：`SEV` 或中断已经置位了事件寄存器，于是它清除该寄存器并继续执行。',
  },
  maskedWakeUp: {
    en: 'An interrupt is pending, which ends the sleep even though interrupts are masked.',
    zh: '有中断挂起；即使中断被屏蔽，休眠也会因此结束。',
  },
  workFlagSet: {
    en: 'The main loop finds that the pender has signalled work, so it polls and does not sleep.',
    zh: '主循环发现 pender 发出了工作信号，于是去 poll 而不休眠。',
  },
  workFlagClear: {
    en: 'The main loop finds that no work has been signalled, so it heads for sleep.',
    zh: '主循环发现没有工作信号，于是准备休眠。',
  },
  sleepDepth: { en: 'plain sleep', zh: '普通休眠' },
  stop1Depth: { en: 'STOP1', zh: 'STOP1' },
  stop2Depth: { en: 'STOP2', zh: 'STOP2' },
  chooseSleep: {
    en: 'The low-power executor chooses {{depth}}, because {{reason}}.',
    zh: '低功耗执行器选择了 {{depth}}，因为{{reason}}。',
  },
  noLimit: { en: 'nothing needs the clocks', zh: '没有外设需要时钟' },
  stop1Blocker: {
    en: 'a `WakeGuard` or a peripheral in use blocks every STOP mode',
    zh: '有 `WakeGuard` 或正在使用的外设阻止了所有 STOP 模式',
  },
  stop2Blocker: { en: 'a `WakeGuard` blocks STOP2', zh: '有 `WakeGuard` 阻止了 STOP2' },
  minStopPause: {
    en: 'the next timer is nearer than `min_stop_pause`',
    zh: '距下一个定时器的时间短于 `min_stop_pause`',
  },
  sysTick: { en: 'SysTick cannot be paused', zh: 'SysTick 无法暂停' },
  leaveStop: {
    en: 'The CPU leaves {{depth}}: the clocks and the time driver start again before any handler runs.',
    zh: 'CPU 退出 {{depth}}：先恢复时钟和时间驱动，然后才运行处理函数。',
  },
};
