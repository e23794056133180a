import { defineText } from '../text/text';

export const text = defineText('top-bar', {
  otherLanguage: { en: '中文', zh: 'English' },
  dark: { en: 'Dark theme', zh: '深色主题' },
  light: { en: 'Light theme', zh: '浅色主题' },
  help: { en: 'Help and keys', zh: '帮助与快捷键' },
  keyStep: { en: 'Step (F10 in the editor)', zh: '单步（编辑器内用 F10）' },
  keyBack: { en: 'Step back (Shift+F10)', zh: '后退（Shift+F10）' },
  keyPlay: { en: 'Play or pause (F8)', zh: '播放或暂停（F8）' },
  keyRestart: { en: 'Restart', zh: '回到开头' },
  keySize: {
    en: 'Step by line, executor step, poll, batch, or inside a wake',
    zh: '步长：行、执行器步骤、poll、批次、唤醒内部',
  },
  keyWake: { en: 'Wake the selected task', zh: '唤醒选中的任务' },
  keyZoom: { en: 'Zoom the timeline in, out, or to the whole run', zh: '放大、缩小时间线，或显示全部' },
  keyScrub: { en: 'Scrub, while the timeline has the focus', zh: '焦点在时间线上时，拖动定位' },
  keyBreakpoint: {
    en: 'Breakpoint on the cursor’s line, or click a line number',
    zh: '在光标所在行设置断点，也可以点击行号',
  },
  keyUndo: { en: 'Undo an edit, a setting, an input or an action', zh: '撤销编辑、设置、输入或操作' },
  keyLeave: { en: 'Leave the editor', zh: '离开编辑器' },
  mouse: {
    en: 'Drag on the timeline to scrub, scroll to zoom, and Shift+scroll to pan. Paste or drop any embassy program to run it.',
    zh: '在时间线上拖动可定位，滚轮缩放，Shift+滚轮平移。粘贴或拖入任意 embassy 程序即可运行。',
  },
  about: {
    en: 'A model of embassy-executor 0.10.0. Cycle times are estimates. This is not an official embassy project.',
    zh: '本工具模拟 embassy-executor 0.10.0，周期数为估算值。它不是 embassy 的官方项目。',
  },
});
