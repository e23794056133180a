import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  recursiveFuture: {
    rustc: 'E0733',
    en: 'recursion in an async fn requires boxing: this future would have to contain itself. Put the inner call in `Box::pin`, or use a loop.',
    zh: 'async fn 中的递归需要装箱：这个 future 将不得不包含它自己。请把内层调用放进 `Box::pin`，或者改用循环。',
  },
  recursiveType: {
    rustc: 'E0072',
    en: 'recursive type `{{type}}` has infinite size',
    zh: '递归类型 `{{type}}` 的大小是无限的',
  },
  tooBig: {
    en: 'values of the type `{{type}}` are too big for the target architecture',
    zh: '类型 `{{type}}` 的值对目标架构来说太大了',
  },
});
