import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  threadStackOverflow: {
    en: 'This thread has overflowed its stack, of 32 KiB. Each thread has its own, of a fixed size.',
    zh: '这个线程的栈（32 KiB）溢出了。每个线程都有自己的栈，大小是固定的。',
  },
  stackOverflow: {
    en: 'The stack has overflowed: it holds {{limit}} bytes. Look for a recursion that never ends, or a very large local.',
    zh: '栈溢出了：栈最多容纳 {{limit}} 字节。请检查是否有不会结束的递归，或者过大的局部变量。',
  },
  heapFull: {
    en: 'The heap is full: the playground’s has {{limit}} bytes.',
    zh: '堆已满：演练场的堆只有 {{limit}} 字节。',
  },
  invalidFunction: {
    en: 'This calls through a pointer that is not a function’s.',
    zh: '这里通过一个并不指向函数的指针进行调用。',
  },
  invalidValue: {
    en: 'This `transmute` gives bits that are no value of its type. On a chip, anything could happen now.',
    zh: '这个 `transmute` 得到的位模式不是该类型的合法值。在真实芯片上，接下来什么都可能发生。',
  },
  uninitialized: {
    en: 'This uses memory that has never been written. On a chip, anything could happen now.',
    zh: '这里用到了从未写入过的内存。在真实芯片上，接下来什么都可能发生。',
  },
  invalidBits: {
    en: 'This makes or reads a `{{type}}` whose bits are no value of that type. On a chip, anything could happen now.',
    zh: '这里构造或读取了一个 `{{type}}`，但它的位模式不是该类型的合法值。在真实芯片上，接下来什么都可能发生。',
  },
  misalignedPointer: {
    en: 'This uses a pointer to `{{type}}` whose address is not a multiple of {{align}}. Use `read_unaligned` or `write_unaligned`.',
    zh: '这里用到的指针指向 `{{type}}`，但地址不是 {{align}} 的倍数。请使用 `read_unaligned` 或 `write_unaligned`。',
  },
  readOnlyStatic: {
    en: 'This writes to the static `{{name}}`, or borrows it mutably. It has no `mut` and no cell, so on a chip it lies in flash.',
    zh: '这里写入或可变借用了静态变量 `{{name}}`。它既没有 `mut` 也不含 cell，因此在芯片上位于 flash 中。',
  },
  overlappingCopy: {
    en: 'The two ranges of this `{{name}}` overlap. `ptr::copy` allows that.',
    zh: '这次 `{{name}}` 的两个区间互相重叠。允许重叠的是 `ptr::copy`。',
  },
  unrelatedPointers: {
    en: 'The two pointers of this `{{name}}` are to different values.',
    zh: '这次 `{{name}}` 的两个指针指向不同的值。',
  },
  uncheckedIndex: {
    en: 'The index of this `{{name}}` is out of bounds. On a chip, anything could happen now.',
    zh: '这次 `{{name}}` 的索引越界了。在真实芯片上，接下来什么都可能发生。',
  },
  uncheckedOverflow: {
    en: 'This `{{name}}` overflows. On a chip, anything could happen now.',
    zh: '这次 `{{name}}` 溢出了。在真实芯片上，接下来什么都可能发生。',
  },
  invalidPointer: {
    en: 'This uses a pointer to no value that it may read or write. The playground has no memory-mapped registers.',
    zh: '这里用到的指针没有指向任何可以读写的值。演练场没有内存映射寄存器。',
  },
  undefinedBehaviour: {
    en: 'The program has reached code that it promised never to reach. On a chip, anything could happen now.',
    zh: '程序执行到了它承诺永远不会到达的代码。在真实芯片上，接下来什么都可能发生。',
  },
  logFlood: {
    en: 'The program has logged more than {{limit}} bytes in long messages, which is the playground’s limit.',
    zh: '程序输出的长消息总共超过了 {{limit}} 字节，这是演练场的上限。',
  },
  endlessFormatting: {
    en: 'Formatting this message does not end, or makes it too long. Look at the `fmt` or `format` of what it prints.',
    zh: '这条消息的格式化停不下来，或者结果太长。请检查所打印类型的 `fmt` 或 `format`。',
  },
});
