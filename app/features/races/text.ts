import { defineText } from '../../kit/text/text';

export const text = defineText('races', {
  search: { en: 'Search for races with {{irq}}', zh: '搜索与 {{irq}} 有关的竞态' },
  title: { en: 'Race search: {{irq}}', zh: '竞态搜索：{{irq}}' },
  searching: {
    en: 'Firing {{irq}} once, at each moment where that could matter…',
    zh: '正在每个可能有影响的时机各触发一次 {{irq}}…',
  },
  cancel: { en: 'Cancel', zh: '取消' },
  close: { en: 'Close', zh: '关闭' },
  failed: {
    en: 'The search stopped with an error of the playground’s own.',
    zh: '搜索因演练场自身的错误而中止。',
  },
  neverEnabled: {
    en: '{{irq}} is never enabled and unmasked, so there is nothing to try.',
    zh: '{{irq}} 从未处于使能且未被屏蔽的状态，所以没有可尝试的时机。',
  },
  found: { en: 'Found a race.', zh: '发现了竞态。' },
  noneFound: { en: 'No race found.', zh: '没有发现竞态。' },
  tried: {
    en: 'Fired {{irq}} once at each of {{timings}} timings, up to {{time}}.',
    zh: '在 {{timings}} 个时机各触发了一次 {{irq}}，最晚到 {{time}}。',
  },
  bound: {
    en: 'The search fires only once, in the first {{steps}} steps and the first {{visits}} passes through each place in the code. It tries at most {{timings}} timings.',
    zh: '搜索范围：只触发一次，限于前 {{steps}} 步，每个位置只试前 {{visits}} 次经过，最多 {{timings}} 个时机。',
  },
  share: { en: '{{some}} of {{timings}}', zh: '{{timings}} 个中的 {{some}} 个' },
  asleep: {
    en: '`{{task}}` sleeps for good at line {{line}}, though other timings let it go on.',
    zh: '`{{task}}` 永远睡在第 {{line}} 行，而换一个时机它就能继续。',
  },
  halts: { en: 'It stops at line {{line}}: {{message}}', zh: '程序停在第 {{line}} 行：{{message}}' },
  keepsRunning: { en: 'It keeps running.', zh: '程序继续运行。' },
  silent: { en: 'It prints nothing more.', zh: '之后没有任何输出。' },
  prints: { en: 'It goes on to print `{{log}}`.', zh: '之后输出 `{{log}}`。' },
  open: { en: 'Step through', zh: '单步查看' },
  runName: { en: 'A timing of {{irq}}', zh: '{{irq}} 的一种时机' },
});
