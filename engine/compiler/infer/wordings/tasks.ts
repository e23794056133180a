/** Of futures, tasks and what they share. */
export const TASK_WORDINGS = {
  awaitOutsideAsync: {
    rustc: 'E0728',
    en: '`await` is only allowed inside `async` functions and blocks',
    zh: '`await` 只能用在 `async` 函数和 `async` 块中',
  },
  awaitOutsideAsyncHelp: {
    en: 'Make the function `async`. A closure or an interrupt handler cannot wait: let it signal a task that does.',
    zh: '请把函数改为 `async`。闭包和中断处理函数不能等待，可以让它通知一个任务去等待。',
  },
  notAFuture: { rustc: 'E0277', en: '`{{type}}` is not a future', zh: '`{{type}}` 不是 future' },
  removeAwait: { en: 'Remove the `.await`.', zh: '请去掉 `.await`。' },
  addAwait: {
    en: 'A future does nothing until it is awaited: add `.await`.',
    zh: 'future 在被等待之前什么也不做，请加上 `.await`。',
  },
  addTaskAttribute: {
    en: '`{{name}}` is a plain `async fn`, so calling it gives a future. To spawn it, put `#[embassy_executor::task]` on it.',
    zh: '`{{name}}` 只是普通的 `async fn`，调用它得到的是 future。要派生它，请给它加上 `#[embassy_executor::task]`。',
  },
  neverAwaited: {
    en: 'this future is never awaited, so it never runs',
    zh: '这个 future 从未被等待，因此不会运行',
  },
  neverSpawned: {
    en: 'this task is never spawned: calling it only claims a slot of its pool',
    zh: '这个任务从未被派生：调用它只是占用了任务池中的一个槽位',
  },
  neverSpawnedHelp: {
    en: 'Hand it to a spawner: `spawner.spawn(task().unwrap())`.',
    zh: '请把它交给 spawner：`spawner.spawn(task().unwrap())`。',
  },
  spawnOfFuture: {
    rustc: 'E0308',
    en: 'only a task can be spawned, and this is a plain future',
    zh: '只有任务才能被派生，而这只是一个普通的 future',
  },
  spawnOfFutureHelp: {
    en: 'Put `#[embassy_executor::task]` on the function, and write `spawner.spawn(task().unwrap())`.',
    zh: '请给函数加上 `#[embassy_executor::task]`，并写成 `spawner.spawn(task().unwrap())`。',
  },
  oldSpawn: {
    rustc: 'E0308',
    en: "this is how tasks were spawned before embassy-executor 0.10: now the task's call returns the `Result`, and `spawn` cannot fail",
    zh: '这是 embassy-executor 0.10 之前的写法：现在返回 `Result` 的是对任务的调用，`spawn` 本身不会失败',
  },
  oldMustSpawn: {
    rustc: 'E0599',
    en: "`must_spawn` was removed in embassy-executor 0.10: now the task's call returns the `Result`, and `spawn` cannot fail",
    zh: 'embassy-executor 0.10 移除了 `must_spawn`：现在返回 `Result` 的是对任务的调用，`spawn` 本身不会失败',
  },
  oldSpawnHelp: {
    en: 'Write `spawner.spawn(task().unwrap())`.',
    zh: '请写成 `spawner.spawn(task().unwrap())`。',
  },
  notSend: {
    rustc: 'E0277',
    en: '`{{type}}` cannot be sent between threads safely',
    zh: '`{{type}}` 不能安全地在线程间传递',
  },
  notSync: {
    rustc: 'E0277',
    en: '`{{type}}` cannot be shared between threads safely',
    zh: '`{{type}}` 不能安全地在线程间共享',
  },
  notSyncHelp: {
    en: 'Share it through an atomic, or a `Mutex` with `CriticalSectionRawMutex`.',
    zh: '请通过原子类型共享，或使用带 `CriticalSectionRawMutex` 的 `Mutex`。',
  },
  pinIt: { en: 'Pin it first, with `core::pin::pin!`.', zh: '请先用 `core::pin::pin!` 固定它。' },
  recursiveFuture: {
    rustc: 'E0733',
    en: '`{{name}}` is recursive, so what it returns would have to contain itself',
    zh: '`{{name}}` 是递归的，它的返回值将不得不包含自身',
  },
  recursiveFutureHelp: {
    en: 'A future has a fixed size. Use a loop instead.',
    zh: 'future 的大小是固定的，请改用循环。',
  },
} as const;
