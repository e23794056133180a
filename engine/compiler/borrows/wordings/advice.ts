/** What to do instead. */
export const ADVICE_WORDINGS = {
  movedEarlier: {
    en: '`{{type}}` is not `Copy`, so an earlier use took `{{place}}` away. Borrow it there with `&`, or clone it.',
    zh: '`{{type}}` 不是 `Copy` 类型，先前的使用已经移走了 `{{place}}`。请在那里用 `&` 借用，或克隆一份。',
  },
  movedInLoop: {
    en: '`{{type}}` is not `Copy`, so the previous round of the loop took `{{place}}` away. Borrow it with `&`, or clone it.',
    zh: '`{{type}}` 不是 `Copy` 类型，上一轮循环已经移走了 `{{place}}`。请用 `&` 借用，或克隆一份。',
  },
  movedIntoTask: {
    en: 'A task owns its arguments, so `{{place}}` is gone. To share it, put it in a `Mutex` in a `StaticCell` and give each task a `&` to that. Or let one task own it, and send that task messages through a `Channel`.',
    zh: '任务拥有它的参数，所以 `{{place}}` 已经交出去了。若要共享，请把它放进 `Mutex`，再放进 `StaticCell`，然后给每个任务一个 `&` 引用；或者只让一个任务拥有它，其他任务通过 `Channel` 给它发消息。',
  },
  movedPeripheral: {
    en: 'A pin or peripheral has one owner. To lend it for a while, pass `{{place}}.reborrow()`. To use it in two tasks, put its driver in a `Mutex`.',
    zh: '引脚或外设只能有一个所有者。若只是暂时借出，请传入 `{{place}}.reborrow()`；若要在两个任务中使用，请把它的驱动放进 `Mutex`。',
  },
  cannotMoveOutHelp: {
    en: 'Borrow it with `&`, clone it, or swap it out with `take` or `replace`.',
    zh: '请用 `&` 借用、克隆一份，或用 `take`、`replace` 把它换出来。',
  },
  declareMutable: {
    en: 'Declare it as `mut {{name}}`.',
    zh: '请把它声明为 `mut {{name}}`。',
  },
  declareSelfMutable: {
    en: 'Take `mut self` or `&mut self`.',
    zh: '请改用 `mut self` 或 `&mut self`。',
  },
  mutateBehindReferenceHelp: {
    en: 'Take `&mut`, or keep the value in a `Cell` or `RefCell`.',
    zh: '请改用 `&mut`，或把值放进 `Cell` 或 `RefCell`。',
  },
  mutateStaticHelp: {
    en: "Use an atomic, or put the value in a `Mutex`. For a `&'static mut`, use a `StaticCell`.",
    zh: "请使用原子类型，或把值放进 `Mutex`。若需要 `&'static mut`，请使用 `StaticCell`。",
  },
  mutateInFnHelp: {
    en: 'Keep the value in a `Cell` or `RefCell`, or have the function take an `FnMut`.',
    zh: '请把值放进 `Cell` 或 `RefCell`，或让函数改为接受 `FnMut`。',
  },
  changeInArm: {
    en: 'Make the change in the arm, after the `=>`.',
    zh: '请在 `=>` 之后的分支里再做修改。',
  },
  packedFieldHelp: {
    en: 'Copy the field out first. Braces do that: `{ frame.len }`.',
    zh: '请先把字段复制出来，加上花括号即可：`{ frame.len }`。',
  },
  returnsLocalHelp: {
    en: 'Return the value itself, or keep it in a `StaticCell`.',
    zh: '请直接返回这个值，或把它放进 `StaticCell`。',
  },
  addMove: {
    en: 'Write `move`, so that the closure or async block owns what it uses.',
    zh: '请加上 `move`，让闭包或 async 块拥有它用到的值。',
  },
  lendToTask: {
    en: "A task may run on after this function has ended, so it can only borrow what lasts for good. Give it the value itself, or put the value in a `StaticCell`: `CELL.init(value)` gives a `&'static mut`.",
    zh: "这个函数结束后任务可能还在运行，所以任务只能借用永远存在的值。请直接把值交给任务，或把值放进 `StaticCell`：`CELL.init(value)` 会返回 `&'static mut`。",
  },
  lentToOneTask: {
    en: "The task keeps its `&'static mut` for good, so nothing else may use `{{place}}` again. To share it, put it in a `Mutex` and give each task a `&` to that. Or let one task own it, and send that task messages through a `Channel`.",
    zh: "任务会永远持有这个 `&'static mut`，所以别处不能再使用 `{{place}}`。若要共享，请把它放进 `Mutex`，给每个任务一个 `&` 引用；或者只让一个任务拥有它，其他任务通过 `Channel` 给它发消息。",
  },
  sendTheData: {
    en: 'The receiver may read this at any later time. Send the data itself, as an array or a `heapless::Vec`, and not a reference to it.',
    zh: '接收方可能在之后的任何时刻读取它。请直接发送数据本身（数组或 `heapless::Vec`），而不是它的引用。',
  },
  useStaticCell: {
    en: "Only what lasts for good can be borrowed for `'static`. Put the value in a `static`, or in a `StaticCell`: `CELL.init(value)` gives a `&'static mut`.",
    zh: "只有永远存在的值才能以 `'static` 借用。请把值放进 `static`，或放进 `StaticCell`：`CELL.init(value)` 会返回 `&'static mut`。",
  },
  shareBetweenFutures: {
    en: 'A future keeps its borrows until it is finished or dropped, even while it waits. To share `{{place}}`, lend it with `&`: in a `Cell` if it is small, or in a `Mutex` if it is held across an await. Or give it one owner, and send that one messages through a `Channel`.',
    zh: 'future 在完成或被丢弃之前会一直持有借用，等待期间也是如此。若要共享 `{{place}}`，请用 `&` 借出：较小的值放进 `Cell`，需要跨 await 持有的放进 `Mutex`；或者只让一方拥有它，另一方通过 `Channel` 发消息。',
  },
  shareWithClosure: {
    en: 'A closure keeps its borrows until its last call. Pass `{{place}}` to it as an argument, or keep the value in a `Cell` or `RefCell`.',
    zh: '闭包会一直持有借用，直到最后一次调用。请把 `{{place}}` 作为参数传给它，或把值放进 `Cell` 或 `RefCell`。',
  },
  moveAfterwards: {
    en: 'Move `{{place}}` only after the last use of the borrow, or copy out what you need first.',
    zh: '请在借用最后一次使用之后再移走 `{{place}}`，或先把需要的内容复制出来。',
  },
  splitTheSlice: {
    en: 'Rust does not tell indices apart. Use `split_at_mut` or `swap`, or copy one element out first.',
    zh: 'Rust 不区分不同的下标。请使用 `split_at_mut` 或 `swap`，或先把一个元素复制出来。',
  },
  finishFirst: {
    en: 'Finish with the earlier borrow first, or copy out what you need from it.',
    zh: '请先用完先前的借用，或先把需要的内容复制出来。',
  },
  keepTheGuard: {
    en: 'A reference from a guard is good only while the guard lives: dropping it lets others in. Keep the guard in a variable for as long as you use the reference, or copy the value out.',
    zh: '从 guard 得到的引用只在 guard 存活期间有效：guard 一旦被丢弃，别处就可以访问了。请在使用引用期间把 guard 保存在变量里，或把值复制出来。',
  },
  declareEarlier: {
    en: 'Declare `{{place}}` before what borrows it, in the same block or one further out.',
    zh: '请在借用它的值之前声明 `{{place}}`，放在同一个块或更外层的块中。',
  },
  bindIt: {
    en: 'Give the value a name with `let`, so that it lives to the end of the block.',
    zh: '请用 `let` 给这个值起个名字，让它存活到块结束。',
  },
  endBeforeAwait: {
    en: "Put the value in a block `{ }` that ends before the await. If it must be held across the await, use embassy's async `Mutex` with a `CriticalSectionRawMutex`.",
    zh: '请把这个值放进一个在 await 之前结束的块 `{ }` 中。如果必须跨 await 持有，请使用 embassy 的异步 `Mutex`，并搭配 `CriticalSectionRawMutex`。',
  },
  captureSendOnly: {
    en: 'Give the future only what may cross threads and interrupts: an atomic, or a `Mutex` or `Channel` with a `CriticalSectionRawMutex`.',
    zh: '只把能跨线程和中断使用的值交给 future：原子类型，或搭配 `CriticalSectionRawMutex` 的 `Mutex`、`Channel`。',
  },
} as const;
