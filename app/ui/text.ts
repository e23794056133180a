import { defineText } from '../i18n/text';

export const text = defineText('ui', {
  fault: {
    en: 'This panel failed. Your program is safe, and the rest of the page still works.',
    zh: '这个面板出错了。你的程序没有丢失，页面的其他部分仍可使用。',
  },
  notLoaded: {
    en: 'This part of the playground could not be shown. Your work is safe: reload the page. ({{reason}})',
    zh: 'Playground 的这一部分无法显示。你的内容没有丢失，请刷新页面。（{{reason}}）',
  },
  retry: { en: 'Try again', zh: '重试' },
});
