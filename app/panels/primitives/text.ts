import { defineText } from '../../kit/text/text';

export const text = defineText('primitives', {
  title: { en: 'Shared values', zh: '同步原语' },
  help: { en: 'and whose wakers they hold', zh: '以及各自保存着谁的 waker' },
  local: { en: 'a local of {{task}}', zh: '{{task}} 的局部变量' },
  noValue: { en: 'no value', zh: '没有值' },
  filled: {
    en: '{{length}} of {{capacity}} in use',
    zh: '已用 {{length}}/{{capacity}}',
  },
  free: { en: 'unlocked', zh: '未加锁' },
  locked: { en: 'locked', zh: '已加锁' },
  lockedBy: { en: 'locked by {{task}}', zh: '被 {{task}} 锁住' },
  permits: { en: 'permits: {{count}}', zh: '许可：{{count}}' },
  readers: { en: 'readers: {{count}}', zh: '读者：{{count}}' },
  noWaker: { en: 'no waker', zh: '没有 waker' },
  otherWaker: { en: 'not a task’s', zh: '不属于任务' },
  waiter: { en: 'waker', zh: 'waker' },
  receiver: { en: 'receiver’s waker', zh: '接收方的 waker' },
  sender: { en: 'sender’s waker', zh: '发送方的 waker' },
  reader: { en: 'reader’s waker', zh: '读取方的 waker' },
  writer: { en: 'writer’s waker', zh: '写入方的 waker' },
  subscribers: { en: 'subscriber’s waker', zh: '订阅者的 waker' },
  publishers: { en: 'publisher’s waker', zh: '发布者的 waker' },
});
