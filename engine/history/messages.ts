import { defineMessages } from '../base/message';

export const messages = defineMessages({
  unknownVersion: {
    en: 'this scenario has format version {{version}}, which needs a newer playground',
    zh: '这个场景的格式版本是 {{version}}，需要更新版本的 Playground 才能打开',
  },
  headerNotJson: {
    en: 'the scenario comment on the first line is not valid JSON: {{reason}}',
    zh: '第一行的场景注释不是合法的 JSON：{{reason}}',
  },
  badHeaderValue: {
    en: 'the scenario comment on the first line has an unknown name or a bad value at `{{path}}`',
    zh: '第一行的场景注释在 `{{path}}` 处有未知的名字或不合法的值',
  },
  tickFasterThanCpu: {
    en: 'the tick rate ({{tickHz}} Hz) is above the CPU clock ({{cpuHz}} Hz): lower the one or raise the other',
    zh: 'tick 频率（{{tickHz}} Hz）高于 CPU 主频（{{cpuHz}} Hz）：请调低前者或调高后者',
  },
  sysTickTooFast: {
    en: 'SysTick at {{tickHz}} Hz would leave a {{cpuHz}} Hz CPU no time for the program: use at most {{most}} Hz, or the alarm driver',
    zh: 'SysTick 为 {{tickHz}} Hz 时，{{cpuHz}} Hz 的 CPU 没有时间运行程序：请不要超过 {{most}} Hz，或改用闹钟驱动',
  },
  intervalTooShort: {
    en: 'a scheduled action repeats every {{every}}, which is less than {{least}} CPU cycles',
    zh: '有一个定时动作每 {{every}} 重复一次，间隔不足 {{least}} 个 CPU 周期',
  },
});
