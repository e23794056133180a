import { defineMessages } from '../../text/message';

export const messages = defineMessages({
  threadStackOverflow: {
    en: 'This thread has overflowed its stack, of about 4,000 values. Each thread has its own, of a fixed size.',
    zh: '这个线程的栈溢出了（容量约 4,000 个值）。每个线程都有自己的栈，大小是固定的。',
  },
  stackOverflow: {
    en: 'The stack has overflowed: it holds {{limit}} values. Look for a recursion that never ends, or a very large local.',
    zh: '栈溢出了：栈最多容纳 {{limit}} 个值。请检查是否有不会结束的递归，或者过大的局部变量。',
  },
  danglingReference: {
    en: 'This uses a reference to a local that no longer exists. rustc’s borrow checker refuses such a program, unless it is `unsafe`.',
    zh: '这里用到的引用指向一个已经不存在的局部变量。除非写在 `unsafe` 里，rustc 的借用检查器会拒绝这样的程序。',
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
