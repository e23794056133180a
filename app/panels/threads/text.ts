import { defineText } from '../../kit/text/text';

export const text = defineText('threads', {
  // A program without an executor.
  progress: { en: 'Where progress is kept', zh: '进度记在哪里' },
  noExecutor: { en: 'this program has no embassy executor', zh: '这个程序没有 embassy 执行器' },
  inStatics: {
    en: 'A handler, or a pass of the main loop, cannot stop halfway to wait. So the program keeps its progress in variables, by hand.',
    zh: '处理函数或主循环的一圈没法跑到一半停下来等，所以程序得自己把进度记在变量里。',
  },
  onStacks: {
    en: 'A blocked thread keeps its place and its locals on a stack of its own. The kernel runs the most urgent ready thread.',
    zh: '被阻塞的线程把位置和局部变量留在自己的栈上。内核总是运行就绪线程中最紧急的那个。',
  },
  statics: { en: 'Statics', zh: '静态变量' },
  noStatics: { en: 'The program has no statics.', zh: '这个程序没有静态变量。' },

  // The list of threads.
  rtos: { en: 'Threads (a model of an RTOS)', zh: '线程（RTOS 的模型）' },
  os: { en: 'Threads (a model of the OS)', zh: '线程（操作系统的模型）' },
  urgency: { en: 'higher priority = more urgent', zh: '优先级数字越大越紧急' },
  priority: { en: 'priority {{priority}}', zh: '优先级 {{priority}}' },
  place: { en: 'line {{line}}', zh: '第 {{line}} 行' },
  new: { en: 'not spawned yet', zh: '尚未创建' },
  ready: { en: 'ready', zh: '就绪' },
  running: { en: 'has the CPU', zh: '占用 CPU' },
  blocked: { en: 'blocked {{wait}}', zh: '阻塞，{{wait}}' },
  ended: { en: 'ended', zh: '已结束' },
  time: { en: 'until {{time}}', zh: '等到 {{time}}' },
  semaphore: { en: 'on the semaphore `{{name}}`', zh: '等待信号量 `{{name}}`' },
  someSemaphore: { en: 'on a semaphore', zh: '等待一个信号量' },
  condvar: { en: 'on its executor’s condition variable', zh: '等待执行器的条件变量' },
  join: { en: 'until `{{name}}` ends', zh: '等待 `{{name}}` 结束' },

  // Narration.
  thread: { en: 'The thread `{{name}}`', zh: '线程 `{{name}}`' },
  executorOf: { en: 'the executor of `{{name}}`', zh: '`{{name}}` 线程的执行器' },
  threadSpawn: {
    en: 'The thread `{{name}}` is given a stack of its own, and is ready.',
    zh: '线程 `{{name}}` 分到了自己的栈，进入就绪状态。',
  },
  threadEnd: { en: 'The thread `{{name}}` ends.', zh: '线程 `{{name}}` 结束。' },
  threadYield: {
    en: 'The thread `{{name}}` yields, and goes behind the other ready threads of its priority.',
    zh: '线程 `{{name}}` 主动让出，排到同优先级的其他就绪线程之后。',
  },
  sliceEnd: {
    en: 'The time slice of `{{name}}` is over, and another thread of its priority is ready.',
    zh: '`{{name}}` 的时间片用完了，而且还有同优先级的线程就绪。',
  },
  threadBlock: {
    en: 'The thread `{{name}}` blocks {{wait}}. Its place stays on its own stack.',
    zh: '线程 `{{name}}` 阻塞，{{wait}}。它的进度留在自己的栈上。',
  },
  timeWakes: {
    en: 'The kernel’s timer finds that the sleep of `{{name}}` is over, and makes it ready.',
    zh: '内核的定时器发现 `{{name}}` 睡够了，于是让它就绪。',
  },
  semaphoreWakes: {
    en: 'A `give` makes `{{name}}` ready, since it was waiting for that semaphore.',
    zh: '`{{name}}` 正在等这个信号量，一次 `give` 让它就绪。',
  },
  condvarWakes: {
    en: 'The pender notifies the condition variable, which makes `{{name}}` ready.',
    zh: 'pender 通知了条件变量，`{{name}}` 随之就绪。',
  },
  joinWakes: {
    en: 'The thread that `{{name}}` was waiting for has ended, so it is ready.',
    zh: '`{{name}}` 等待的线程已经结束，于是它就绪了。',
  },
  rtosEnters: {
    en: 'Another thread should run, so the kernel enters PendSV, the least urgent interrupt.',
    zh: '该换另一个线程运行了，于是内核进入最不紧急的中断 PendSV。',
  },
  osEnters: {
    en: 'Another thread should run, so the operating system steps in. Its scheduling here is a model.',
    zh: '该换另一个线程运行了，于是操作系统介入。这里的调度只是一个模型。',
  },
  threadSwitch: {
    en: 'Context switch: the kernel leaves the stack of `{{from}}` as it is, and moves to that of `{{to}}`.',
    zh: '上下文切换：内核让 `{{from}}` 的栈保持原样，换到 `{{to}}` 的栈上。',
  },
  noSwitch: {
    en: 'The kernel finds that `{{to}}` is the thread to run after all.',
    zh: '内核发现该运行的仍然是 `{{to}}`。',
  },
  threadRuns: {
    en: 'The switch is done, and `{{name}}` has the CPU.',
    zh: '切换完成，`{{name}}` 得到了 CPU。',
  },
  idleSleeps: {
    en: 'No other thread is ready, so the idle thread puts the CPU to sleep until the next interrupt.',
    zh: '没有其他线程就绪，于是空闲线程让 CPU 休眠，直到下一个中断。',
  },
  programSleeps: {
    en: 'The program puts the CPU to sleep until the next interrupt.',
    zh: '程序让 CPU 休眠，直到下一个中断。',
  },
  reset: { en: 'The chip has just been reset. Press Step.', zh: '芯片刚刚复位。请按“单步”。' },
});
