import { defineText } from '../../kit/text/text';

export const text = defineText('panels', {
  fault: {
    en: 'This part of the page failed. Your program is safe.',
    zh: '页面的这一部分出错了。你的程序没有丢失。',
  },
  notLoaded: {
    en: 'This part of the playground could not be shown. Your work is safe: reload the page. ({{reason}})',
    zh: 'Playground 的这一部分无法显示。你的内容没有丢失，请刷新页面。（{{reason}}）',
  },
  reproduce: { en: 'Link that reproduces it', zh: '复现此问题的链接' },
  retry: { en: 'Try again', zh: '重试' },
  dismiss: { en: 'Dismiss', zh: '关闭' },
  free: { en: '{{name}}: free slot', zh: '{{name}}：空闲槽位' },
  preempted: { en: '{{name}}: preempted', zh: '{{name}}：被抢占' },
});
