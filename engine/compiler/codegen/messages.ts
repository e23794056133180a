import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  noEntry: {
    en: 'The program has nowhere to start. Add an `async fn main` with `#[embassy_executor::main]`, or a `fn main` with `#[entry]`.',
    zh: '程序没有入口。请添加带 `#[embassy_executor::main]` 的 `async fn main`，或者带 `#[entry]` 的 `fn main`。',
  },
  secondEntry: {
    en: 'The program already has an entry point. It can have only one.',
    zh: '程序已经有一个入口了，入口只能有一个。',
  },
  secondHandler: {
    en: '`{{name}}` already has a handler. It can have only one.',
    zh: '`{{name}}` 已经有处理函数了，处理函数只能有一个。',
  },
  tooManyTasks: {
    en: 'The program’s pools have more than {{limit}} slots, which is the playground’s limit.',
    zh: '程序的任务池总共超过了 {{limit}} 个槽位，这是演练场的上限。',
  },
  typeTooLarge: {
    en: '`{{type}}` takes more than {{limit}} bytes, which is the playground’s limit.',
    zh: '`{{type}}` 占用超过 {{limit}} 字节，这是演练场的上限。',
  },
  memoryFull: {
    en: 'The program’s statics and tasks take more than {{limit}} bytes, which is the playground’s limit.',
    zh: '程序的静态变量和任务占用超过 {{limit}} 字节，这是演练场的上限。',
  },
  constantsFull: {
    en: 'The program’s constants take more than {{limit}} bytes, which is the playground’s limit.',
    zh: '程序的常量占用超过 {{limit}} 字节，这是演练场的上限。',
  },
  nestedTooDeeply: {
    en: 'Constants need each other more than {{limit}} deep, which is the playground’s limit.',
    zh: '常量之间的依赖超过了 {{limit}} 层，这是演练场的上限。',
  },
  tickRateInType: {
    en: 'The playground cannot use the tick rate in a type or a pattern. Write the number itself.',
    zh: '演练场无法在类型或模式中使用 tick 频率。请直接写出数字。',
  },
  transmuteSizes: {
    rustc: 'E0512',
    en: 'cannot transmute between types of different sizes: `{{from}}` and `{{to}}`',
    zh: '无法在大小不同的类型之间 transmute：`{{from}}` 和 `{{to}}`',
  },
  programTooLarge: {
    en: 'The program compiles to more than {{limit}} instructions, which is the playground’s limit.',
    zh: '程序编译后超过了 {{limit}} 条指令，这是演练场的上限。',
  },
  endlessInstantiation: {
    en: 'reached the recursion limit while instantiating a generic function',
    zh: '实例化泛型函数时达到了递归上限',
  },
  constantCycle: {
    rustc: 'E0391',
    en: 'cycle detected when evaluating a constant: its value depends on itself',
    zh: '求值常量时发现循环：它的值依赖于它自己',
  },
  constantPanicked: {
    rustc: 'E0080',
    en: 'evaluation of a constant panicked: {{message}}',
    zh: '常量求值时发生 panic：{{message}}',
  },
  constantTooSlow: {
    en: 'constant evaluation is taking a long time',
    zh: '常量求值耗时过长',
  },
  constantStackFull: {
    en: 'Working this out at compile time takes more than {{limit}} bytes of stack, which is the playground’s limit.',
    zh: '在编译期计算它需要超过 {{limit}} 字节的栈，这是演练场的上限。',
  },
  indistinctPointers: {
    en: 'The playground cannot tell the type of an `unsafe` or `extern` function pointer from that of a plain one.',
    zh: '演练场无法把 `unsafe` 或 `extern` 函数指针的类型与普通函数指针的类型区分开。',
  },
  noAllocator: {
    en: 'no global memory allocator found but one is required: put `#[global_allocator]` on a static, such as an `embedded_alloc::LlffHeap`',
    zh: '需要全局内存分配器，却没有找到：请在某个静态变量（例如 `embedded_alloc::LlffHeap`）上标注 `#[global_allocator]`',
  },
  secondAllocator: { en: 'cannot define multiple global allocators', zh: '不能定义多个全局分配器' },
  notAnAllocator: {
    rustc: 'E0277',
    en: 'the trait `GlobalAlloc` is not implemented for `{{type}}`',
    zh: '`{{type}}` 没有实现 `GlobalAlloc`',
  },
  allocatorWithStd: {
    en: '`#[global_allocator]` is supported only under `#![no_std]`. With `std`, the program has a heap already.',
    zh: '只有在 `#![no_std]` 下才支持 `#[global_allocator]`。使用 `std` 时，程序本来就有堆。',
  },
  notConstant: {
    en: 'The playground cannot work this out at compile time. Call it while the program runs.',
    zh: '演练场无法在编译时算出它。请在程序运行时调用。',
  },
  typeName: {
    en: 'The playground does not know the full path that rustc would print for `{{type}}`. Print a name of your own.',
    zh: '演练场不知道 rustc 会为 `{{type}}` 打印怎样的完整路径。请打印你自己起的名字。',
  },
  noDefinition: {
    en: '`{{name}}` is defined outside the program, so the playground cannot run it.',
    zh: '`{{name}}` 定义在程序之外，演练场无法运行它。',
  },
});
