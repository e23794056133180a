import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  definedTwice: {
    rustc: 'E0428',
    en: 'the name `{{name}}` is defined multiple times',
    zh: '名称 `{{name}}` 被重复定义',
  },
  unknownName: {
    rustc: 'E0425',
    en: 'cannot find `{{name}}` in this scope',
    zh: '在当前作用域中找不到 `{{name}}`',
  },
  unknownMacro: { en: 'cannot find macro `{{name}}` in this scope', zh: '在当前作用域中找不到宏 `{{name}}`' },
  unknownMember: {
    rustc: 'E0425',
    en: 'cannot find `{{name}}` in `{{container}}`',
    zh: '在 `{{container}}` 中找不到 `{{name}}`',
  },
  privateItem: { rustc: 'E0603', en: '`{{name}}` is private', zh: '`{{name}}` 是私有的' },
  privateItemHelp: { en: 'Write `pub` before its declaration.', zh: '请在它的声明前加上 `pub`。' },
  didYouMean: { en: 'Did you mean `{{name}}`?', zh: '是不是想写 `{{name}}`？' },
  addImport: { en: 'Import it: `use {{path}};`', zh: '请导入它：`use {{path}};`' },
  missingCrate: {
    en: 'the playground has no crate or module `{{name}}`',
    zh: '演练场中没有名为 `{{name}}` 的 crate 或模块',
  },
  missingCrateHelp: {
    en: 'Remove the code that uses it, or paste the part that you need into this file.',
    zh: '请删去用到它的代码，或把需要的部分粘贴到本文件中。',
  },
  missingItem: { en: "the playground's library has no `{{path}}`", zh: '演练场的库中没有 `{{path}}`' },
  driverHelp: {
    en: 'This driver is not simulated. Let a wait stand in for each transfer:\n`Timer::after_micros(500).await;` for an async call,\n`block_for(Duration::from_micros(500));` for a blocking one.',
    zh: '这个驱动没有被模拟。可以用一段等待来代替每次传输：\n异步调用写成 `Timer::after_micros(500).await;`，\n阻塞调用写成 `block_for(Duration::from_micros(500));`。',
  },
  heapHelp: {
    en: 'It needs a heap. Use `heapless::Vec`, `heapless::String`, an array or a `StaticCell`. Or add `extern crate alloc;` and a `#[global_allocator]`.',
    zh: '它需要堆内存。请改用 `heapless::Vec`、`heapless::String`、数组或 `StaticCell`，或者加上 `extern crate alloc;` 和一个 `#[global_allocator]`。',
  },
  linkAlloc: { en: 'Add `extern crate alloc;`.', zh: '请加上 `extern crate alloc;`。' },
  foreignBlock: { en: 'an `extern` block is not supported', zh: '不支持 `extern` 块' },
  foreignBlockHelp: {
    en: 'Write what it declares in Rust, in this file.',
    zh: '请在本文件中用 Rust 实现其中声明的内容。',
  },
  moduleFile: {
    en: 'the file of module `{{name}}` is not part of the program',
    zh: '程序里没有模块 `{{name}}` 的文件',
  },
  moduleFileHelp: {
    en: 'Paste it here, inside `mod {{name}} { ... }`.',
    zh: '请把它粘贴到这里，放进 `mod {{name}} { ... }` 中。',
  },
  missingFromGlob: {
    en: "cannot find `{{name}}` in this scope, and the playground's `{{path}}` has none",
    zh: '在当前作用域中找不到 `{{name}}`，演练场的 `{{path}}` 中也没有它',
  },
  tooManyGlobs: {
    en: 'a module can have at most {{most}} glob imports',
    zh: '一个模块最多只能有 {{most}} 个通配符导入',
  },
  outerParameter: {
    rustc: 'E0401',
    en: '`{{name}}` belongs to the outer item, and an item inside it cannot use it',
    zh: '`{{name}}` 属于外层的条目，里面的条目不能使用它',
  },
  outerVariable: {
    rustc: 'E0434',
    en: 'a `fn` cannot capture the variable `{{name}}`: pass it in, or use a closure',
    zh: '`fn` 不能捕获变量 `{{name}}`：请把它作为参数传入，或改用闭包',
  },
  variableInConstant: {
    rustc: 'E0435',
    en: '`{{name}}` is a variable, but a constant is needed here',
    zh: '`{{name}}` 是变量，而这里需要常量',
  },
  ambiguousName: {
    rustc: 'E0659',
    en: '`{{name}}` is ambiguous: two glob imports bring in different items of that name',
    zh: '`{{name}}` 有歧义：两个通配导入带来了同名的不同条目',
  },
  nestedMacroUse: {
    rustc: 'E0468',
    en: 'an `extern crate` with `#[macro_use]` must be at the root of the crate',
    zh: '带 `#[macro_use]` 的 `extern crate` 必须写在 crate 的根部',
  },
  notAnAncestor: {
    rustc: 'E0742',
    en: '`pub(in ..)` must name a module around the item, starting from `crate`, `self` or `super`',
    zh: '`pub(in ..)` 必须写出包含该条目的模块，并以 `crate`、`self` 或 `super` 开头',
  },
});
