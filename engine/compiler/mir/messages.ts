import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  tooManyAlternatives: {
    en: 'This pattern has too many alternatives for an arm with a guard. Split it into several arms.',
    zh: '对带守卫的分支来说，这个模式的备选项太多了。请把它拆成几个分支。',
  },
});
