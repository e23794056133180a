import { defineMessages } from '../base/message';

export const messages = defineMessages({
  internalFault: {
    en: 'The playground failed on this program, through a fault of its own: {{detail}}',
    zh: '演练场处理这个程序时出错了，这是演练场自身的问题：{{detail}}',
  },
  internalFaultHelp: {
    en: 'Undo the last edit, or write that part another way. Please report the program.',
    zh: '请撤销上一次修改，或换一种写法。也欢迎把这个程序报告给我们。',
  },
});
