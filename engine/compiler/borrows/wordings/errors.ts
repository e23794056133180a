/** What is wrong. One without a code here gets it from its caller, or has none in rustc. */
export const ERROR_WORDINGS = {
  useAfterMove: {
    rustc: 'E0382',
    en: 'use of moved value: `{{place}}`',
    zh: '使用了已被移动的值：`{{place}}`',
  },
  uninitialised: {
    rustc: 'E0381',
    en: '`{{place}}` is used where it may not have been given a value',
    zh: '使用 `{{place}}` 时，它可能还没有被赋值',
  },
  partlyAssigned: {
    rustc: 'E0381',
    en: 'a part of `{{place}}` is assigned where the whole may not have been given a value',
    zh: '给 `{{place}}` 的一部分赋值时，它整体可能还没有被赋值',
  },
  cannotMoveOut: {
    en: 'cannot move out of `{{place}}`: it belongs to something else, and `{{type}}` is not `Copy`',
    zh: '不能移走 `{{place}}`：它归别处所有，而 `{{type}}` 不是 `Copy` 类型',
  },
  cannotMoveOutOfBorrowed: {
    en: 'cannot move this value: it belongs to something else, and `{{type}}` is not `Copy`',
    zh: '不能移走这个值：它归别处所有，而 `{{type}}` 不是 `Copy` 类型',
  },
  moveOutOfClosure: {
    rustc: 'E0507',
    en: 'cannot move out of `{{place}}`: an `{{trait}}` closure may be called again, and `{{type}}` is not `Copy`',
    zh: '不能移走 `{{place}}`：`{{trait}}` 闭包可能再次被调用，而 `{{type}}` 不是 `Copy` 类型',
  },
  moveOutOfDrop: {
    rustc: 'E0509',
    en: 'cannot move a field out of `{{holder}}`, which implements `Drop`',
    zh: '不能从 `{{holder}}` 中移走字段，因为它实现了 `Drop`',
  },
  assignedTwice: {
    rustc: 'E0384',
    en: 'cannot assign twice to immutable variable `{{name}}`',
    zh: '不能对不可变变量 `{{name}}` 再次赋值',
  },
  mutateImmutable: {
    en: 'cannot change `{{place}}`, as `{{name}}` is not declared as mutable',
    zh: '不能修改 `{{place}}`，因为 `{{name}}` 没有声明为可变',
  },
  mutateBehindReference: {
    en: 'cannot change `{{place}}`, which is behind a `&` reference',
    zh: '不能修改 `{{place}}`，因为它位于 `&` 引用之后',
  },
  mutateBorrowedData: {
    en: 'cannot change data that is behind a `&` reference',
    zh: '不能修改位于 `&` 引用之后的数据',
  },
  mutateBehindPointer: {
    en: 'cannot change `{{place}}`, which is behind a `*const` pointer',
    zh: '不能修改 `{{place}}`，因为它位于 `*const` 指针之后',
  },
  mutateInside: {
    en: 'cannot change data in `{{type}}` this way: it only lends it for reading',
    zh: '不能这样修改 `{{type}}` 中的数据：它只把数据借出供读取',
  },
  mutateStatic: {
    en: 'cannot change `{{place}}`, which is an immutable static',
    zh: '不能修改 `{{place}}`，因为它是不可变的静态变量',
  },
  mutateInGuard: {
    en: 'cannot change `{{place}}` in the guard of its own pattern',
    zh: '不能在 `{{place}}` 所在模式的守卫中修改它',
  },
  mutateInFn: {
    en: 'cannot change `{{place}}` in an `Fn` closure, which may only read what it captures',
    zh: '不能在 `Fn` 闭包中修改 `{{place}}`，这种闭包只能读取它捕获的值',
  },
  packedField: {
    rustc: 'E0793',
    en: 'a reference to a field of a packed struct may be unaligned',
    zh: '指向 packed 结构体字段的引用可能没有对齐',
  },
  twoMutableBorrows: {
    rustc: 'E0499',
    en: 'cannot borrow `{{place}}` as mutable more than once at a time',
    zh: '不能同时多次可变借用 `{{place}}`',
  },
  mutableWhileShared: {
    rustc: 'E0502',
    en: 'cannot borrow `{{place}}` as mutable while it is borrowed for reading',
    zh: '`{{place}}` 正被只读借用，不能再可变借用',
  },
  sharedWhileMutable: {
    rustc: 'E0502',
    en: 'cannot borrow `{{place}}` for reading while it is borrowed as mutable',
    zh: '`{{place}}` 正被可变借用，不能再只读借用',
  },
  uniqueWhileBorrowed: {
    rustc: 'E0500',
    en: 'this closure needs `{{place}}` to itself, but it is borrowed already',
    zh: '这个闭包需要独占 `{{place}}`，但它已被借用',
  },
  borrowWhileUnique: {
    rustc: 'E0501',
    en: 'cannot borrow `{{place}}`: a closure or async block has it to itself',
    zh: '不能借用 `{{place}}`：它正被一个闭包或 async 块独占',
  },
  twoUniqueClosures: {
    rustc: 'E0524',
    en: 'two closures or async blocks need `{{place}}` to themselves at the same time',
    zh: '两个闭包或 async 块同时需要独占 `{{place}}`',
  },
  useWhileBorrowed: {
    rustc: 'E0503',
    en: 'cannot use `{{place}}` while it is borrowed as mutable',
    zh: '`{{place}}` 正被可变借用，不能使用',
  },
  moveWhileBorrowed: {
    rustc: 'E0505',
    en: 'cannot move out of `{{place}}` while it is borrowed',
    zh: '`{{place}}` 正被借用，不能移走',
  },
  assignWhileBorrowed: {
    rustc: 'E0506',
    en: 'cannot assign to `{{place}}` while it is borrowed',
    zh: '`{{place}}` 正被借用，不能赋值',
  },
  changeInGuard: {
    rustc: 'E0510',
    en: 'a guard cannot change `{{place}}`, which is being matched',
    zh: '守卫不能修改正在被匹配的 `{{place}}`',
  },
  livesTooBriefly: {
    rustc: 'E0597',
    en: '`{{place}}` does not live long enough',
    zh: '`{{place}}` 存活得不够久',
  },
  temporaryDropped: {
    rustc: 'E0716',
    en: 'this temporary value is dropped while it is borrowed',
    zh: '这个临时值在被借用期间就被丢弃了',
  },
  borrowedInDestructor: {
    rustc: 'E0713',
    en: 'this borrow may still be in use when the `drop` of `{{type}}` runs',
    zh: '`{{type}}` 的 `drop` 运行时，这个借用可能仍在使用',
  },
  returnsLocal: {
    rustc: 'E0515',
    en: 'cannot return a value that borrows the local variable `{{place}}`',
    zh: '不能返回借用了局部变量 `{{place}}` 的值',
  },
  returnsTemporary: {
    rustc: 'E0515',
    en: 'cannot return a value that borrows a temporary',
    zh: '不能返回借用了临时值的值',
  },
  escapesClosure: {
    rustc: 'E0521',
    en: 'a borrow of `{{place}}` escapes from the closure',
    zh: '对 `{{place}}` 的借用逃出了闭包',
  },
  closureOutlives: {
    rustc: 'E0373',
    en: "this closure may outlive the function, but it borrows the function's `{{place}}`",
    zh: '这个闭包可能比函数存活得更久，却借用了函数的 `{{place}}`',
  },
  blockOutlives: {
    rustc: 'E0373',
    en: "this async block may outlive the function, but it borrows the function's `{{place}}`",
    zh: '这个 async 块可能比函数存活得更久，却借用了函数的 `{{place}}`',
  },
  lendingClosure: {
    en: 'this async closure does not implement `{{trait}}`, because its future borrows what it captures: ask for `Async{{trait}}`',
    zh: '这个异步闭包没有实现 `{{trait}}`，因为它的 future 借用了它捕获的值：请改为要求 `Async{{trait}}`',
  },
  futureNotSend: {
    en: 'future cannot be sent between threads safely',
    zh: '这个 future 不能安全地在线程间传递',
  },
  futureNotSync: {
    en: 'future cannot be shared between threads safely',
    zh: '这个 future 不能安全地在线程间共享',
  },
  undecided: {
    en: 'the playground cannot work out the lifetimes here',
    zh: '演练场无法推断这里的生命周期',
  },
} as const;
