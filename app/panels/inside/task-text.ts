import { defineText } from '../../kit/text/text';

export const text = defineText('inside-task', {
  title: { en: 'Inside a task', zh: '任务内部' },
  futures: { en: 'Futures', zh: 'future 树' },
  memory: { en: 'Memory', zh: '内存' },
  close: { en: 'Back to the task states', zh: '回到任务状态图' },

  choose: { en: 'Click a task to open it.', zh: '点击一个任务，把它展开。' },
  rests: {
    en: '{{task}} is this tree of futures. A wake polls it from the top, whichever leaf it came from.',
    zh: '{{task}} 就是这棵 future 树。无论唤醒来自哪片叶子，poll 都从树根开始。',
  },
  fresh: {
    en: '{{task}} has not been polled yet, so its future holds only its arguments.',
    zh: '{{task}} 还没被 poll 过，它的 future 里只有参数。',
  },
  polled: {
    en: '{{task}} is being polled, so its future is changing. Step on until it returns `Pending`.',
    zh: '{{task}} 正在被 poll，它的 future 还在变化。请单步到它返回 `Pending`。',
  },
  empty: {
    en: '{{task}} has no future to show: it is not spawned, or it has ended.',
    zh: '{{task}} 没有 future 可看：它还没被 spawn，或者已经结束。',
  },

  variables: { en: 'Variables that it keeps', zh: '它保存的变量' },
  notStarted: { en: 'not started', zh: '尚未开始' },
  done: { en: 'finished', zh: '已完成' },
  atLine: { en: 'at the `.await` on line {{line}}', zh: '停在第 {{line}} 行的 `.await`' },
  until: { en: 'until {{time}}', zh: '等到 {{time}}' },
  on: { en: 'on `{{name}}`', zh: '等待 `{{name}}`' },
  select: { en: 'the first to finish wins; the rest are dropped', zh: '先完成的胜出，其余的被丢弃' },
  join: { en: 'waits for all of these', zh: '等待下面的全部完成' },
  timeout: { en: 'gives up if the timer is first', zh: '定时器先到就放弃' },
});
