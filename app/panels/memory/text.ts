import { defineText } from '../../kit/text/text';

export const text = defineText('memory', {
  total: {
    en: 'The task pools take about {{total}} bytes of `.bss`. Every slot is there from reset, in use or not.',
    zh: '任务池在 `.bss` 中约占 {{total}} 字节。每个槽位从复位起就存在，用不用都一样。',
  },
  noPools: {
    en: 'This program has no `#[task]`, and so no pools.',
    zh: '这个程序没有 `#[task]`，也就没有任务池。',
  },
  pool: { en: 'Pool of {{name}}', zh: '{{name}} 的任务池' },
  header: { en: 'header', zh: '任务头' },
  future: { en: 'future', zh: 'future' },
  about: { en: '≈{{size}} B', zh: '≈{{size}} B' },
  bytes: { en: 'bytes', zh: '字节' },
  padding: { en: 'padding', zh: '对齐填充' },

  headerCaption: { en: 'Header (exact)', zh: '任务头（精确值）' },
  stateField: { en: '`state` bits', zh: '状态位 `state`' },
  run_queue_itemField: { en: '`next` in the run queue', zh: '运行队列的 `next`' },
  executorField: { en: 'its `executor`', zh: '所属的 `executor`' },
  poll_fnField: { en: '`poll_fn`', zh: '`poll_fn`' },
  timer_queue_itemField: { en: 'timer queue entry', zh: '定时器队列项' },
  metadataField: { en: '`metadata`', zh: '`metadata`' },

  futureCaption: { en: 'Future of `{{name}}` (estimate)', zh: '`{{name}}` 的 future（估计值）' },
  statePart: { en: 'which `.await` it is at', zh: '停在哪个 `.await`' },
  argumentPart: { en: 'argument `{{name}}`', zh: '参数 `{{name}}`' },
  localPart: { en: 'variable `{{name}}`', zh: '变量 `{{name}}`' },
  temporaryPart: { en: 'temporary `{{name}}`', zh: '临时值 `{{name}}`' },
  awaitedPart: { en: 'awaiting `{{name}}`', zh: '正在等待的 `{{name}}`' },

  estimates: {
    en: 'A future is as large as its largest `.await` needs. Sizes marked ≈ are estimates of what rustc would make. ',
    zh: 'future 的大小取决于最占地方的那个 `.await`。标有 ≈ 的大小是对 rustc 结果的估计。',
  },
  executor: {
    en: 'The executor’s {{size}} bytes are not in `.bss`: `#[main]` keeps it on the stack, which all tasks share. ',
    zh: '执行器的 {{size}} 字节不在 `.bss` 里：`#[main]` 把它放在所有任务共用的那个栈上。',
  },
  ownStorage: {
    en: 'A `TaskStorage` or `TaskPool` that the program declares itself is not counted.',
    zh: '程序自己声明的 `TaskStorage` 或 `TaskPool` 没有计算在内。',
  },
});
