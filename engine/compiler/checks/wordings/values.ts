/** Of bodies, constants and statics. */
export const VALUE_WORDINGS = {
  staticNotSync: {
    rustc: 'E0277',
    en: '`{{type}}` cannot be shared between threads safely',
    zh: '`{{type}}` 不能在线程之间安全地共享',
  },
  staticNotSyncHelp: {
    en: 'Share it through an atomic, or a `Mutex` with `CriticalSectionRawMutex`.',
    zh: '请通过原子类型，或使用 `CriticalSectionRawMutex` 的 `Mutex` 来共享它。',
  },
  addressOfTemporary: {
    rustc: 'E0745',
    en: 'cannot take the raw address of a temporary',
    zh: '不能取临时值的裸地址',
  },
  movesUnsized: {
    rustc: 'E0161',
    en: 'cannot move a value of type `{{type}}`, whose size is not known',
    zh: '不能移动 `{{type}}` 类型的值，它的大小未知',
  },
  implicitCallInConst: {
    rustc: 'E0015',
    en: 'this calls `{{name}}`, which cannot be done in a constant, a static or a `const fn`',
    zh: '这里会调用 `{{name}}`，而常量、静态变量和 `const fn` 里不能这样做',
  },
  dropInConst: {
    rustc: 'E0493',
    en: 'the destructor of `{{type}}` cannot be run at compile time',
    zh: '`{{type}}` 的析构函数不能在编译时运行',
  },
  lastingMutableBorrow: {
    rustc: 'E0764',
    en: 'the value of a constant or static cannot borrow a temporary mutably',
    zh: '常量或静态变量的值不能可变地借用临时值',
  },
  lastingCell: {
    rustc: 'E0492',
    en: 'the value of a constant or static cannot borrow a temporary that can change, such as a `Cell` or an atomic',
    zh: '常量或静态变量的值不能借用可以改变的临时值，例如 `Cell` 或原子类型',
  },
  lastingCellHelp: {
    en: 'Give the borrowed value a `static` of its own.',
    zh: '请把被借用的值单独放进一个 `static`。',
  },
  divisionByZero: {
    en: 'this operation will panic at run time: it divides by zero',
    zh: '这个运算在运行时一定会 panic：除数是零',
  },
  sureOverflow: {
    en: 'this arithmetic operation will overflow `{{type}}`',
    zh: '这个算术运算一定会超出 `{{type}}` 的范围',
  },
  indexOutOfBounds: {
    en: 'this operation will panic at run time: the length is {{length}}, but the index is {{index}}',
    zh: '这个运算在运行时一定会 panic：长度是 {{length}}，而下标是 {{index}}',
  },
  staticMutReference: {
    en: 'this makes a reference to the mutable static `{{name}}`, which edition 2024 denies (`static_mut_refs`)',
    zh: '这里创建了可变静态变量 `{{name}}` 的引用，2024 版不允许这样做（`static_mut_refs`）',
  },
  staticMutReferenceHelp: {
    en: 'Use a `StaticCell`, an atomic or a `Mutex`. To read its value, copy it into a variable first.',
    zh: '请改用 `StaticCell`、原子类型或 `Mutex`。如果只是读取它的值，可以先复制到一个变量里。',
  },
  panicHandlerSignature: {
    rustc: 'E0308',
    en: 'a `#[panic_handler]` must be `fn(&PanicInfo) -> !`',
    zh: '`#[panic_handler]` 必须是 `fn(&PanicInfo) -> !`',
  },
  invalidOrdering: {
    en: '`{{name}}` cannot have the ordering `{{ordering}}`',
    zh: '`{{name}}` 不能使用内存顺序 `{{ordering}}`',
  },
  sharedMadeMutable: {
    en: 'changing a value through a `&` reference is undefined behavior: use a `Cell` or an `UnsafeCell`',
    zh: '通过 `&` 引用修改值是未定义行为：请使用 `Cell` 或 `UnsafeCell`',
  },
  manuallyDropDropped: {
    en: '`drop` does nothing to a `ManuallyDrop`: take the value out with `into_inner`',
    zh: '`drop` 对 `ManuallyDrop` 不起作用：请用 `into_inner` 取出里面的值',
  },
  addressInConst: {
    en: 'a pointer cannot be cast to an integer at compile time',
    zh: '不能在编译时把指针转换成整数',
  },
  asyncInConst: {
    rustc: 'E0658',
    en: 'an `async` block is not allowed in a constant, a static or a `const fn`',
    zh: '常量、静态变量和 `const fn` 里不允许有 `async` 块',
  },
  castOfDropEnum: {
    en: '`{{type}}` implements `Drop`, so it cannot be cast to an integer',
    zh: '`{{type}}` 实现了 `Drop`，不能转换成整数',
  },
  destructorAsValue: {
    rustc: 'E0040',
    en: 'explicit use of a destructor: write `drop`',
    zh: '不能直接使用析构函数：请写 `drop`',
  },
  privateType: {
    en: 'the type `{{type}}` is private, so it cannot be used here',
    zh: '类型 `{{type}}` 是私有的，不能在这里使用',
  },
} as const;
