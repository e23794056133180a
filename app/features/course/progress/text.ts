import { defineText } from '../../../kit/text/text';

export const text = defineText('progress', {
  notKept: {
    en: 'Your progress, challenge code and drafts will last only until this page closes. Export them to keep them.',
    zh: '你的学习进度、挑战代码和课程草稿只能保留到页面关闭。请导出以免丢失。',
  },
  export: { en: 'Export progress', zh: '导出进度' },
  otherTab: {
    en: 'Another tab had changed this too. Its version is under Lessons, in “Versions set aside”.',
    zh: '另一个标签页也修改过这份内容。它的版本已存入“课程”里的“留存的版本”。',
  },
  corrected: {
    en: '“{{title}}” has changed since you last opened it. Your work is kept, and the other version is under Lessons, in “Versions set aside”.',
    zh: '“{{title}}”在你上次打开之后有了改动。你的作答都还在，另一个版本已存入“课程”里的“留存的版本”。',
  },
  namesake: {
    en: 'You already have a different lesson called “{{title}}”. It is still under Lessons, with your work on it.',
    zh: '你已经有另一节名为“{{title}}”的课。它和你的作答仍在“课程”里。',
  },
  replacedDraft: {
    en: 'You had another version of “{{title}}”. It is under Lessons, in “Versions set aside”.',
    zh: '你原有“{{title}}”的另一个版本，它已存入“课程”里的“留存的版本”。',
  },
  imported: { en: 'The progress was imported.', zh: '进度已导入。' },
  importedOver: {
    en: 'The progress was imported. Work of yours that differed is under Lessons, in “Versions set aside”.',
    zh: '进度已导入。本机上与之不同的内容已存入“课程”里的“留存的版本”。',
  },
});
