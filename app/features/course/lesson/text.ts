import { defineText } from '../../../kit/text/text';

export const text = defineText('lesson', {
  pages: { en: 'Pages', zh: '页面' },
  page: { en: 'Page {{number}}: {{title}}', zh: '第 {{number}} 页：{{title}}' },
  previous: { en: 'Previous', zh: '上一页' },
  next: { en: 'Next', zh: '下一页' },
  skip: { en: 'Skip', zh: '跳过' },
  nextLesson: { en: 'Next lesson', zh: '下一课' },
  finish: { en: 'Finish', zh: '完成' },
  editCopy: { en: 'Edit a copy of this lesson', zh: '编辑这节课的副本' },
  edit: { en: 'Back to the editor', zh: '回到编辑器' },
  fixed: { en: 'read-only on this page', zh: '本页不可修改' },
  editable: { en: 'edit here', zh: '在这里修改' },

  predict: { en: 'Your prediction', zh: '你的预测' },
  inOrder: {
    en: 'Pick them in order. One can come more than once.',
    zh: '请按顺序点选，同一项可以重复出现。',
  },
  undo: { en: 'Take back the last', zh: '撤销上一个' },
  count: { en: 'How many', zh: '次数' },
  run: { en: 'Run it', zh: '运行看看' },
  right: { en: 'Right.', zh: '答对了。' },
  wrong: { en: 'Not quite.', zh: '不太对。' },
  parting: {
    en: 'The run replays to the step where it parts from your guess.',
    zh: '回放会停在实际运行与你的预测出现分歧的那一步。',
  },
  yours: { en: 'You said', zh: '你的预测' },
  truth: { en: 'The run', zh: '实际运行' },
  replay: { en: 'Replay', zh: '再放一遍' },
  hint: { en: 'Hint', zh: '提示' },
  anotherHint: { en: 'Another hint', zh: '再给个提示' },

  goals: { en: 'Goals', zh: '目标' },
  met: { en: 'Met', zh: '已达成' },
  unmet: { en: 'Not met', zh: '未达成' },
  show: { en: 'Go to that step', zh: '跳到那一步' },
  check: { en: 'Check', zh: '检查' },
  passed: { en: 'Passed.', zh: '通过了。' },
  failed: { en: 'Not yet.', zh: '还没通过。' },
  reset: { en: 'Start over', zh: '从头再来' },
  corrected: {
    en: 'This challenge has been corrected since you began. What you see is still your own work, which may no longer fit it.',
    zh: '这个挑战在你开始之后被修订过。这里显示的仍是你自己的作答，它可能已经不符合新的要求。',
  },
  startAfresh: { en: 'Start from the corrected one', zh: '从修订后的版本开始' },
  goOn: { en: 'Go on with mine', zh: '继续用我的' },
  setAside: {
    en: 'Your earlier work is under Lessons, in “Versions set aside”.',
    zh: '你之前的作答已存入“课程”里的“留存的版本”。',
  },
  notKept: {
    en: 'This is a preview: what you try here is not kept.',
    zh: '这是预览，在这里尝试的内容不会保存。',
  },
  handIn: { en: 'Hand in…', zh: '交作业…' },
  name: { en: 'Your name', zh: '你的姓名' },
  handInHelp: {
    en: 'Send your teacher the file or the link. It is judged again when it is opened.',
    zh: '把文件或链接发给老师。打开时会重新评判。',
  },
});
