import { defineText } from './text/text';

export const text = defineText('notices', {
  storageFull: {
    en: 'This browser’s storage is full, so your latest changes are not being kept. Save your program as a file.',
    zh: '浏览器的存储空间已满，最新的改动无法保留。请把程序保存为文件。',
  },
  storageBlocked: {
    en: 'This browser blocks storage, so nothing will be kept when the page closes. Save your program as a file.',
    zh: '浏览器禁止了本地存储，页面关闭后不会保留任何内容。请把程序保存为文件。',
  },
  unreadable: {
    en: 'Something kept in this browser ({{key}}) is damaged or comes from a newer playground, and cannot be read.',
    zh: '浏览器中保存的一项内容（{{key}}）已损坏，或来自更新版本的 Playground，无法读取。',
  },
  fault: {
    en: 'The playground itself failed, and your program is safe: {{reason}}',
    zh: 'Playground 自身出错了，你的程序没有丢失：{{reason}}',
  },
});
