/** A few words for each place in the story of an error. */
export const LABEL_WORDINGS = {
  declaredEmpty: {
    en: 'it is declared here without a value',
    zh: '它在这里声明，没有初始值',
  },
  movedHere: {
    en: '`{{place}}` is moved here',
    zh: '`{{place}}` 在这里被移走',
  },
  movedInLoopHere: {
    en: '`{{place}}` was moved here, in the previous round of the loop',
    zh: '上一轮循环已在这里移走了 `{{place}}`',
  },
  usedAfterMoveHere: {
    en: 'it is used here after the move',
    zh: '移走之后，这里又用到了它',
  },
  borrowedHere: {
    en: '`{{place}}` is borrowed here',
    zh: '`{{place}}` 在这里被借用',
  },
  borrowedMutablyHere: {
    en: '`{{place}}` is borrowed as mutable here',
    zh: '`{{place}}` 在这里被可变借用',
  },
  borrowedInLoopHere: {
    en: '`{{place}}` was borrowed here in the previous round of the loop too',
    zh: '上一轮循环也在这里借用了 `{{place}}`',
  },
  temporaryBorrowedHere: {
    en: 'a temporary value is borrowed here',
    zh: '这里借用了一个临时值',
  },
  matchedHere: {
    en: 'it is matched here',
    zh: '它在这里被匹配',
  },
  borrowedAgainHere: {
    en: '`{{place}}` is borrowed again here',
    zh: '`{{place}}` 在这里再次被借用',
  },
  borrowedMutablyAgainHere: {
    en: '`{{place}}` is borrowed again here, as mutable',
    zh: '`{{place}}` 在这里再次被借用，而且是可变借用',
  },
  changedHere: {
    en: '`{{place}}` is changed here',
    zh: '`{{place}}` 在这里被修改',
  },
  usedHere: {
    en: '`{{place}}` is read here',
    zh: '`{{place}}` 在这里被读取',
  },
  droppedHere: {
    en: '`{{place}}` is dropped here, while it is still borrowed',
    zh: '`{{place}}` 在这里被丢弃，而它仍被借用着',
  },
  temporaryDroppedHere: {
    en: 'the temporary value is dropped here',
    zh: '临时值在这里被丢弃',
  },
  usedLaterHere: {
    en: 'the earlier borrow is still in use here',
    zh: '先前的借用在这里仍在使用',
  },
  usedByDropHere: {
    en: 'the earlier borrow may be used here, when `{{holder}}` is dropped',
    zh: '在这里丢弃 `{{holder}}` 时，可能用到先前的借用',
  },
  returnedHere: {
    en: 'the borrow is returned here',
    zh: '借用在这里被返回',
  },
  neededForGood: {
    en: "this needs the borrow to last for good (`'static`)",
    zh: "这里要求借用永远有效（`'static`）",
  },
  neededFor: {
    en: 'this needs the borrow to last for `{{lifetime}}`',
    zh: '这里要求借用在 `{{lifetime}}` 期间一直有效',
  },
  neededAfterwards: {
    en: 'this needs the borrow to outlast the function',
    zh: '这里要求借用在函数返回后仍然有效',
  },
  keptValue: {
    en: '`{{name}}` has the type `{{type}}`, which is not `{{trait}}`',
    zh: '`{{name}}` 的类型是 `{{type}}`，它不是 `{{trait}}`',
  },
  keptTemporary: {
    en: 'this value has the type `{{type}}`, which is not `{{trait}}`',
    zh: '这个值的类型是 `{{type}}`，它不是 `{{trait}}`',
  },
  keptAcrossHere: {
    en: 'the future keeps it across this await',
    zh: 'future 在这个 await 期间一直保存着它',
  },
} as const;
