import { defineText } from '../../../kit/text/text';

export const text = defineText('authoring', {
  source: { en: 'Lesson file', zh: '课程文件' },
  kept: { en: 'kept in this browser as you type', zh: '边写边保存在这个浏览器里' },
  mistakes: { en: 'Mistakes', zh: '错误' },
  pages: { en: 'Pages and their answers', zh: '各页及答案' },
  pagesHelp: {
    en: 'Every page runs. Choose one to preview it.',
    zh: '每一页都能正常运行。点任意一页即可预览。',
  },
  preview: { en: 'Preview', zh: '预览' },
  handOut: { en: 'Hand out', zh: '发给学生' },
  reference: { en: 'What a page block can say', zh: 'page 代码块里可以写什么' },
  panels: { en: 'Panels', zh: '面板' },
  events: { en: 'Events', zh: '事件' },
  terms: { en: 'Terms, as in [text](#term)', zh: '术语，写作 [文字](#术语)' },
});
