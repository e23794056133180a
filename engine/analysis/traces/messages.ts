import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  noHooks: {
    en: 'No line in it records one of embassy’s trace hooks. Turn on embassy-executor’s trace feature, and log the hooks as docs/traces.md shows.',
    zh: '其中没有任何一行记录了 embassy 的 trace 钩子。请启用 embassy-executor 的 trace feature，并按 docs/traces.md 的方法输出这些钩子。',
  },
  traceTooBig: {
    en: 'A trace may be up to {{most}} MB. Cut a part out of it: it need not start at reset.',
    zh: 'trace 最大为 {{most}} MB。请截取其中一段，不必从复位开始。',
  },
  tooManyLines: {
    en: 'A trace may have up to {{most}} lines. Cut a part out of it: it need not start at reset.',
    zh: 'trace 最多 {{most}} 行。请截取其中一段，不必从复位开始。',
  },
  tooManyTasks: { en: 'A trace may have up to {{most}} tasks.', zh: 'trace 最多包含 {{most}} 个任务。' },
  tooManyExecutors: {
    en: 'A trace may have up to {{most}} executors.',
    zh: 'trace 最多包含 {{most}} 个执行器。',
  },
});
