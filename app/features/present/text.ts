import { defineText } from '../../kit/text/text';

export const text = defineText('present', {
  bar: { en: 'Presenter’s controls', zh: '演示控制' },
  leave: { en: 'Stop presenting (Esc)', zh: '退出演示（Esc）' },
  fullScreen: { en: 'Full screen (F5)', zh: '全屏（F5）' },
  blank: { en: 'The screen is blank. Press B to come back.', zh: '屏幕已变黑，按 B 恢复。' },
  previous: { en: 'Previous', zh: '上一步' },
  next: { en: 'Next', zh: '下一步' },
  byBookmark: { en: 'by bookmark', zh: '按书签' },
  showAnswer: { en: 'Show the answer', zh: '显示答案' },
  hideAnswer: { en: 'Hide the answer', zh: '隐藏答案' },
  answer: { en: 'Next', zh: '接下来' },
  nothingNext: { en: 'Nothing more happens.', zh: '不会再发生任何事。' },
  keys: {
    en: 'PageDown and PageUp, or the arrows, move. A shows the answer, M sets a bookmark, [ and ] jump between bookmarks, and B blanks the screen.',
    zh: 'PageDown、PageUp 或方向键前后移动。A 显示答案，M 添加书签，[ 和 ] 在书签间跳转，B 黑屏。',
  },

  panels: { en: 'Panels', zh: '面板' },
  editor: { en: 'Program', zh: '程序' },
  log: { en: 'Log', zh: '日志' },
  diagram: { en: 'Task states', zh: '任务状态' },
  'wake-path': { en: 'Path of a wake', zh: '唤醒路径' },
  task: { en: 'Selected task', zh: '选中的任务' },
  queues: { en: 'Run queues', zh: '运行队列' },
  board: { en: 'Board', zh: '开发板' },
  primitives: { en: 'Shared values', zh: '同步原语' },
  timers: { en: 'Timer queue', zh: '定时器队列' },
  nvic: { en: 'Interrupts', zh: '中断' },
  cpu: { en: 'CPU stack', zh: 'CPU 栈' },
  timeline: { en: 'Timeline', zh: '时间线' },
});
