import { defineText } from '../../kit/text/text';
import { presetWordings } from './text-presets';

export const text = defineText('compare', {
  ...presetWordings,

  leave: { en: 'Playground', zh: '返回 Playground' },
  comparison: { en: 'Comparison', zh: '对比项目' },
  own: {
    en: 'My program, against another or with other settings',
    zh: '我的程序：对比另一个程序或另一组设置',
  },
  changed: { en: 'Your own comparison', zh: '你自己的对比' },
  ownIntro: {
    en: 'Choose a program and settings for each side. The sides are copies: nothing here changes your own work.',
    zh: '为每一方选择程序和设置。各方都是副本，这里的操作不会改动你自己的程序。',
  },
  add: { en: 'Add a side', zh: '添加一方' },
  remove: { en: 'Remove this side', zh: '移除这一方' },
  side: { en: 'Side {{number}}', zh: '第 {{number}} 方' },
  log: { en: 'Log of side {{number}}', zh: '第 {{number}} 方的日志' },
  program: { en: 'Program of side {{number}}', zh: '第 {{number}} 方的程序' },
  openProgram: { en: 'The program open in the playground', zh: 'Playground 中打开的程序' },
  readyMade: { en: 'Ready-made sides', zh: '现成的对比程序' },
  open: { en: 'Code', zh: '代码' },
  openHelp: {
    en: 'Opens a copy in the playground, in a new tab',
    zh: '在新标签页的 Playground 中打开一份副本',
  },
  refused: { en: 'This side does not build: {{reason}}', zh: '这一方无法构建：{{reason}}' },

  eventStep: { en: 'by event', zh: '按事件' },
  pollStep: { en: 'by poll', zh: '按 poll' },
  lineStep: { en: 'by log line', zh: '按日志行' },
  length: { en: 'Length of the runs', zh: '运行时长' },
  runFor: { en: 'run for {{time}}', zh: '运行 {{time}}' },

  findings: { en: 'What differs', zh: '差异' },
  difference: { en: 'First difference', zh: '第一处差异' },
  goThere: { en: 'Go there', zh: '跳到那里' },
  pollsDiffer: {
    en: 'The order of polls first differs at poll {{number}}:',
    zh: 'poll 的顺序从第 {{number}} 次开始不同：',
  },
  linesDiffer: { en: 'The logs first differ at line {{number}}:', zh: '日志从第 {{number}} 行开始不同：' },
  pollsSame: {
    en: 'The order of polls is the same ({{counts}} in all).',
    zh: 'poll 的顺序完全相同（共 {{counts}} 次）。',
  },
  linesSame: { en: 'The logs are the same ({{counts}} in all).', zh: '日志完全相同（共 {{counts}} 行）。' },
  pollsPrefix: {
    en: 'The polls come in the same order, but differ in number: {{counts}}.',
    zh: 'poll 的顺序相同，但次数不同：{{counts}}。',
  },
  linesPrefix: {
    en: 'The logs agree as far as they go, but differ in length: {{counts}}.',
    zh: '日志已有的部分相同，但行数不同：{{counts}}。',
  },
  silent: { en: 'Side {{number}} logs nothing.', zh: '第 {{number}} 方没有输出任何日志。' },
  silentBeside: {
    en: 'Side {{number}} logs nothing, while side {{other}} does ({{lines}} in all).',
    zh: '第 {{number}} 方没有输出任何日志，而第 {{other}} 方有输出（共 {{lines}} 行）。',
  },
  allSilent: { en: 'No side logs anything.', zh: '各方都没有输出任何日志。' },
  pollsMissing: { en: 'Fewer than two sides poll any task.', zh: '会 poll 任务的不到两方，无从比较。' },

  measures: { en: 'Over the whole run', zh: '整个运行期间' },
  whose: { en: 'Whose lateness', zh: '查看谁的延迟' },
  latenessOf: { en: 'Lateness of {{name}}', zh: '{{name}} 的延迟' },
  ofLines: { en: 'Interrupt to log line', zh: '从中断到打印日志' },
  least: { en: 'least', zh: '最小' },
  mean: { en: 'mean', zh: '平均' },
  most: { en: 'most', zh: '最大' },
  lateness: { en: 'Lateness', zh: '延迟' },
  awake: { en: 'CPU awake', zh: 'CPU 未休眠占比' },
  asleep: { en: 'in plain sleep', zh: '普通休眠占比' },
  stopped: { en: 'in a STOP mode', zh: 'STOP 模式占比' },
  wakeUpsASecond: { en: 'Wake-ups a second', zh: '每秒醒来次数' },
  plot: { en: '{{what}} of each side, over time', zh: '各方的{{what}}随时间的变化' },
  latenessNote: {
    en: 'Lateness runs from when a wake was due until the code goes on. Times are estimates.',
    zh: '延迟从本该唤醒的时刻算起，到代码继续运行为止。时间均为估计值。',
  },
  linesNote: {
    en: 'Times are estimates, and include the printing. Those of the RTOS come from a model. All four wake at every tick; with the alarm as its time driver, embassy does not.',
    zh: '时间均为估计值，包含打印的开销。RTOS 的数字来自模型。四种写法都在每个 tick 醒来；把时间驱动换成闹钟，embassy 就不必如此。',
  },
  haltCut: {
    en: 'Side {{number}} stops at {{time}}, and its figures go only that far.',
    zh: '第 {{number}} 方在 {{time}} 停止，它的数字只统计到那时。',
  },
  stepsCut: {
    en: 'Side {{number}} is measured for its first {{steps}} steps, to {{time}}.',
    zh: '第 {{number}} 方只统计了前 {{steps}} 步，即到 {{time}} 为止。',
  },
});
