import { defineMessages } from '../../text/message';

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
    en: '`{{type}}` holds more than {{limit}} values, which is the playground’s limit.',
    zh: '`{{type}}` 包含的值超过了 {{limit}} 个，这是演练场的上限。',
  },
  memoryFull: {
    en: 'The program’s statics, tasks or constants need room for more than {{limit}} values, which is the playground’s limit.',
    zh: '程序的静态变量、任务或常量需要容纳超过 {{limit}} 个值，这是演练场的上限。',
  },
  programTooLarge: {
    en: 'The program compiles to more than {{limit}} instructions, which is the playground’s limit.',
    zh: '程序编译后超过了 {{limit}} 条指令，这是演练场的上限。',
  },
  endlessInstantiation: {
    en: 'reached the recursion limit while instantiating a generic function',
    zh: '实例化泛型函数时达到了递归上限',
  },
  nestedTooDeeply: {
    en: 'Futures or constants contain each other more than {{limit}} deep, which is the playground’s limit.',
    zh: 'future 或常量的相互嵌套超过了 {{limit}} 层，这是演练场的上限。',
  },
  recursiveFuture: {
    en: 'Here this future would have to contain itself, even if it is then boxed. Make it a plain `fn` that returns `Pin<Box<dyn Future>>`, or use a loop.',
    zh: '在演练场中，即使随后装箱，这个 future 也必须包含它自己。请改成返回 `Pin<Box<dyn Future>>` 的普通 `fn`，或者改用循环。',
  },
  recursiveType: {
    en: 'recursive type `{{type}}` has infinite size',
    zh: '递归类型 `{{type}}` 的大小是无限的',
  },
  constantCycle: {
    en: 'cycle detected when evaluating a constant: its value depends on itself',
    zh: '求值常量时发现循环：它的值依赖于它自己',
  },
  constantPanicked: {
    en: 'evaluation of a constant panicked: {{message}}',
    zh: '常量求值时发生 panic：{{message}}',
  },
  constantTooSlow: {
    en: 'constant evaluation is taking a long time',
    zh: '常量求值耗时过长',
  },
  notConstant: {
    en: 'This cannot be worked out at compile time: a constant or static can call only a `const fn`.',
    zh: '这无法在编译时求值：常量和静态变量只能调用 `const fn`。',
  },
  tooManyPartialMoves: {
    en: 'The playground cannot follow more than {{limit}} parts being moved out of one value.',
    zh: '演练场无法跟踪从同一个值中移出超过 {{limit}} 个部分。',
  },
  tooManyAlternatives: {
    en: 'This pattern has too many alternatives for an arm with a guard. Split it into several arms.',
    zh: '对带守卫的分支来说，这个模式的备选项太多了。请把它拆成几个分支。',
  },
  reinterpretation: {
    en: 'The playground cannot treat `{{from}}` as `{{to}}`: it does not lay values out byte by byte. Convert the value, as with `to_le_bytes`.',
    zh: '演练场无法把 `{{from}}` 当作 `{{to}}`：它不按字节排布值。请改为转换这个值，例如使用 `to_le_bytes`。',
  },
  addressAsNumber: {
    en: 'The playground’s addresses are not the chip’s, so it cannot turn a `{{type}}` into a number. Compare the pointers, or use `offset_from`.',
    zh: '演练场中的地址与芯片上的不同，因此无法把 `{{type}}` 转换成数字。请直接比较指针，或者使用 `offset_from`。',
  },
  typeName: {
    en: 'The playground does not know the full path that rustc would print for `{{type}}`. Print a name of your own.',
    zh: '演练场不知道 rustc 会为 `{{type}}` 打印怎样的完整路径。请打印你自己起的名字。',
  },
  unknownSize: {
    en: 'The playground does not know how many bytes rustc gives `{{type}}`. Write the number that your own build prints.',
    zh: '演练场不知道 rustc 会给 `{{type}}` 分配多少字节。请直接写出你自己的构建所打印的数字。',
  },
  noDefinition: {
    en: '`{{name}}` is defined outside the program, so the playground cannot run it.',
    zh: '`{{name}}` 定义在程序之外，演练场无法运行它。',
  },
});
