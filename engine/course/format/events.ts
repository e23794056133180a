import type { MachineEvent } from '../../machine/events';
import type { Wording } from '../../base/message';

/** The events that a lesson can speak of, and how to say that one happens to `{{name}}`. */
export const EVENTS = {
  claim: { en: 'a slot is claimed for {{name}}', zh: '{{name}} 占用槽位' },
  refuse: { en: 'spawning {{name}} gives Busy', zh: 'spawn {{name}} 得到 Busy' },
  wake: { en: '{{name}} is woken', zh: '{{name}} 被唤醒' },
  push: { en: '{{name}} is pushed on the run queue', zh: '{{name}} 被压入运行队列' },
  pender: { en: 'the pender is called', zh: '调用 pender' },
  batch: { en: 'the executor takes a batch', zh: '执行器取走一批任务' },
  idle: { en: 'the executor finds its run queue empty', zh: '执行器发现运行队列是空的' },
  poll: { en: '{{name}} is polled', zh: '{{name}} 被 poll' },
  pending: { en: '{{name}} returns Pending', zh: '{{name}} 返回 Pending' },
  ready: { en: '{{name}} finishes', zh: '{{name}} 运行结束' },
  despawn: { en: '{{name}} is despawned', zh: '{{name}} 被 despawn' },
  stale: { en: '{{name}} becomes Stale', zh: '{{name}} 进入 Stale' },
  timer: { en: '{{name}} sets a timer', zh: '{{name}} 登记定时器' },
  expire: { en: 'the timer of {{name}} expires', zh: '{{name}} 的定时器到期' },
  block: { en: '{{name}} calls block_for', zh: '{{name}} 调用 block_for' },
  raise: { en: '{{name}} becomes pending', zh: '{{name}} 变为挂起' },
  enter: { en: 'the handler of {{name}} starts', zh: '进入 {{name}} 的处理函数' },
  return: { en: 'the handler of {{name}} returns', zh: '{{name}} 的处理函数返回' },
  sleep: { en: 'the CPU falls asleep', zh: 'CPU 进入休眠' },
  awake: { en: 'the CPU skips its sleep', zh: 'CPU 跳过这次休眠' },
  stop: { en: 'the chip enters a STOP mode', zh: '芯片进入 STOP 模式' },
  log: { en: '{{name}} is logged', zh: '打印 {{name}}' },
} satisfies Record<string, Wording>;

export type EventName = keyof typeof EVENTS;
export const EVENT_NAMES = Object.keys(EVENTS) as EventName[];

const RENAMED: Partial<Record<MachineEvent['kind'], EventName>> = {
  claim: 'claim',
  busy: 'refuse',
  push: 'push',
  pend: 'pender',
  dequeue: 'poll',
  pending: 'pending',
  despawn: 'despawn',
  timerSet: 'timer',
  timerExpired: 'expire',
  blockFor: 'block',
  irqPend: 'raise',
  irqEnter: 'enter',
  irqReturn: 'return',
  sleep: 'sleep',
  stayAwake: 'awake',
  log: 'log',
};

/** What a lesson calls one of the machine's events. */
export function namesOf(event: MachineEvent): EventName[] {
  switch (event.kind) {
    case 'wake':
      return event.was === 'exited' ? ['wake', 'stale'] : ['wake'];
    case 'ready':
      return event.queued ? ['ready', 'stale'] : ['ready'];
    case 'takeAll':
      return [event.moved ? 'batch' : 'idle'];
    case 'chooseSleep':
      return event.depth === 'sleep' ? [] : ['stop'];
    default:
      return [RENAMED[event.kind] ?? []].flat();
  }
}
