import { defineText } from '../i18n/text';

export const text = defineText('wake-path', {
  title: { en: 'Path of a wake', zh: '唤醒路径' },
  queued: { en: 'RUN_QUEUED set?', zh: 'RUN_QUEUED 已置位？' },
  push: { en: 'push', zh: '入栈' },
  empty: { en: 'was empty?', zh: '原本为空？' },
  pender: { en: 'pender', zh: 'pender' },
  no: { en: 'no', zh: '否' },
  yes: { en: 'yes', zh: '是' },
  yesStop: { en: 'yes: stop', zh: '是：到此为止' },
  noStop: { en: 'no: stop', zh: '否：到此为止' },
  claimed: { en: 'by claim', zh: '占用时已置位' },
  onTop: { en: 'on top', zh: '栈顶' },
  noPend: { en: 'skipped', zh: '跳过' },
  either: { en: 'SEV / NVIC', zh: 'SEV / NVIC' },
  sev: { en: 'SEV', zh: 'SEV' },
  nvic: { en: 'NVIC', zh: 'NVIC' },
  flag: { en: 'flag', zh: '标志' },
  condvar: { en: 'condvar', zh: '条件变量' },
  microtask: { en: 'microtask', zh: '微任务' },
  nothing: { en: 'nothing', zh: '无操作' },
});
