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
