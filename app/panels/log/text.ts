import { defineText } from '../../kit/text/text';

export const text = defineText('log', {
  title: { en: 'Log', zh: '日志' },
  help: { en: 'click a line to go to it', zh: '点击一行即可跳转' },
  helpAhead: { en: 'italic lines are still to come', zh: '斜体的行还没有发生' },
  empty: { en: 'Nothing has been logged.', zh: '还没有日志。' },
  later: { en: '(later)', zh: '（之后）' },
});
