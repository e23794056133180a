import { defineText } from '../../kit/text/text';

export const text = defineText('controls', {
  title: { en: 'Playback', zh: '播放控制' },
  restart: { en: 'Restart', zh: '回到开头' },
  back: { en: 'Back', zh: '后退' },
  step: { en: 'Step', zh: '单步' },
  play: { en: 'Play', zh: '播放' },
  pause: { en: 'Pause', zh: '暂停' },
  size: { en: 'Step size', zh: '步长' },
  line: { en: 'by line', zh: '按行' },
  executor: { en: 'by executor step', zh: '按执行器步骤' },
  poll: { en: 'by poll', zh: '按 poll' },
  batch: { en: 'by batch', zh: '按批次' },
  atomic: { en: 'inside a wake', zh: '深入唤醒内部' },
  speed: { en: 'Speed', zh: '速度' },
  perSecond: { en: '{{speed}}/s', zh: '{{speed}} 步/秒' },
  flatOut: { en: 'max', zh: '最快' },
  cycle: { en: 'cycle {{cycle}}', zh: '第 {{cycle}} 周期' },
  estimate: {
    en: 'Virtual time. Cycles are an estimate; order and counts are exact.',
    zh: '虚拟时间。周期数是估算值，顺序和次数是精确的。',
  },
});
