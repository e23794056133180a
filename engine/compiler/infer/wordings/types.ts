/** Of expressions whose types do not fit. */
export const TYPE_WORDINGS = {
  mismatch: {
    rustc: 'E0308',
    en: 'mismatched types: expected `{{expected}}`, found `{{found}}`',
    zh: '类型不匹配：需要 `{{expected}}`，实际是 `{{found}}`',
  },
  unionNeedsOneField: {
    rustc: 'E0784',
    en: 'exactly one field of a union must be named',
    zh: '必须恰好写出联合体的一个字段',
  },
  unsafeUnionField: {
    rustc: 'E0133',
    en: 'access to a union field is unsafe, and needs an `unsafe` block',
    zh: '访问联合体的字段是不安全的，需要 `unsafe` 块',
  },
  letChainTooEarly: { en: '`let` chains need edition 2024', zh: '`let` 链需要 2024 版次' },
  convertNumber: {
    en: 'Rust never converts numbers by itself: write `as {{type}}`.',
    zh: 'Rust 不会自动转换数值类型，请写上 `as {{type}}`。',
  },
  addBorrow: { en: 'Borrow it with `{{borrow}}`.', zh: '请用 `{{borrow}}` 借用它。' },
  addDeref: { en: 'Dereference it with `*`.', zh: '请用 `*` 解引用。' },
  annotationsNeeded: { rustc: 'E0282', en: 'type annotations needed', zh: '需要类型标注' },
  annotationsHelp: {
    en: 'Write the type out, as in `let x: u32 = ...`.',
    zh: '请写明类型，例如 `let x: u32 = ...`。',
  },
  notImplemented: {
    rustc: 'E0277',
    en: 'the trait `{{trait}}` is not implemented for `{{type}}`',
    zh: '`{{type}}` 没有实现 trait `{{trait}}`',
  },
  deriveIt: {
    en: 'Put `#[derive({{trait}})]` before `{{type}}`.',
    zh: '请在 `{{type}}` 前加上 `#[derive({{trait}})]`。',
  },
  notAnIterator: { rustc: 'E0277', en: '`{{type}}` is not an iterator', zh: '`{{type}}` 不是迭代器' },
  callableMismatch: {
    rustc: 'E0631',
    en: 'expected something that is called with `{{expected}}`, but this takes `{{found}}`',
    zh: '此处需要以 `{{expected}}` 调用的函数，但它接受的是 `{{found}}`',
  },
  closureArity: {
    rustc: 'E0593',
    en: 'this closure is expected to take {{expected}} argument(s), but it takes {{found}}',
    zh: '这个闭包应当接受 {{expected}} 个参数，但它接受 {{found}} 个',
  },
  closureMoves: {
    rustc: 'E0525',
    en: 'this closure must be `{{trait}}`, but it moves a value that it captured, so it can be called only once',
    zh: '这个闭包必须是 `{{trait}}`，但它移走了捕获的值，因此只能调用一次',
  },
  closureMutates: {
    rustc: 'E0525',
    en: 'this closure must be `{{trait}}`, but it changes a variable that it captured',
    zh: '这个闭包必须是 `{{trait}}`，但它修改了捕获的变量',
  },
  capturingClosureAsPointer: {
    rustc: 'E0308',
    en: 'a closure that captures variables cannot become a function pointer',
    zh: '捕获了变量的闭包不能转换为函数指针',
  },
  argumentCount: {
    rustc: 'E0061',
    en: 'this function takes {{expected}} argument(s), but {{found}} were supplied',
    zh: '这个函数需要 {{expected}} 个参数，但提供了 {{found}} 个',
  },
  notCallable: {
    rustc: 'E0618',
    en: 'expected a function, found `{{type}}`',
    zh: '此处需要函数，实际是 `{{type}}`',
  },
  namesakes: {
    en: 'These are two types that print alike. Every closure, `async` block and `async fn` has a type of its own.',
    zh: '这是两个显示相同的不同类型。每个闭包、`async` 块和 `async fn` 都有自己独有的类型。',
  },
  longArrayDefault: {
    rustc: 'E0277',
    en: 'an array has `Default` only if its length is known to be at most 32',
    zh: '只有长度确定不超过 32 的数组才实现 `Default`',
  },
  longArrayDefaultHelp: {
    en: 'Write the value out, such as `[0; 64]`.',
    zh: '请直接写出它的值，例如 `[0; 64]`。',
  },
  wrongIndex: {
    rustc: 'E0277',
    en: 'the type `{{type}}` cannot be indexed by `{{index}}`',
    zh: '`{{type}}` 类型不能用 `{{index}}` 作索引',
  },
  notIndexable: {
    rustc: 'E0608',
    en: 'cannot index into a value of type `{{type}}`',
    zh: '不能对 `{{type}}` 类型的值进行索引',
  },
  notDereferenceable: {
    rustc: 'E0614',
    en: 'type `{{type}}` cannot be dereferenced',
    zh: '`{{type}}` 类型不能解引用',
  },
  unaryOperator: {
    rustc: 'E0600',
    en: 'cannot apply unary operator `{{operator}}` to type `{{type}}`',
    zh: '不能对 `{{type}}` 类型使用一元运算符 `{{operator}}`',
  },
  binaryOperator: {
    rustc: 'E0369',
    en: 'no implementation for `{{left}} {{operator}} {{right}}`',
    zh: '没有 `{{left}} {{operator}} {{right}}` 的实现',
  },
  invalidCast: {
    rustc: 'E0606',
    en: 'casting `{{from}}` as `{{to}}` is invalid',
    zh: '不能用 `as` 把 `{{from}}` 转换为 `{{to}}`',
  },
  literalOutOfRange: {
    en: 'literal out of range for `{{type}}`, whose range is `{{min}}..={{max}}`',
    zh: '字面量超出了 `{{type}}` 的范围 `{{min}}..={{max}}`',
  },
  unsizedLocal: {
    rustc: 'E0277',
    en: 'the size of `{{type}}` is not known at compile time, so a variable cannot hold it',
    zh: '`{{type}}` 的大小在编译期未知，不能存入变量',
  },
  notAssignable: {
    rustc: 'E0070',
    en: 'invalid left-hand side of assignment',
    zh: '赋值号左边不是可赋值的位置',
  },
  underscoreExpression: {
    en: '`_` can only be used on the left-hand side of an assignment',
    zh: '`_` 只能用在赋值号左边',
  },
  missingElse: {
    rustc: 'E0317',
    en: 'this `if` gives a `{{type}}`, but has no `else`',
    zh: '这个 `if` 的值是 `{{type}}`，却没有 `else`',
  },
  missingElseHelp: {
    en: 'Add an `else` with a value, or end the last expression with `;`.',
    zh: '请加上带值的 `else`，或在最后一个表达式后加 `;`。',
  },
  tryOnOther: {
    rustc: 'E0277',
    en: 'the `?` operator cannot be applied to `{{type}}`',
    zh: '不能对 `{{type}}` 使用 `?` 运算符',
  },
  tryInWrongFunction: {
    rustc: 'E0277',
    en: '`?` on a `{{name}}` can only be used in a function that returns `{{name}}`',
    zh: '只有返回 `{{name}}` 的函数才能对 `{{name}}` 使用 `?`',
  },
  tryHelp: {
    en: 'Handle the failure here, with `match` or `.unwrap()`.',
    zh: '请就地用 `match` 或 `.unwrap()` 处理失败的情况。',
  },
  unsafeCall: {
    rustc: 'E0133',
    en: 'call to unsafe function `{{name}}` requires an `unsafe` block',
    zh: '调用 unsafe 函数 `{{name}}` 需要 `unsafe` 块',
  },
  unsafeStatic: {
    rustc: 'E0133',
    en: 'use of a mutable static requires an `unsafe` block',
    zh: '使用可变静态变量需要 `unsafe` 块',
  },
  unsafeDeref: {
    rustc: 'E0133',
    en: 'dereference of a raw pointer requires an `unsafe` block',
    zh: '解引用裸指针需要 `unsafe` 块',
  },
  unsafeHelp: { en: 'Put it inside `unsafe { ... }`.', zh: '请把它放进 `unsafe { ... }`。' },
  nonConstCall: {
    rustc: 'E0015',
    en: 'cannot call non-const function `{{name}}` in a constant, a static or a `const fn`',
    zh: '不能在常量、静态变量或 `const fn` 中调用非 const 函数 `{{name}}`',
  },
  nonConstCallHelp: {
    en: 'Make it a `const fn`, or make the value at run time and keep it in a `StaticCell`.',
    zh: '请把它改为 `const fn`，或在运行时创建该值并放进 `StaticCell`。',
  },
  explicitDrop: {
    rustc: 'E0040',
    en: 'explicit use of a destructor: write `drop(value)`',
    zh: '不能直接调用析构函数，请写成 `drop(value)`',
  },
  floatOutOfRange: {
    en: 'literal out of range for `{{type}}`',
    zh: '字面量超出了 `{{type}}` 的范围',
  },
  unsafeDenied: {
    en: 'the `unsafe_code` lint denies an `unsafe` block here',
    zh: '`unsafe_code` lint 禁止在这里使用 `unsafe` 块',
  },
} as const;
