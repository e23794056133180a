import { defineText } from '../../kit/text/text';

export const text = defineText('diagram', {
  title: { en: 'Task states', zh: '任务状态' },
  bits: { en: 'S = SPAWNED, Q = RUN_QUEUED', zh: 'S = SPAWNED，Q = RUN_QUEUED' },
  freeSlot: { en: 'free slot', zh: '空闲槽位' },
  onCpu: { en: 'on CPU', zh: '在 CPU 上' },
  edge: { en: '{{event}}: from {{from}} to {{to}}', zh: '{{event}}：从 {{from}} 到 {{to}}' },

  idle: { en: 'Idle', zh: 'Idle 空闲' },
  queued: { en: 'Queued', zh: 'Queued 排队' },
  running: { en: 'Running', zh: 'Running 运行' },
  waiting: { en: 'Waiting', zh: 'Waiting 等待' },
  exited: { en: 'Exited', zh: 'Exited 退出' },
  stale: { en: 'Stale', zh: 'Stale 残留' },
  idleHelp: {
    en: 'Free slots, which a call of the task’s function can claim',
    zh: '空闲槽位，调用任务函数即可占用',
  },
  queuedHelp: {
    en: 'Will be polled: in a run queue, or on its way there',
    zh: '即将被 poll：已在运行队列中，或正要入队',
  },
  runningHelp: { en: 'Being polled. A dashed chip is preempted', zh: '正在被 poll。虚线表示被抢占' },
  waitingHelp: {
    en: 'In no run queue. Only its waker can bring it back',
    zh: '不在任何运行队列中，只有 waker 能让它回来',
  },
  exitedHelp: { en: 'Its future has returned Ready', zh: '它的 future 已返回 Ready' },
  staleHelp: { en: 'Ended, yet queued: the slot cannot be claimed', zh: '已结束却仍在排队：槽位无法被占用' },

  claim: { en: 'claim', zh: '占用' },
  dequeue: { en: 'dequeue', zh: '出队' },
  wake: { en: 'wake', zh: '唤醒' },
  Pending: { en: 'Pending', zh: 'Pending' },
  Ready: { en: 'Ready', zh: 'Ready' },
  despawn: { en: 'despawn', zh: 'despawn' },
  oldWaker: { en: 'old waker', zh: '旧 waker' },
  poll_exited: { en: 'poll_exited', zh: 'poll_exited' },
});
