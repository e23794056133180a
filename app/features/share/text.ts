import { defineText } from '../../kit/text/text';

export const text = defineText('share', {
  share: { en: 'Share', zh: '分享' },
  refused: {
    en: 'The link was not opened. {{problem}}',
    zh: '链接没有打开。{{problem}}',
  },
  link: { en: 'Link to this step', zh: '指向这一步的链接' },
  holds: {
    en: 'It holds the program, the settings, your actions and the bookmarks. Nothing is uploaded.',
    zh: '链接本身包含程序、设置、你的操作和书签，不会上传任何内容。',
  },
  long: {
    en: 'It is {{length}} characters long, and some mail and chat programs cut such links short. A saved file is safer.',
    zh: '链接长达 {{length}} 个字符，有些邮件和聊天软件会把它截断。保存为文件更稳妥。',
  },
  local: {
    en: 'This address works only on this computer. For others, send a saved file.',
    zh: '这个地址只在本机有效。要发给别人，请保存为文件。',
  },
  copyLink: { en: 'Copy the link', zh: '复制链接' },
  copySnippet: { en: 'Copy the HTML', zh: '复制 HTML' },
  copied: { en: 'Copied', zh: '已复制' },
  copyByHand: {
    en: 'The browser would not copy it. It is selected: copy it by hand.',
    zh: '浏览器不允许自动复制。内容已选中，请手动复制。',
  },
  embed: { en: 'Embed in slides or a book', zh: '嵌入幻灯片或电子书' },
  snippet: { en: 'HTML for an iframe', zh: 'iframe 的 HTML' },
  lang: { en: 'Language', zh: '语言' },
  theme: { en: 'Theme', zh: '主题' },
  readers: { en: 'The reader’s', zh: '跟随读者' },
  light: { en: 'Light', zh: '浅色' },
  dark: { en: 'Dark', zh: '深色' },
  open: { en: 'Open in the playground', zh: '在 Playground 中打开' },
  misspelt: {
    en: 'This embed’s address has `{{option}}={{value}}`, which is left out. The choices are: {{choices}}.',
    zh: '嵌入地址中的 `{{option}}={{value}}` 无法识别，已忽略。可选值：{{choices}}。',
  },
});
