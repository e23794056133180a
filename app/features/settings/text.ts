import { defineText } from '../../kit/text/text';

export const text = defineText('settings', {
  title: { en: 'Settings', zh: '设置' },
  summary: { en: '{{target}} · {{cpu}} · tick {{tick}}', zh: '{{target}} · {{cpu}} · tick {{tick}}' },
  chip: { en: 'Chip', zh: '芯片' },
  usualChip: { en: '{{chip}} (automatic)', zh: '{{chip}}（自动）' },
  chipOfHal: { en: 'by the program’s HAL', zh: '由程序的 HAL 决定' },
  unknownChip: {
    en: 'There is no such chip here. Name an STM32, nRF or RP part, such as {{examples}}.',
    zh: '这里没有这个芯片。请写出 STM32、nRF 或 RP 的型号，例如 {{examples}}。',
  },
  platform: { en: 'Platform', zh: '平台' },
  oldNames: { en: 'Feature names before 0.10.0', zh: '0.10.0 之前的特性名' },
  renamed: {
    en: 'embassy-executor 0.10.0 renamed `arch-{{platform}}` to `platform-{{platform}}`. It is the same executor: write the new name in `Cargo.toml`, even where an error message still has the old one.',
    zh: 'embassy-executor 0.10.0 把 `arch-{{platform}}` 改名为 `platform-{{platform}}`。执行器还是同一个：请在 `Cargo.toml` 里写新名字，哪怕有些报错里还是旧名字。',
  },
  namedByProgram: { en: 'The program names this executor itself.', zh: '程序自己指定了这个执行器。' },
  showMainLoop: { en: 'Show its main loop and sleep', zh: '显示它的主循环和休眠' },
  cpuHz: { en: 'CPU clock (Hz)', zh: 'CPU 时钟（Hz）' },
  tickHz: { en: 'Tick rate (Hz)', zh: 'tick 频率（Hz）' },
  chipsOwn: { en: 'the chip’s own', zh: '由芯片决定' },
  usualRate: { en: '{{rate}} (automatic)', zh: '{{rate}}（自动）' },
  timeDriver: { en: 'Time driver', zh: '时间驱动' },
  timerQueue: { en: 'Timer queue', zh: '定时器队列' },
  scheduler: { en: 'Scheduler', zh: '调度器' },
  features: { en: 'Cargo features', zh: 'Cargo features' },
  featuresExample: { en: 'such as: fast, verbose', zh: '例如：fast, verbose' },
  range: {
    en: 'Give a whole number from {{least}} to {{most}}.',
    zh: '请输入 {{least}} 到 {{most}} 之间的整数。',
  },

  hal: { en: 'the HAL’s (starts at init)', zh: 'HAL 自带（在 init 时启动）' },
  alarm: { en: 'alarm (runs from reset)', zh: '闹钟（复位后即运行）' },
  systick: { en: 'SysTick (interrupt at every tick)', zh: 'SysTick（每个 tick 一次中断）' },
  integrated: { en: 'integrated', zh: '集成式（integrated）' },
  generic: { en: 'generic (64 entries)', zh: '通用（generic，64 项）' },
  default: { en: 'default (batches)', zh: '默认（按批次）' },
  priority: { en: 'priority', zh: '按优先级' },
  deadline: { en: 'deadline', zh: '按截止时间' },
  'priority-deadline': { en: 'priority, then deadline', zh: '先优先级，后截止时间' },
});
