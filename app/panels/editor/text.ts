import { defineText } from '../../kit/text/text';

export const text = defineText('editor', {
  title: { en: 'Program', zh: '程序' },
  help: { en: 'each task sits on its line', zh: '每个任务都标在它所在的行' },
  source: { en: 'Rust source', zh: 'Rust 源代码' },
  outdated: {
    en: 'The page shows the last run that worked, which is outdated.',
    zh: '页面显示的是上一次成功的运行，已经过时。',
  },
  problems: { en: 'Problems', zh: '问题' },
  line: { en: 'line {{line}}', zh: '第 {{line}} 行' },
  error: { en: 'error', zh: '错误' },
  unsupported: { en: 'not supported', zh: '不支持' },
  warning: { en: 'warning', zh: '警告' },
  note: { en: 'note', zh: '提示' },
  notes: { en: 'Notes on this program: {{count}}', zh: '关于这个程序的提示：{{count}}' },
  cannotStop: {
    en: 'The run cannot stop at line {{line}}: no statement starts there, or nothing calls it.',
    zh: '运行无法停在第 {{line}} 行：没有语句从这一行开始，或者没有代码调用它。',
  },
  moveBreakpoint: { en: 'Move to line {{line}}', zh: '移到第 {{line}} 行' },
  removeBreakpoint: { en: 'Remove breakpoint', zh: '移除断点' },
  fix: { en: 'Fix', zh: '修复' },
});
