import { defineText } from '../../kit/text/text';

export const text = defineText('export', {
  title: { en: 'Export', zh: '导出' },
  run: { en: 'The run, to {{time}}', zh: '运行记录（到 {{time}}）' },
  trace: { en: 'This core’s trace', zh: '此核心的 trace' },
  diagram: { en: 'The diagram', zh: '状态图' },
  timeline: { en: 'The timeline', zh: '时间线' },
  as: { en: '{{what}}: {{format}}', zh: '{{what}}：{{format}}' },
  help: {
    en: 'Pictures are of what is on screen. Perfetto’s file opens at ui.perfetto.dev.',
    zh: '图片与屏幕上的内容一致。Perfetto 文件可在 ui.perfetto.dev 打开。',
  },
  noRun: { en: 'There is no run to export.', zh: '没有可导出的运行记录。' },
  writing: { en: 'Writing the file. Closing this cancels it.', zh: '正在生成文件，关闭此窗口即取消。' },
  failed: { en: 'The file could not be made: {{reason}}', zh: '无法生成文件：{{reason}}' },
});
