export const taskWordings = {
  // A slot's life.
  claim: {
    en: 'Calling the task’s function claims the free slot {{task}}: `SPAWNED` and `RUN_QUEUED` are set together.',
    zh: '调用任务函数占用了空闲槽位 {{task}}：`SPAWNED` 和 `RUN_QUEUED` 同时置位。',
  },
  busy: {
    en: 'The spawn fails with `Busy`, because every slot of the pool is taken: {{slots}}.',
    zh: 'spawn 失败并返回 `Busy`，因为任务池的槽位都被占用了：{{slots}}。',
  },
  busyStale: {
    en: 'The spawn fails with `Busy`: {{task}} has ended, but its slot is not free while `RUN_QUEUED` is set.',
    zh: 'spawn 失败并返回 `Busy`：{{task}} 虽已结束，但只要 `RUN_QUEUED` 还置位，槽位就不算空闲。',
  },
  spawn: { en: '`spawn` hands {{task}} to {{executor}}.', zh: '`spawn` 把 {{task}} 交给{{executor}}。' },
  dequeue: {
    en: '{{task}} is next, so {{executor}} clears its `RUN_QUEUED` and polls it.',
    zh: '轮到 {{task}}，{{executor}}清除它的 `RUN_QUEUED` 并 poll 它。',
  },
  dequeueAbove: {
    en: '{{task}} is next, so {{executor}} clears its `RUN_QUEUED` and polls it, while {{frozen}} stays frozen.',
    zh: '轮到 {{task}}，{{executor}}清除它的 `RUN_QUEUED` 并 poll 它，{{frozen}} 则保持冻结。',
  },
  dequeueEnded: {
    en: '{{task}} has ended, so its turn only runs `poll_exited`, which does nothing; with `RUN_QUEUED` clear, the slot is free again.',
    zh: '{{task}} 已经结束，轮到它时只会运行什么也不做的 `poll_exited`；`RUN_QUEUED` 清除后，槽位重新空闲。',
  },
  pollExited: {
    en: '`poll_exited` returns at once: {{task}} has no future left to poll.',
    zh: '`poll_exited` 立即返回：{{task}} 已经没有可以 poll 的 future 了。',
  },
  pending: {
    en: '{{task}} returns `Pending`, and will not be polled again until something wakes it.',
    zh: '{{task}} 返回 `Pending`，在被唤醒之前不会再被 poll。',
  },
  pendingQueued: {
    en: '{{task}} returns `Pending`, but it was woken during this poll, so it is already queued for another.',
    zh: '{{task}} 返回 `Pending`，但它在这次 poll 期间已被唤醒，所以已经在排队等下一次了。',
  },
  pendingEarly: {
    en: '{{task}} returns `Pending`, and is still queued from its spawn: this poll was the turn that its slot had been given for `poll_exited`.',
    zh: '{{task}} 返回 `Pending`，但仍因 spawn 而排着队：这次 poll 用的是槽位原本留给 `poll_exited` 的那一轮。',
  },
  ready: {
    en: '{{task}} returns `Ready`: it has ended, and its future is dropped.',
    zh: '{{task}} 返回 `Ready`：任务结束，它的 future 被 drop。',
  },
  readyQueued: {
    en: '{{task}} returns `Ready`, but it was woken during this last poll, so it ends while still queued: Stale.',
    zh: '{{task}} 返回 `Ready`，但它在最后这次 poll 期间被唤醒过，结束时仍在排队，于是进入 Stale。',
  },
  readyEarly: {
    en: '{{task}} returns `Ready` in the turn that its slot had been given for `poll_exited`, so it ends while still queued from its spawn: Stale.',
    zh: '{{task}} 在槽位原本留给 `poll_exited` 的那一轮里返回 `Ready`，结束时仍因 spawn 而排着队，于是进入 Stale。',
  },
  despawn: {
    en: '`despawn` clears `SPAWNED`, so the slot of {{task}} is free to be claimed again.',
    zh: '`despawn` 清除 `SPAWNED`，{{task}} 的槽位可以再次被占用了。',
  },
  despawnQueued: {
    en: '`despawn` clears `SPAWNED`, but {{task}} is still queued, so its slot is not free yet.',
    zh: '`despawn` 清除了 `SPAWNED`，但 {{task}} 还在排队，槽位暂时不能释放。',
  },

  // The path of a wake.
  timerWakes: { en: 'The timer queue wakes {{task}}', zh: '定时器队列唤醒 {{task}}' },
  fullTimerQueueWakes: {
    en: 'To make room, the full timer queue wakes {{task}} early',
    zh: '定时器队列已满，为腾出位置提前唤醒 {{task}}',
  },
  handWakes: { en: 'You wake {{task}}', zh: '你唤醒了 {{task}}' },
  taskWakes: { en: '{{waker}} wakes {{task}}', zh: '{{waker}} 唤醒 {{task}}' },
  wakesItself: { en: '{{task}} wakes itself', zh: '{{task}} 唤醒了自己' },
  codeWakes: { en: 'Code in {{context}} wakes {{task}}', zh: '{{context}}中的代码唤醒 {{task}}' },
  wakeCoalesced: {
    en: '{{wakes}}, but `RUN_QUEUED` is already set, so nothing changes: one poll serves all these wakes.',
    zh: '{{wakes}}，但 `RUN_QUEUED` 已经置位，所以什么也不会改变：这些唤醒合并为一次 poll。',
  },
  wakeEnded: {
    en: '{{wakes}} through an old waker: the task has ended, but a wake tests only `RUN_QUEUED`, so it becomes Stale.',
    zh: '{{wakes}}，用的是旧 waker：任务已经结束，但唤醒只检查 `RUN_QUEUED`，于是它进入 Stale。',
  },
  wakeRunning: {
    en: '{{wakes}} in the middle of its poll: `RUN_QUEUED` is set again, so it will be polled once more.',
    zh: '{{wakes}}，此时它的 poll 还没结束：`RUN_QUEUED` 再次置位，所以它还会被 poll 一次。',
  },
  wakeWaiting: {
    en: '{{wakes}}: `RUN_QUEUED` was clear, so this wake sets it and goes on to the push.',
    zh: '{{wakes}}：`RUN_QUEUED` 原本为 0，这次唤醒将它置位，接着入栈。',
  },
  link: {
    en: 'The push reads the top of the stack and points `next` of {{task}} at it; the stack itself has not changed yet.',
    zh: '入栈操作读取栈顶，并让 {{task}} 的 `next` 指向它；栈本身还没有变化。',
  },
  pushRetry: {
    en: 'The top of the stack changed in between, so the compare-and-swap fails and the push of {{task}} starts over.',
    zh: '栈顶在此期间变了，比较并交换（CAS）失败，{{task}} 的入栈从头再来。',
  },
  spawnPushes: {
    en: '`spawn` pushes {{task}} onto the stack of {{executor}}',
    zh: '`spawn` 把 {{task}} 压入{{executor}}的栈',
  },
  wakePushes: {
    en: '{{task}} is pushed onto the stack of {{executor}}',
    zh: '{{task}} 被压入{{executor}}的栈',
  },
  pushFirst: {
    en: '{{pushes}}, which was empty, so the pender must be called.',
    zh: '{{pushes}}；栈原本是空的，所以要调用 pender。',
  },
  pushOnTop: {
    en: '{{pushes}}, on top of {{below}}; the stack was not empty, so the pender is not called.',
    zh: '{{pushes}}，位于 {{below}} 之上；栈原本不空，所以不调用 pender。',
  },
  pushNoPend: {
    en: '`wake_task_no_pend` pushes {{task}} onto the stack of {{executor}}, and never calls the pender.',
    zh: '`wake_task_no_pend` 把 {{task}} 压入{{executor}}的栈，它从不调用 pender。',
  },
  pend: {
    en: 'To get the executor to poll, the pender {{action}}',
    zh: '为了让执行器来 poll，pender {{action}}',
  },
  fullStop: { en: '{{pends}}.', zh: '{{pends}}。' },
  sevPender: { en: 'runs `SEV`, which keeps `WFE` from sleeping', zh: '执行 `SEV`，让 `WFE` 不会睡下去' },
  flagPender: { en: 'sets the main loop’s work flag', zh: '置位主循环的工作标志' },
  condvarPender: { en: 'sets a flag and notifies the condition variable', zh: '置位标志并通知条件变量' },
  microtaskPender: { en: 'queues a microtask that will poll', zh: '排入一个负责 poll 的微任务' },
  nothingPender: {
    en: 'is called, and does nothing: this executor never sleeps',
    zh: '被调用，但什么也不做：这个执行器从不休眠',
  },
  nvicPender: {
    en: 'sets {{irq}} pending in the NVIC, through `{{register}}`',
    zh: '通过 `{{register}}` 在 NVIC 中挂起 {{irq}}',
  },

  // By hand.
  pathPended: {
    en: 'it is pushed onto an empty stack, and the pender {{action}}',
    zh: '它被压入空栈，pender {{action}}',
  },
  pathOnTop: {
    en: 'it is pushed on top of a stack that was not empty, so no pender is called',
    zh: '它被压到非空栈的顶部，所以不调用 pender',
  },
  handWake: {
    en: 'You wake {{task}}: `RUN_QUEUED` is set, {{path}}.',
    zh: '你唤醒了 {{task}}：`RUN_QUEUED` 置位，{{path}}。',
  },
  handWakeWaiting: {
    en: 'You wake {{task}}: `RUN_QUEUED` is set, {{path}}; that earns it a poll, whether or not what it awaits is ready.',
    zh: '你唤醒了 {{task}}：`RUN_QUEUED` 置位，{{path}}；无论它等待的事是否就绪，它都会因此被 poll 一次。',
  },
  handWakeEarly: {
    en: 'You wake {{task}}: {{path}}; but a wake does not expire a Timer, so one that is due at {{time}} will only return `Pending` again.',
    zh: '你唤醒了 {{task}}：{{path}}；但唤醒不会让 Timer 到期，{{time}} 才到期的 Timer 只会再次返回 `Pending`。',
  },
  handWakeEnded: {
    en: 'You wake {{task}}, which has ended, as an old waker would, and it becomes Stale: {{path}}.',
    zh: '你像旧 waker 那样唤醒了已结束的 {{task}}，它进入 Stale：{{path}}。',
  },
  handSpawn: {
    en: 'You spawn {{task}} again with its last arguments: a free slot is claimed, {{path}}.',
    zh: '你用上一次的参数再次 spawn 了 {{task}}：占用空闲槽位后，{{path}}。',
  },
  handSpawnElsewhere: {
    en: 'You spawn the task again with the last arguments of {{last}}: a spawn claims the pool’s first free slot, which is {{task}}; {{path}}.',
    zh: '你用 {{last}} 上一次的参数再次 spawn 了这个任务：spawn 占用的是任务池中第一个空闲槽位，即 {{task}}；{{path}}。',
  },
  unknown: {
    en: 'Nothing happens: this program has no `{{name}}`.',
    zh: '什么也没发生：这个程序里没有 `{{name}}`。',
  },
  neverSpawned: {
    en: 'Nothing happens: `{{name}}` has never been spawned, so no waker for it exists.',
    zh: '什么也没发生：`{{name}}` 从未被 spawn，不存在指向它的 waker。',
  },
  argumentsMoved: {
    en: '`{{name}}` cannot be spawned again by hand: its arguments are not `Copy`.',
    zh: '无法手动再次 spawn `{{name}}`：它的参数不是 `Copy` 的。',
  },

  // Batches.
  takeAll: {
    en: 'With `take_all`, {{executor}} takes its whole stack as one batch, newest first: {{batch}}.',
    zh: '{{executor}}用 `take_all` 把整个栈取作一批，后入栈的排在前面：{{batch}}。',
  },
  takeOne: {
    en: 'With `take_all`, {{executor}} takes its whole stack: a batch of just {{batch}}.',
    zh: '{{executor}}用 `take_all` 取走整个栈：这一批只有 {{batch}}。',
  },
  takeSorted: {
    en: 'Before each poll, {{executor}} merges its stack into the sorted list, now {{batch}}.',
    zh: '每次 poll 之前，{{executor}}都把栈并入有序列表，现在是 {{batch}}。',
  },
  takeNothing: {
    en: 'The stack of {{executor}} is empty, so there is nothing new to take.',
    zh: '{{executor}}的栈是空的，没有新任务可取。',
  },

  // Time.
  timerNew: {
    en: '{{task}} polls a timer, which leaves its waker in the timer queue until {{time}}.',
    zh: '{{task}} poll 了一个定时器，定时器把它的 waker 留在定时器队列中，直到 {{time}}。',
  },
  timerBeforeInit: {
    en: '{{task}} waits for {{time}}, but time stands still: the HAL’s `init` has not started the time driver.',
    zh: '{{task}} 在等 {{time}}，但时间是静止的：HAL 的 `init` 还没有启动时间驱动。',
  },
  blockForBeforeInit: {
    en: '{{who}} spins until {{time}}, but time stands still: the HAL’s `init` has not started the time driver.',
    zh: '{{who}} 要空转到 {{time}}，但时间是静止的：HAL 的 `init` 还没有启动时间驱动。',
  },
  timerPast: {
    en: '{{task}} registers a timer for {{time}}, which has already come: a Timer’s first poll always yields.',
    zh: '{{task}} 登记了 {{time}} 的定时器，而这个时刻已经到了：Timer 的第一次 poll 总会让出。',
  },
  timerEarlier: {
    en: '{{task}} registers a timer for {{time}}; a task has just one entry in the timer queue, which takes this deadline.',
    zh: '{{task}} 登记了 {{time}} 的定时器；每个任务在定时器队列中只有一项，该项采用这个期限。',
  },
  timerKept: {
    en: '{{task}} asks for {{time}}, but its one entry in the timer queue keeps the earliest deadline, {{kept}}.',
    zh: '{{task}} 请求在 {{time}} 唤醒，但它在定时器队列中唯一的一项只保留最早的期限 {{kept}}。',
  },
  timerNoTask: {
    en: 'A timer for {{time}} is registered with a waker that belongs to no task.',
    zh: '一个 {{time}} 的定时器登记了不属于任何任务的 waker。',
  },
  timerExpired: {
    en: 'The scan of the timer queue finds {{task}} due ({{time}}), and takes its entry out to wake it.',
    zh: '扫描定时器队列时发现 {{task}} 已到期（{{time}}），于是取出这一项，准备唤醒它。',
  },
  blockFor: {
    en: '{{who}} keeps the CPU busy until {{time}} without yielding; only a more urgent interrupt can get in.',
    zh: '{{who}} 一直占用 CPU 到 {{time}}，期间不会让出；只有更紧急的中断能插进来。',
  },
  blockForMasked: {
    en: '{{who}} keeps the CPU busy until {{time}} without yielding.',
    zh: '{{who}} 一直占用 CPU 到 {{time}}，期间不会让出。',
  },
};
