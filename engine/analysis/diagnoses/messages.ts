import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  // no-init
  noInit: {
    en: 'Time stands still here, because `{{init}}` has not been called. Only it starts the time driver, so on the chip too no Timer expires and no delay ends.',
    zh: '这里的时间是静止的，因为还没有调用 `{{init}}`。只有它才会启动时间驱动，所以在真实芯片上 Timer 同样不会到期，延时也不会结束。',
  },
  noInitFix: {
    en: 'Call `{{init}}(Default::default())` first thing in `main`.',
    zh: '请在 `main` 的最开头调用 `{{init}}(Default::default())`。',
  },

  // blocking-poll
  noAwait: {
    en: '{{task}} runs for {{milliseconds}} ms with no await, and keeps {{waiters}} waiting.',
    zh: '{{task}} 连续运行了 {{milliseconds}} ms，其间没有任何 await，{{waiters}} 只能干等。',
  },
  noAwaitForEver: {
    en: '{{task}} loops here with no await, so {{waiters}} cannot run.',
    zh: '{{task}} 在这里不停循环，没有任何 await，所以 {{waiters}} 无法运行。',
  },
  noAwaitFix: {
    en: 'Await a Timer or `yield_now()` in the loop, or move what is urgent to an InterruptExecutor.',
    zh: '在循环里 await 一个 Timer 或 `yield_now()`，或者把紧急的任务移到 InterruptExecutor 上。',
  },
  blockingCall: {
    en: '{{task}} holds the CPU for {{milliseconds}} ms in `{{call}}`, with no await, and keeps {{waiters}} waiting.',
    zh: '{{task}} 在 `{{call}}` 中占用 CPU 达 {{milliseconds}} ms，其间没有任何 await，{{waiters}} 只能干等。',
  },
  blockingCallForEver: {
    en: '{{task}} keeps the CPU in `{{call}}`, with no await, so {{waiters}} cannot run.',
    zh: '{{task}} 在 `{{call}}` 中一直占着 CPU，没有任何 await，所以 {{waiters}} 无法运行。',
  },
  blockingCallFix: {
    en: 'Await the async form in place of `{{call}}`, such as `Timer::after`, or move what is urgent to an InterruptExecutor.',
    zh: '把 `{{call}}` 换成异步的写法（例如 await `Timer::after`），或者把紧急的任务移到 InterruptExecutor 上。',
  },
  readyAwaits: {
    en: 'This await is always ready, so it never yields: one poll of {{task}} takes {{milliseconds}} ms, and keeps {{waiters}} waiting.',
    zh: '这个 await 总是立即就绪，从不让出 CPU：{{task}} 的一次 poll 用了 {{milliseconds}} ms，{{waiters}} 只能干等。',
  },
  readyAwaitsForEver: {
    en: 'This await is always ready, so {{task}} never yields, and {{waiters}} cannot run.',
    zh: '这个 await 总是立即就绪，所以 {{task}} 从不让出 CPU，{{waiters}} 无法运行。',
  },
  readyAwaitsFix: {
    en: 'An await yields only if its future is `Pending`. Add `yield_now().await` to the loop.',
    zh: '只有 future 返回 `Pending`，await 才会让出 CPU。请在循环里加上 `yield_now().await`。',
  },
  blockOn: {
    en: '{{task}} spins in `block_on` for {{milliseconds}} ms, and keeps {{waiters}} waiting.',
    zh: '{{task}} 在 `block_on` 里空转了 {{milliseconds}} ms，{{waiters}} 只能干等。',
  },
  blockOnForEver: {
    en: '{{task}} spins in `block_on` without end, so {{waiters}} cannot run.',
    zh: '{{task}} 在 `block_on` 里无休止地空转，所以 {{waiters}} 无法运行。',
  },
  blockOnFix: {
    en: 'Use `.await` in place of `block_on`, which never returns to the executor.',
    zh: '用 `.await` 代替 `block_on`：后者从不把 CPU 交还给执行器。',
  },
  masking: {
    en: '{{task}} holds the CPU for {{milliseconds}} ms with interrupts masked, and keeps {{waiters}} waiting, whatever the priority.',
    zh: '{{task}} 在屏蔽中断的情况下占用 CPU 达 {{milliseconds}} ms，{{waiters}} 无论优先级多高都只能干等。',
  },
  maskingFix: {
    en: 'Do the slow work outside the critical section.',
    zh: '把耗时的工作移到临界区之外。',
  },

  // waker-fight
  fight: {
    en: '{{tasks}} evict each other’s waker from `{{holder}}` again and again. They get nowhere, and the CPU cannot sleep.',
    zh: '{{tasks}} 反复把对方的 waker 挤出 `{{holder}}`。谁都没有进展，CPU 也无法休眠。',
  },
  fightStarves: {
    en: '{{tasks}} evict each other’s waker from `{{holder}}` without end, and leave no CPU time for {{starved}}.',
    zh: '{{tasks}} 无休止地把对方的 waker 挤出 `{{holder}}`，{{starved}} 因此得不到 CPU。',
  },
  fightStarvesHolder: {
    en: '{{tasks}} evict each other’s waker from `{{holder}}` without end. That starves {{starved}}, which holds the lock and so never frees it.',
    zh: '{{tasks}} 无休止地把对方的 waker 挤出 `{{holder}}`。持有锁的 {{starved}} 因此得不到 CPU，锁永远不会释放。',
  },
  slotEach: {
    en: 'It has room for one waker. Give each waiter its own, or use a `Watch` or a `PubSubChannel`.',
    zh: '它只能存放一个 waker。请给每个等待者各用一个，或者改用 `Watch` 或 `PubSubChannel`。',
  },
  fairLock: {
    en: 'The lock has room for one waker. Use a `FairSemaphore`, which queues its waiters, or do not hold the lock across an await.',
    zh: '这把锁只能存放一个 waker。请改用会让等待者排队的 `FairSemaphore`，或者不要跨 await 持有锁。',
  },

  // lost-wake
  neverRegistered: {
    en: '{{task}} returns `Pending` here and leaves its waker with nobody, so it is never polled again.',
    zh: '{{task}} 在这里返回了 `Pending`，却没有把 waker 交给任何人，所以它再也不会被 poll。',
  },
  register: {
    en: 'Store `cx.waker()` where the event will wake it, at every poll and before checking. To wait for ever, use `pending()`.',
    zh: '每次 poll 都先把 `cx.waker()` 存到事件会唤醒它的地方，再检查条件。如果本意就是永远等待，请用 `pending()`。',
  },
  wakerOverwritten: {
    en: '{{task}} waits here for good: {{other}} has overwritten its waker in `{{holder}}`, and nobody else holds one.',
    zh: '{{task}} 会永远等在这里：它在 `{{holder}}` 中的 waker 被 {{other}} 覆盖了，别处也没有它的 waker。',
  },
  wakerDropped: {
    en: '{{task}} waits here for good: its waker was taken out of `{{holder}}` and never called.',
    zh: '{{task}} 会永远等在这里：它的 waker 从 `{{holder}}` 中被取走，却从未被调用。',
  },
  wakeBeforeDrop: {
    en: 'Whoever takes a waker out must wake it, or put it back.',
    zh: '取出 waker 的一方必须唤醒它，或者把它放回去。',
  },

  // deadlock
  deadlock: {
    en: 'These tasks wait for each other in a cycle, so none can go on: {{chain}}.',
    zh: '这些任务循环等待，谁都无法继续：{{chain}}。',
  },
  selfDeadlock: {
    en: '{{task}} waits for `{{holder}}`, which it holds itself.',
    zh: '{{task}} 在等待 `{{holder}}`，而持有它的正是自己。',
  },
  lockInOrder: {
    en: 'Take the locks in the same order in every task.',
    zh: '让所有任务都按同样的顺序加锁。',
  },
  dropGuardFirst: {
    en: 'Drop the first guard before asking again, or pass it on.',
    zh: '再次加锁之前先 drop 前一个 guard，或者直接把它传下去。',
  },
  breakCycle: {
    en: 'Let one of them give before it waits, and hold no lock while waiting for another task.',
    zh: '让其中一个任务先给出、再等待，并且不要在等待别的任务时持有锁。',
  },

  // Notes.
  cancelled: {
    en: '{{task}} drops this future midway, so the code after this await does not run.',
    zh: '{{task}} 中途 drop 了这个 future，所以这个 await 之后的代码不会运行。',
  },
  cancelledFix: {
    en: '`select` and timeouts cancel the loser. If it must finish, `pin!` it outside and pass `&mut`, or give it a task.',
    zh: '`select` 和超时会取消落败的一方。如果它必须做完，请在外面用 `pin!` 固定后传入 `&mut`，或者让它单独成为一个任务。',
  },
  catchUp: {
    en: '{{task}} has missed ticks, and its Ticker now gives them one after another, with no yield between them.',
    zh: '{{task}} 错过了几拍，它的 Ticker 现在接连补上，中间不会让出 CPU。',
  },
  catchUpFix: {
    en: 'To skip the missed ticks, call `reset()` after a delay.',
    zh: '如果想跳过错过的节拍，请在耽搁之后调用 `reset()`。',
  },
  leftoverTimer: {
    en: 'A Timer that was set here and then dropped still wakes {{task}}. The extra poll is harmless.',
    zh: '在这里设置、随后被 drop 的 Timer 仍然唤醒了 {{task}}。多出来的这次 poll 是无害的。',
  },
  overtaken: {
    en: '{{task}} was waiting for `{{holder}}` first, but {{other}} got it.',
    zh: '{{task}} 先开始等待 `{{holder}}`，锁却被 {{other}} 拿到了。',
  },
  overtakenFix: {
    en: 'The lock keeps no queue. Yield after unlocking, or use a `FairSemaphore`.',
    zh: '这把锁没有等待队列。请在解锁后让出 CPU，或者改用 `FairSemaphore`。',
  },

  // Panics.
  panic: { en: 'The program panicked: {{panic}}', zh: '程序 panic 了：{{panic}}' },
  busy: {
    en: 'Every slot of this task is taken ({{slots}}), so the program panicked: {{panic}}',
    zh: '这个任务的所有槽位都被占用（{{slots}}），所以程序 panic 了：{{panic}}',
  },
  busyFix: {
    en: 'Raise its `pool_size`, or handle the error. A task cannot be cancelled: its slot is free once it returns.',
    zh: '请调大它的 `pool_size`，或者处理这个错误。任务无法被取消：只有它返回之后，槽位才会空出来。',
  },
  staleSlot: {
    en: 'No slot of this task is free ({{slots}}): one has ended, but is not released yet. So the program panicked: {{panic}}',
    zh: '这个任务没有空闲的槽位（{{slots}}）：有一个已经结束，但还没有释放。所以程序 panic 了：{{panic}}',
  },
  staleSlotFix: {
    en: 'Yield and try again, or raise its `pool_size`.',
    zh: '先让出 CPU 再重试，或者调大它的 `pool_size`。',
  },
  foreignWaker: {
    en: 'This was polled with a waker that belongs to no task, as `block_on`’s does. So the program panicked: {{panic}}',
    zh: '这里的 poll 用的 waker 不属于任何任务（`block_on` 的就是这样），所以程序 panic 了：{{panic}}',
  },
  foreignWakerFix: {
    en: 'Await the Timer in a task, or wait with `block_for`.',
    zh: '请在任务里 await 这个 Timer，或者用 `block_for` 等待。',
  },
  threadModeMutex: {
    en: 'This code runs in the interrupt {{irq}}, and the value has a `ThreadModeRawMutex`. So the program panicked: {{panic}}',
    zh: '这段代码运行在中断 {{irq}} 里，而这个值用的是 `ThreadModeRawMutex`，所以程序 panic 了：{{panic}}',
  },
  threadModeMutexFix: {
    en: 'Use `CriticalSectionRawMutex` for whatever a handler or an InterruptExecutor shares.',
    zh: '凡是与中断处理函数或 InterruptExecutor 共享的值，都请使用 `CriticalSectionRawMutex`。',
  },
});
