import { defineText } from '../i18n/text';

export const text = defineText('work', {
  choose: { en: 'Scenario', zh: '场景' },
  mine: { en: 'Your programs', zh: '你的程序' },
  myProgram: { en: 'My program', zh: '我的程序' },
  linked: { en: 'Program from a link', zh: '来自链接的程序' },
  numbered: { en: '{{name}} {{number}}', zh: '{{name}} {{number}}' },
  open: { en: 'Open a .rs file, or a board’s trace', zh: '打开 .rs 文件或开发板的 trace' },
  save: { en: 'Save as a .rs file', zh: '保存为 .rs 文件' },
  remove: { en: 'Delete this program', zh: '删除这个程序' },
  removed: { en: 'The program has been deleted.', zh: '程序已删除。' },
  undo: { en: 'Undo', zh: '撤销' },
  conflict: {
    en: 'Another tab has changed this program too. Both versions are kept: this tab’s is now a separate entry under “Your programs”.',
    zh: '另一个标签页也修改了这个程序。两个版本都已保留：本标签页的版本现在是“你的程序”中单独的一项。',
  },
  cannotOpen: { en: '{{name}} cannot be opened. {{problem}}', zh: '无法打开 {{name}}。{{problem}}' },
  cannotPaste: {
    en: 'The text was pasted, but its first line was not applied. {{problem}}',
    zh: '文本已粘贴，但第一行的设置没有生效。{{problem}}',
  },
  tooBig: { en: 'It is larger than {{megabytes}} MB.', zh: '文件超过了 {{megabytes}} MB。' },
  notText: { en: 'It is not a UTF-8 text file.', zh: '它不是 UTF-8 文本文件。' },
});
