import { defineText } from '../../kit/text/text';

export const text = defineText('bookmarks', {
  add: { en: 'Bookmark this step', zh: '为这一步添加书签' },
  bookmarkCount: { en: 'Bookmarks: {{count}}', zh: '书签：{{count}}' },
  bookmarks: { en: 'Bookmarks', zh: '书签' },
  goTo: { en: 'Go to {{name}}', zh: '跳到 {{name}}' },
  lost: { en: 'Its step does not come in this run.', zh: '本次运行中没有出现这一步。' },
  lostCount: { en: 'Bookmarks: {{count}} ({{lost}} lost)', zh: '书签：{{count}}（{{lost}} 个已失效）' },
  moveHere: { en: 'Move it to this step', zh: '移到当前这一步' },
  name: { en: 'Bookmark’s name', zh: '书签名称' },
  numbered: { en: 'Bookmark {{number}}', zh: '书签 {{number}}' },
  remove: { en: 'Remove {{name}}', zh: '移除 {{name}}' },
});
