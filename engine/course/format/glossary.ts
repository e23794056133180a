import type { Wording } from '../../base/message';

export interface Term {
  name: Wording;
  meaning: Wording;
}

function term(id: string, [en, zh]: string[], meaning: Wording): [string, Term] {
  return [id, { name: { en, zh }, meaning }];
}

/** A lesson links to a term as `[any words](#id)`. */
export const GLOSSARY = new Map([
  term('future', ['future', 'future'], {
    en: 'A value that stands for unfinished work. Calling an async fn makes one, which does nothing until it is polled.',
    zh: '代表一项未完成工作的值。调用 async fn 就会得到一个 future；不去 poll，它什么也不做。',
  }),
  term('poll', ['poll', 'poll'], {
    en: 'One call into a future. It runs from where it last stopped, until it returns Ready (done) or Pending (not yet).',
    zh: '对 future 的一次调用：从上次停下的地方接着运行，直到返回 Ready（完成了）或 Pending（还没好）。',
  }),
  term('task', ['task', '任务'], {
    en: 'A future that an executor polls directly. Everything that it awaits is polled as part of it.',
    zh: '由执行器直接 poll 的 future。它 await 的所有东西，都作为它的一部分被 poll。',
  }),
  term('executor', ['executor', '执行器'], {
    en: 'The loop that polls queued tasks, one at a time. It cannot take the CPU back in the middle of a poll.',
    zh: '逐个 poll 排队任务的循环。一次 poll 进行到一半时，它没有办法收回 CPU。',
  }),
  term('spawn', ['spawn', 'spawn'], {
    en: 'To hand a new task to an executor. The task is queued; it does not run there and then.',
    zh: '把新任务交给执行器。任务只是排进队列，不会当场运行。',
  }),
  term('waker', ['waker', 'waker'], {
    en: 'A handle whose wake() asks for a task to be polled again. In embassy it is a pointer to the task’s slot.',
    zh: '一个句柄，调用它的 wake() 就是请求再次 poll 某个任务。在 embassy 里，它就是指向任务槽位的指针。',
  }),
  term('wake', ['wake', '唤醒'], {
    en: 'Setting a task’s RUN_QUEUED bit and, if it was clear, pushing the task on the run queue. The poll comes later.',
    zh: '把任务的 RUN_QUEUED 位置 1；如果原来是 0，再把任务压入运行队列。poll 是之后的事。',
  }),
  term('slot', ['slot', '槽位'], {
    en: 'The static memory that one task lives in. A task function has pool_size of them, one by default.',
    zh: '存放一个任务的静态内存。每个任务函数有 pool_size 个槽位，默认一个。',
  }),
  term('run-queue', ['run queue', '运行队列'], {
    en: 'Where woken tasks wait to be polled. Despite its name it is a stack: the last one in is on top.',
    zh: '被唤醒的任务等待 poll 的地方。名叫队列，其实是栈：最后进来的在最上面。',
  }),
  term('batch', ['batch', '批次'], {
    en: 'All the tasks that the executor takes off the run queue in one go. It polls each once before it takes more.',
    zh: '执行器从运行队列一次取走的全部任务。每个都 poll 一遍之后，才会去取下一批。',
  }),
  term('yield', ['yield', '让出'], {
    en: 'To return Pending, so that other tasks can run. yield_now() wakes its own task first, so it is soon back.',
    zh: '返回 Pending，让别的任务有机会运行。yield_now() 会先唤醒自己所在的任务，所以很快又会轮到它。',
  }),
  term('pender', ['pender', 'pender'], {
    en: 'What tells an executor that it has work. It is called when a push finds the run queue empty.',
    zh: '负责通知执行器“有活干了”的函数。压栈时如果运行队列原本为空，就会调用它。',
  }),
  term('timer-queue', ['timer queue', '定时器队列'], {
    en: 'The list of tasks that wait for a time, with one entry a task. It is not sorted.',
    zh: '正在等待某个时刻的任务组成的链表，每个任务最多一项，不排序。',
  }),
  term('tick', ['tick', 'tick'], {
    en: 'The unit that embassy’s clock counts in. At 1,000 Hz a tick is 1 ms, and no deadline falls between two ticks.',
    zh: 'embassy 时钟的计数单位。1000 Hz 时一个 tick 是 1 ms，到期时刻只能落在整 tick 上。',
  }),
  term('interrupt', ['interrupt', '中断'], {
    en: 'A hardware request that pauses the running code and calls a handler function. The code resumes afterwards.',
    zh: '来自硬件的请求：暂停正在运行的代码，转去调用处理函数，结束后再回来继续。',
  }),
  term('nvic', ['NVIC', 'NVIC'], {
    en: 'The Cortex-M’s interrupt controller. It runs the most urgent pending interrupt; a lower number is more urgent.',
    zh: 'Cortex-M 的中断控制器，总是先运行最紧急的挂起中断；数字越小越紧急。',
  }),
  term('thread-mode', ['thread mode', '线程模式'], {
    en: 'The CPU when it is in no interrupt handler. main runs here, and any interrupt can preempt it.',
    zh: 'CPU 不在任何中断处理函数里时所处的模式。main 在这里运行，任何中断都能抢占它。',
  }),
  term('preemption', ['preemption', '抢占'], {
    en: 'Taking the CPU from code that has not offered it. In embassy only an interrupt can.',
    zh: '代码没有主动让出，CPU 就被拿走了。在 embassy 里只有中断能做到。',
  }),
  term('tail-chaining', ['tail-chaining', '尾链'], {
    en: 'Going from the end of one handler straight into a pending one, without resuming the interrupted code.',
    zh: '一个处理函数结束后直接进入下一个挂起的中断，中间不回到被打断的代码。',
  }),
  term('critical-section', ['critical section', '临界区'], {
    en: 'Code that runs with interrupts masked. Any that come stay pending until it ends.',
    zh: '在屏蔽中断的状态下运行的一段代码。期间到来的中断保持挂起，等它结束才处理。',
  }),
  term('wfe', ['WFE', 'WFE'], {
    en: 'The instruction “wait for event”. If the event register is set, it clears it and goes on; otherwise it sleeps.',
    zh: '“等待事件”指令。事件寄存器为 1 时，清零后继续执行；否则进入休眠。',
  }),
  term('sev', ['SEV', 'SEV'], {
    en: 'The instruction “send event”, which sets the event register. It is all that the thread executor’s pender does.',
    zh: '“发送事件”指令，作用是把事件寄存器置 1。线程模式执行器的 pender 只做这一件事。',
  }),
  term('event-register', ['event register', '事件寄存器'], {
    en: 'One bit in the CPU that remembers an event until the next WFE. SEV sets it, and so does an interrupt.',
    zh: 'CPU 里的一个位，能把事件一直记到下一次 WFE。SEV 会把它置 1，中断也会。',
  }),
  term('lateness', ['lateness', '延迟'], {
    en: 'The time from when a task was due, such as its timer’s deadline, until it runs again.',
    zh: '从任务本该运行的时刻（比如定时器到期）到它真正继续运行所经过的时间。',
  }),
  term('signal', ['Signal', 'Signal'], {
    en: 'A mailbox for one value. signal() stores a value, replacing any other, and wakes the task that is in wait().',
    zh: '只能放一个值的信箱。signal() 放入新值（覆盖旧值），并唤醒正在 wait() 的任务。',
  }),
  term('cancel', ['cancellation', '取消'], {
    en: 'Dropping a future before it is done. Its locals are dropped, and the code after its await never runs.',
    zh: '在 future 完成之前把它 drop 掉。它的局部变量随之被 drop，await 之后的代码永远不会运行。',
  }),
]);
