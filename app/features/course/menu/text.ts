import { defineText } from '../../../kit/text/text';

export const text = defineText('course-menu', {
  title: { en: 'How embassy runs your tasks', zh: 'embassy 如何运行你的任务' },
  intro: {
    en: 'Five to ten minutes a lesson, for someone who knows Rust but not async. You predict first, and then watch.',
    zh: '每课五到十分钟，适合会 Rust 但还不了解 async 的人。先预测，再观察。',
  },
  done: { en: 'Done', zh: '已完成' },
  partly: { en: '{{done}} of {{pages}}', zh: '{{done}} / {{pages}}' },
  drill: { en: 'Drill: which order?', zh: '练习：什么顺序？' },
  drillHelp: {
    en: 'Endless small programs to predict. Best after lesson 5.',
    zh: '源源不断的小程序供你预测，建议学完第 5 课再来。',
  },
  glossary: { en: 'Glossary', zh: '术语表' },

  received: { en: 'Handed out to you', zh: '发给你的课程' },
  teachers: { en: 'Your own lessons', zh: '你自己的课程' },
  teachersHelp: {
    en: 'A lesson is one Markdown file. Write a new one, or open a built-in one and press the pencil.',
    zh: '一节课就是一个 Markdown 文件。你可以从头写，也可以打开任意一节内置课程，点铅笔图标来改。',
  },
  write: { en: 'Write a lesson', zh: '新建课程' },
  open: { en: 'Open a lesson or solution…', zh: '打开课程或作业…' },
  edit: { en: 'Edit a lesson file…', zh: '编辑课程文件…' },

  progress: { en: 'Your progress', zh: '学习进度' },
  progressHelp: {
    en: 'Your answers, challenge code and lessons are kept in this browser only.',
    zh: '你的作答、挑战代码和课程只保存在这个浏览器里。',
  },
  export: { en: 'Export', zh: '导出' },
  import: { en: 'Import…', zh: '导入…' },
  refused: { en: '{{problem}}', zh: '{{problem}}' },
  aside: { en: 'Versions set aside', zh: '留存的版本' },
  asideHelp: {
    en: 'Another tab, an import or a newer hand-out took their place. Open one to read or restore it.',
    zh: '它们被另一个标签页、导入的进度或新发的课程替换了下来。点开即可查看或恢复。',
  },
  attempt: { en: 'Your work', zh: '你的作答' },
  draft: { en: 'Your lesson', zh: '你的课程' },
  handOut: { en: 'Handed-out lesson', zh: '发给你的课程' },
  save: { en: 'Save “{{name}}” as a file', zh: '把“{{name}}”保存为文件' },
  remove: { en: 'Delete “{{name}}”', zh: '删除“{{name}}”' },
  removed: { en: '“{{name}}” was deleted.', zh: '已删除“{{name}}”。' },
  undo: { en: 'Undo', zh: '撤销' },
});
