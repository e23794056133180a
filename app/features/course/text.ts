import { defineText } from '../../kit/text/text';

export const text = defineText('course', {
  lessons: { en: 'Lessons', zh: '课程' },
  playground: { en: 'Back to the playground', zh: '回到 Playground' },
  cannotOpen: { en: 'This cannot be opened', zh: '无法打开' },
  noSuchLesson: {
    en: 'This browser has no such lesson. If it was handed out, open its file or link again.',
    zh: '这个浏览器里没有这节课。如果它是老师发的，请重新打开对应的文件或链接。',
  },
  hasMistakes: { en: 'This lesson has mistakes', zh: '这节课的文件有错误' },
  fix: { en: 'Open it in the editor', zh: '在编辑器中打开' },

  drill: { en: 'Drill', zh: '练习' },
  drillNumber: { en: 'Question {{seed}}', zh: '第 {{seed}} 号题' },
  streak: { en: 'Right in a row: {{streak}}', zh: '已连对 {{streak}} 题' },
  another: { en: 'Another', zh: '再来一题' },

  solutionBy: { en: 'Handed in by {{student}}', zh: '提交人：{{student}}' },
  unnamed: { en: '(no name)', zh: '（未署名）' },
  byOurs: { en: 'Judged just now, by the built-in lesson.', zh: '刚刚按内置课程重新评判。' },
  byYours: { en: 'Judged just now, by your own lesson.', zh: '刚刚按你自己的课程重新评判。' },
  cannotJudge: { en: 'This solution cannot be judged yet', zh: '暂时无法评判这份作业' },
  ownRules: {
    en: 'A solution never brings its own rules. Choose your copy of the lesson file: it stays in this browser, under “Your own lessons”, for the solutions that follow.',
    zh: '作业本身不携带评判规则。请选择你自己保存的课程文件：它会留在这个浏览器的“你自己的课程”里，供之后的作业使用。',
  },
  chooseLesson: { en: 'Choose the lesson file…', zh: '选择课程文件…' },
  chooseAnother: { en: 'Judge by another file…', zh: '改用别的课程文件…' },

  setAsideOn: {
    en: 'Set aside {{date}}. Restoring it sets aside the version that has taken its place.',
    zh: '留存于 {{date}}。恢复它时，当前的版本会被留存下来。',
  },
  restore: { en: 'Restore', zh: '恢复' },
  noChallenge: {
    en: 'The challenge that this answers is not in this browser. Open or restore its lesson first.',
    zh: '这个浏览器里没有它对应的挑战。请先打开或恢复那节课。',
  },
  actions: { en: 'Done by hand: {{actions}}', zh: '手动操作：{{actions}}' },

  saveFile: { en: 'Save as a file', zh: '保存为文件' },
  copyLink: { en: 'Copy the link', zh: '复制链接' },
  copied: { en: 'Copied', zh: '已复制' },
  link: { en: 'Link', zh: '链接' },
});
