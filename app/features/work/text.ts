import { defineText } from '../../kit/text/text';

export const text = defineText('work', {
  choose: { en: 'Scenario', zh: '场景' },
  mine: { en: 'Your programs', zh: '你的程序' },
  myProgram: { en: 'My program', zh: '我的程序' },
  linked: { en: 'Program from a link', zh: '来自链接的程序' },
  binned: { en: '{{name}} (in the bin)', zh: '{{name}}（在回收站中）' },
  erased: { en: 'A deleted program', zh: '已删除的程序' },
  copyOf: { en: '{{name}} (copy)', zh: '{{name}}（副本）' },
  menu: { en: 'New, rename, duplicate, bin', zh: '新建、重命名、创建副本、回收站' },
  name: { en: 'Name', zh: '名称' },
  new: { en: 'New', zh: '新建' },
  duplicate: { en: 'Duplicate', zh: '创建副本' },
  redo: { en: 'Redo', zh: '重做' },
  bin: { en: 'Bin', zh: '回收站' },
  emptyBin: {
    en: 'Programs that you delete wait here, and can be restored.',
    zh: '删除的程序会留在这里，随时可以恢复。',
  },
  restore: { en: 'Restore', zh: '恢复' },
  restoreNamed: { en: 'Restore {{name}}', zh: '恢复 {{name}}' },
  erase: { en: 'Delete for good', zh: '永久删除' },
  eraseNamed: { en: 'Delete {{name}} for good', zh: '永久删除 {{name}}' },
  keep: { en: 'Keep', zh: '保留' },
  reset: { en: 'Reset this question', zh: '还原这个问题' },
  wasReset: {
    en: 'The question has its original settings, inputs and actions again.',
    zh: '这个问题的设置、输入和操作已还原。',
  },
  open: { en: 'Open a .rs file, or a board’s trace', zh: '打开 .rs 文件或开发板的 trace' },
  save: { en: 'Save as a .rs file', zh: '保存为 .rs 文件' },
  remove: { en: 'Delete this program', zh: '删除这个程序' },
  removed: { en: '“{{name}}” is now in the bin.', zh: '“{{name}}”已移到回收站。' },
  removedElsewhere: {
    en: 'Another tab has put “{{name}}” in the bin. A change to it here restores it.',
    zh: '另一个标签页把“{{name}}”移到了回收站。在这里修改它就会恢复。',
  },
  erasedElsewhere: {
    en: '“{{name}}” is no longer stored in this browser. A change to it here keeps it as a new program.',
    zh: '“{{name}}”已不在这个浏览器的存储中。在这里修改它，会把它保存为新程序。',
  },
  undo: { en: 'Undo', zh: '撤销' },
  conflict: {
    en: 'Another tab has changed the same program. Both versions are kept: this tab’s is now “{{name}}”.',
    zh: '另一个标签页也修改了同一个程序。两个版本都已保留：本标签页的版本现在是“{{name}}”。',
  },
});
