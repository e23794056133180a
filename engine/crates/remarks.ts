import { isCortexM } from '../executor/target';
import type { Settings } from '../machine/settings';
import type { Diagnostic } from '../text/diagnostic';
import { defineMessages } from '../text/message';

const messages = defineMessages({
  needsScheduler: {
    en: 'A task has a {{property}} only with embassy-executor’s `scheduler-{{property}}` feature.',
    zh: '只有启用 embassy-executor 的 `scheduler-{{property}}` 特性，任务才有 {{property}}。',
  },
  needsSchedulerHelp: {
    en: 'Set the scheduler to `{{property}}` in the settings, or pass `--scheduler {{property}}`.',
    zh: '请在设置里把调度器改为 `{{property}}`，或者传入 `--scheduler {{property}}`。',
  },
  noInterruptExecutor: {
    en: '`executor-interrupt` is not supported with `arch-{{platform}}`.',
    zh: '`arch-{{platform}}` 不支持 `executor-interrupt`。',
  },
  noInterruptExecutorHelp: {
    en: 'Only the platforms `cortex-m` and `stm32-low-power` have an `InterruptExecutor`.',
    zh: '只有 `cortex-m` 和 `stm32-low-power` 平台才有 `InterruptExecutor`。',
  },
  rawExecutorPlatform: {
    en: '`raw::Executor` is simulated only with the pender of the platform `cortex-m`.',
    zh: '`raw::Executor` 只在 `cortex-m` 平台的 pender 下才被模拟。',
  },
  linkedSymbol: {
    en: 'On a chip the linker would have `{{symbol}}` called by its name, which the playground does not simulate.',
    zh: '在真实芯片上，链接器会让 `{{symbol}}` 按名字被调用，演练场没有模拟这一点。',
  },
  linkedSymbolHelp: {
    en: 'Mark a handler with `#[interrupt]` or `#[exception]`. The pender, time driver and trace hooks are the playground’s own.',
    zh: '处理函数请用 `#[interrupt]` 或 `#[exception]` 标注。pender、时间驱动和 trace 钩子由演练场自己提供。',
  },
  sysTickTaken: {
    en: 'The time driver runs on SysTick, so the program can only read it.',
    zh: '时间驱动正在使用 SysTick，所以程序只能读取它。',
  },
  sysTickTakenHelp: {
    en: 'Set the time driver to `alarm` in the settings, or pass `--time-driver alarm`.',
    zh: '请在设置里把时间驱动改为 `alarm`，或者传入 `--time-driver alarm`。',
  },
  clocksNotSimulated: {
    en: 'Clock settings are not simulated: the CPU runs at the {{hz}} Hz of the playground’s settings.',
    zh: '时钟配置不会被模拟：CPU 按演练场设置中的 {{hz}} Hz 运行。',
  },
  powerNotSimulated: {
    en: 'This power setting is not simulated, and changes nothing here.',
    zh: '这项电源配置不会被模拟，在这里没有任何影响。',
  },
  rtosModel: {
    en: '`rtos` is a model: the playground’s own small kernel, and no real crate. Its cycle costs are rough.',
    zh: '`rtos` 是一个模型：演练场自带的小内核，并不是真实的 crate。它的周期开销只是粗略估计。',
  },
  osModel: {
    en: 'The operating system is a model: one core, on which ready threads take turns every 5 ms. A real one may run them in any order, or at once.',
    zh: '这里的操作系统是一个模型：只有一个核心，就绪的线程每 5 ms 轮换一次。真实的操作系统可能按任意顺序甚至同时运行它们。',
  },
  panicHandler: {
    en: 'A panic ends the run where it happens, and shows its message. This handler is never called.',
    zh: 'panic 会在发生的位置结束运行并显示消息。这个处理函数不会被调用。',
  },
  oneCore: {
    en: 'Only this core is simulated. It starts at once, without waiting for the other.',
    zh: '只模拟这一个内核。它会立即启动，不等待另一个内核。',
  },
  flowControl: {
    en: 'Flow control is not simulated: the terminal is always ready, and never waits.',
    zh: '流控不会被模拟：终端始终就绪，也从不等待。',
  },
});

export type Remark = Omit<Diagnostic, 'span'>;

function needsScheduler({ scheduler }: Settings, property: string): Remark | null {
  if (scheduler.includes(property)) return null;
  const message = messages.needsScheduler({ property });
  return { severity: 'error', message, help: messages.needsSchedulerHelp({ property }) };
}

/** What a use of a library function or field marked `#[remark = "name"]` is told, which may hang on the settings. */
export const REMARKS: Record<string, (settings: Settings) => Remark | null> = {
  priority_scheduler: (settings) => needsScheduler(settings, 'priority'),
  deadline_scheduler: (settings) => needsScheduler(settings, 'deadline'),
  interrupt_executor(settings) {
    if (isCortexM(settings)) return null;
    const message = messages.noInterruptExecutor({ platform: settings.platform });
    return { severity: 'error', message, help: messages.noInterruptExecutorHelp() };
  },
  raw_executor: ({ platform }) =>
    platform === 'cortex-m' ? null : { severity: 'unsupported', message: messages.rawExecutorPlatform() },
  owns_systick({ timeDriver }) {
    if (timeDriver !== 'systick') return null;
    return { severity: 'unsupported', message: messages.sysTickTaken(), help: messages.sysTickTakenHelp() };
  },
  clocks: ({ cpuHz }) => ({
    severity: 'note',
    message: messages.clocksNotSimulated({ hz: cpuHz ?? 4_000_000 }),
  }),
  power: () => ({ severity: 'note', message: messages.powerNotSimulated() }),
  rtos_model: () => ({ severity: 'note', message: messages.rtosModel() }),
  os_model: () => ({ severity: 'note', message: messages.osModel() }),
  one_core: () => ({ severity: 'note', message: messages.oneCore() }),
  flow_control: () => ({ severity: 'note', message: messages.flowControl() }),
};

/** A function that the program exports may replace a hook, such as `__pender`, or be a handler, such as `UART4`. */
export function remarkOnExport(symbol: string): Remark | null {
  if (!/^[_A-Z]/.test(symbol)) return null;
  return {
    severity: 'unsupported',
    message: messages.linkedSymbol({ symbol }),
    help: messages.linkedSymbolHelp(),
  };
}

export const PANIC_HANDLER: Remark = { severity: 'note', message: messages.panicHandler() };
