import { defineText } from '../i18n/text';

export const text = defineText('ui', {
  fault: {
    en: 'This panel failed. Your program is safe, and the rest of the page still works.',
    zh: '这个面板出错了。你的程序没有丢失，页面的其他部分仍可使用。',
  },
  retry: { en: 'Try again', zh: '重试' },
});
