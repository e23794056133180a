/** For each pitfall: its question, what to try, and what its fixed twin does otherwise. */
export const PITFALL_TEXT = {
  'blocking-call': { en: 'Why has my other task stopped?', zh: '为什么我的另一个任务停了？' },
  'blocking-callHint': {
    en: '`blink` misses its beat from 8 ms on. Click the warning under the program to see who has the CPU.',
    zh: '从 8 ms 起，`blink` 就跟不上节拍了。点击程序下方的警告，看看是谁占着 CPU。',
  },
  'blocking-call-fixedHint': {
    en: '`main` awaits a Timer in place of `block_for`, and `blink` keeps its beat.',
    zh: '`main` 不再用 `block_for`，而是 await 一个 Timer，`blink` 的节拍恢复了。',
  },
  'ready-awaits': {
    en: 'I did await. Why does nothing else run?',
    zh: '明明 await 了，为什么别的任务还是不运行？',
  },
  'ready-awaitsHint': {
    en: 'Step by line: await after await goes by in one poll, and `main` never gets past `runner`.',
    zh: '按行单步：一个又一个 await 都在同一次 poll 里过去了，`main` 也永远走不出 `runner`。',
  },
  'ready-awaits-fixedHint': {
    en: '`runner` is spawned, and calls `yield_now` after each piece of work.',
    zh: '`runner` 改为 spawn 出来的任务，每做完一份工作就调用 `yield_now`。',
  },
  'two-waiters': {
    en: 'Both tasks wait. Why is the CPU never asleep?',
    zh: '两个任务都在等，CPU 为什么不休眠？',
  },
  'two-waitersHint': {
    en: 'Step by poll, and watch whose waker `START` holds.',
    zh: '按 poll 单步，观察 `START` 里存的是谁的 waker。',
  },
  'two-waiters-fixedHint': {
    en: 'A `Watch` holds both wakers. The CPU sleeps, and both tasks start.',
    zh: '`Watch` 能同时存下两个 waker。CPU 得以休眠，两个任务也都能启动。',
  },
  'cancelled-midway': { en: 'Why does my function stop halfway?', zh: '为什么我的函数只执行了一半？' },
  'cancelled-midwayHint': {
    en: 'Three headers are sent, and no body. Click the note under the program to see where the future is dropped.',
    zh: '包头发了三次，包体一次也没发。点击程序下方的提示，看看 future 是在哪里被 drop 的。',
  },
  'cancelled-midway-fixedHint': {
    en: '`select` only borrows the pinned future, which goes on where it was.',
    zh: '`select` 只是借用被固定的 future，所以它能从上次的位置继续。',
  },
  'forgotten-waker': {
    en: 'The flag is set. Why does my future not finish?',
    zh: '标志已经置位，我的 future 为什么不结束？',
  },
  'forgotten-wakerHint': {
    en: 'Go to the end, and read who holds the waker of `waiter`. Then press Wake.',
    zh: '走到最后，看看谁持有 `waiter` 的 waker，然后按“唤醒”。',
  },
  'forgotten-waker-fixedHint': {
    en: 'The future leaves its waker in `WAKER`, and `main` wakes it.',
    zh: 'future 把 waker 留在 `WAKER` 里，由 `main` 来唤醒。',
  },
  'late-registration': { en: 'Why does my driver hang once in a while?', zh: '为什么我的驱动偶尔会卡死？' },
  'late-registrationHint': {
    en: 'Fire UART4 and step: it works. Now press the search button beside Fire, which tries every timing.',
    zh: '触发 UART4，一切正常。再按“触发”旁边的搜索按钮，它会尝试每一种时机。',
  },
  'late-registration-fixedHint': {
    en: 'It registers first, and then checks. Search again.',
    zh: '改成了先注册、再检查。再搜索一次看看。',
  },
  'late-timer': { en: 'Why do 100 µs take longer?', zh: '100 µs 为什么不止 100 µs？' },
  'late-timerHint': {
    en: 'Click a line of the log, then “Why this poll?” over the timeline, to see where the time went.',
    zh: '点击一行日志，再点时间线上方的“为何 poll？”，看看时间都花在了哪里。',
  },
  'long-critical-section': { en: 'Why is my most urgent task late?', zh: '为什么最紧急的任务也会迟到？' },
  'long-critical-sectionHint': {
    en: 'Go to 10 ms. The timer’s interrupt is pending and masked, so `urgent` has not even been woken.',
    zh: '走到 10 ms：定时器中断已挂起却被屏蔽，所以 `urgent` 连唤醒都还没等到。',
  },
  'long-critical-section-fixedHint': {
    en: 'The slow work is outside the critical section, and `urgent` preempts it.',
    zh: '耗时的工作移到了临界区之外，`urgent` 可以抢占它了。',
  },
  'starved-holder': { en: 'Why is the Mutex never unlocked?', zh: '为什么 Mutex 一直不解锁？' },
  'starved-holderHint': {
    en: 'From 1 ms on, UART4 follows itself without end, and `main`, which holds `BUS`, never gets the CPU.',
    zh: '从 1 ms 起，UART4 一次接一次地运行，持有 `BUS` 的 `main` 再也得不到 CPU。',
  },
  'starved-holder-fixedHint': {
    en: 'A `FairSemaphore` keeps both wakers in a queue, so the waiters sleep.',
    zh: '`FairSemaphore` 把两个 waker 排成队列，等待者就能安心休眠了。',
  },
  'lock-order': { en: 'Why do both tasks wait for ever?', zh: '为什么两个任务都永远在等？' },
  'lock-orderHint': {
    en: 'Each holds one lock and wants the other. Click the warning under the program to see the cycle.',
    zh: '它们各持一把锁，又都想要另一把。点击程序下方的警告，查看这个环路。',
  },
  'lock-order-fixedHint': { en: 'Both tasks take `BUS` first.', zh: '两个任务都先锁 `BUS`。' },
  'busy-pool': { en: 'Why does the second spawn panic?', zh: '为什么第二次 spawn 会 panic？' },
  'busy-poolHint': {
    en: 'A task is a static slot. Go to the panic, and see who is in the only slot of `job`.',
    zh: '任务就是一个静态槽位。走到 panic 处，看看 `job` 唯一的槽位里是谁。',
  },
  'busy-pool-fixedHint': {
    en: '`pool_size = 2` makes two slots, each with RAM for a whole future.',
    zh: '`pool_size = 2` 提供两个槽位，每个都要占用一整个 future 的内存。',
  },
  'wrong-raw-mutex': { en: 'Which raw mutex do I need?', zh: '我该用哪种 raw mutex？' },
  'wrong-raw-mutexHint': {
    en: 'EXTI0 fires at 2 ms. Go to the panic, and look at which context has the CPU.',
    zh: 'EXTI0 在 2 ms 时触发。走到 panic 处，看看 CPU 正处于哪个上下文。',
  },
  'wrong-raw-mutex-fixedHint': {
    en: '`CriticalSectionRawMutex` masks interrupts for a moment, so it is safe in a handler too.',
    zh: '`CriticalSectionRawMutex` 会短暂屏蔽中断，所以在中断处理函数里也是安全的。',
  },
  'block-on-hang': { en: 'Why does block_on hang?', zh: '为什么 block_on 会卡住？' },
  'block-on-hangHint': {
    en: '`main` spins for a value, while `sensor`, which has it, sits in the run queue.',
    zh: '`main` 空转着等一个值，而能给出这个值的 `sensor` 一直待在运行队列里。',
  },
  'block-on-hang-fixedHint': {
    en: '`.await` returns to the executor, which polls `sensor`.',
    zh: '`.await` 会把 CPU 交还给执行器，`sensor` 就能被 poll 了。',
  },
  'idle-polls': { en: 'Nothing is due. Why does the CPU wake up?', zh: '明明没事可做，CPU 为什么会醒？' },
  'idle-pollsHint': {
    en: 'Step through 5 ms: a dropped timeout still fires, and then `WFE` falls through once. Both are harmless.',
    zh: '单步走过 5 ms：已被 drop 的超时仍会触发，随后 `WFE` 又空过了一次。两者都无害。',
  },
};
