import { defineText } from '../../kit/text/text';

export const text = defineText('stats', {
  task: { en: 'task', zh: '任务' },
  new: { en: 'Times spawned', zh: '被 spawn 的次数' },
  ready: { en: 'Times queued, by a spawn or a wake', zh: '因 spawn 或唤醒而入队的次数' },
  exec: { en: 'Times polled', zh: '被 poll 的次数' },
  end: { en: 'Times ended', zh: '结束的次数' },
  least: { en: 'least late', zh: '最小延迟' },
  most: { en: 'most late', zh: '最大延迟' },
  mean: { en: 'mean', zh: '平均延迟' },
  caption: {
    en: 'Counted up to the playhead. Lateness is in cycles (an estimate), from when a wake was due until the task went on past its await.',
    zh: '统计到播放位置为止。延迟以周期计（估算值），从唤醒应当发生的时刻算到任务越过 await 继续运行。',
  },
  traceCaption: {
    en: 'The log’s own lines, counted up to the playhead.',
    zh: '只统计日志中实际存在的记录，到播放位置为止。',
  },
  cpu: {
    en: 'CPU asleep {{share}}% of the time; wake-ups: {{wakeUps}}.',
    zh: 'CPU 有 {{share}}% 的时间在休眠，醒来 {{wakeUps}} 次。',
  },
  title: { en: 'Counts and lateness', zh: '次数与延迟' },
});
