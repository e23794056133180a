import { defineText } from '../../kit/text/text';

export const text = defineText('inside-wake', {
  title: { en: 'Inside a wake', zh: '唤醒内部' },
  code: { en: 'What a wake does', zh: '一次唤醒做的事' },
  header: { en: 'task header', zh: '任务头' },

  target: { en: 'Target', zh: '编译目标' },
  bytesTarget: { en: 'Cortex-M3 and later', zh: 'Cortex-M3 及以上' },
  wordTarget: { en: 'RISC-V and others', zh: 'RISC-V 等' },
  criticalSectionTarget: { en: 'No CAS (M0, AVR)', zh: '无 CAS（M0、AVR）' },
  refused: { en: ' (lacks this program’s executor)', zh: '（没有本程序所用的执行器）' },
  bytes: {
    en: 'The first byte is `SPAWNED` and the second `RUN_QUEUED`, so a plain store can clear either.',
    zh: '第一个字节是 `SPAWNED`，第二个是 `RUN_QUEUED`，所以一条普通的写指令就能清除其中一个。',
  },
  word: {
    en: 'One atomic word: bit 0 is `SPAWNED`, and bit 1 is `RUN_QUEUED`.',
    zh: '一个原子字：第 0 位是 `SPAWNED`，第 1 位是 `RUN_QUEUED`。',
  },
  criticalSection: {
    en: 'Bit 0 is `SPAWNED`, and bit 1 is `RUN_QUEUED`. With no compare-and-swap, a critical section guards them and the run queue.',
    zh: '第 0 位是 `SPAWNED`，第 1 位是 `RUN_QUEUED`。没有比较并交换指令，它们和运行队列都靠临界区保护。',
  },

  stepOn: {
    en: 'Step to a push. You can cut in just before its compare-and-swap (`cas`).',
    zh: '单步到一次入栈。你可以赶在它的比较并交换（`cas`）之前插进去。',
  },
  masked: {
    en: 'Interrupts are masked for the whole push, so nothing can cut in and it never has to retry.',
    zh: '整个入栈过程都屏蔽着中断，谁也插不进来，所以从不需要重试。',
  },
  callerMasks: {
    en: 'This push is inside a critical section, as a timer’s always is, so nothing can cut in. Try at a spawn or a `yield_now`.',
    zh: '这次入栈发生在临界区里（定时器的唤醒总是如此），谁也插不进来。换一次 spawn 或 `yield_now` 试试。',
  },
  invite: {
    en: '{{task}} is linked, but `head` is not swapped yet. What if an interrupt pushes now?',
    zh: '{{task}} 已经链上，但 `head` 还没交换。如果此时有中断抢先入栈，会怎样？',
  },
  cutIn: { en: 'Cut in: wake {{task}}', zh: '插进去：唤醒 {{task}}' },
  linked: {
    en: '{{task}} is linked, but `head` is not swapped yet.',
    zh: '{{task}} 已经链上，但 `head` 还没交换。',
  },
  noOtherTask: {
    en: '{{task}} is linked. To cut in takes another task of this executor that is not queued, and there is none.',
    zh: '{{task}} 已经链上。要插进去，得有同一执行器上另一个尚未入队的任务，而现在没有。',
  },
  outdated: {
    en: '`head` has moved, and `next` of {{task}} still has its old value. Step on: the `cas` will fail.',
    zh: '`head` 已经变了，{{task}} 的 `next` 却还是旧值。继续单步：`cas` 会失败。',
  },
  failed: {
    en: 'The `cas` failed and changed nothing, so no task is lost. {{task}} links again.',
    zh: '`cas` 失败了，什么也没改，所以没有任务丢失。{{task}} 会重新链接。',
  },

  waker: { en: 'A waker is two pointers', zh: 'waker 就是两个指针' },
  itsHeader: { en: '(its header)', zh: '（它的任务头）' },
  vtable: { en: 'one static, for all tasks', zh: '所有任务共用的一个静态表' },
  clone: { en: 'copies the two pointers', zh: '复制这两个指针' },
  wake: { en: 'runs the code above, as does `wake_by_ref`', zh: '执行上面的代码，`wake_by_ref` 也一样' },
  drop: { en: 'does nothing: a header is never freed', zh: '什么也不做：任务头永远不会释放' },
  turbowakers: {
    en: 'With the `turbowakers` feature and a patched `core`, a waker is the first pointer alone. No schedule changes.',
    zh: '启用 `turbowakers` 特性并给 `core` 打上补丁后，waker 只剩第一个指针。调度结果不会有任何变化。',
  },
});
