import { defineText } from '../i18n/text';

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
  fix: { en: 'Fix', zh: '修复' },
});
