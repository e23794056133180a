import type { Target } from '../base/target/target';
import { isCortexM } from '../machine/executor/target';
import type { Settings } from '../machine/settings';
import type { Diagnostic } from '../base/diagnostic';
import { defineMessages } from '../base/message';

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
    en: 'Choose the HAL’s time driver in the settings, or pass `--time-driver hal`.',
    zh: '请在设置里改用 HAL 的时间驱动，或者传入 `--time-driver hal`。',
  },
  clockIsFixed: {
    en: 'The settings fix the CPU’s clock at {{hz}} Hz, whatever this config says.',
    zh: '设置把 CPU 时钟固定为 {{hz}} Hz，与这里的配置无关。',
  },
  clockTreeUnknown: {
    en: 'The playground cannot work out the clocks of `{{chip}}` from a config.',
    zh: '演练场无法根据配置算出 `{{chip}}` 的时钟。',
  },
  clockTreeUnknownHelp: {
    en: 'Give the CPU’s clock in the settings, or with `--cpu-hz`.',
    zh: '请在设置里或用 `--cpu-hz` 给出 CPU 时钟。',
  },
  noCompareAndSwap: {
    en: 'This atomic operation does not exist on a target without compare-and-swap, such as a Cortex-M0 or M0+. There, `core`’s atomics can only `load` and `store`.',
    zh: '在没有比较并交换（CAS）指令的目标（例如 Cortex-M0 或 M0+）上，这个原子操作不存在。那里 `core` 的原子类型只能 `load` 和 `store`。',
  },
  noCompareAndSwapHelp: {
    en: 'Import the type from `portable_atomic`, or choose another chip, such as `rp235xa`, in the settings or with `--chip`.',
    zh: '请改从 `portable_atomic` 导入这个类型，或者在设置里或用 `--chip` 选择别的芯片，例如 `rp235xa`。',
  },
  notOnArmv6m: {
    en: 'This does not exist on `{{chip}}`: a Cortex-{{core}} (ARMv6-M) lacks the register behind it.',
    zh: '`{{chip}}` 上没有这一项：Cortex-{{core}}（ARMv6-M）没有对应的寄存器。',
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
    en: 'Only this core is simulated. It starts at once, and nothing that the other one does, to the clocks or else, reaches it.',
    zh: '只模拟这一个内核。它会立即启动；另一个内核做的事（包括设置时钟）都不会影响它。',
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
export const REMARKS: Record<string, (settings: Settings, target: Target) => Remark | null> = {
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
  clocks({ cpuHz }, { part, libraryCfg }) {
    if (cpuHz !== null) return { severity: 'note', message: messages.clockIsFixed({ hz: cpuHz }) };
    if (!libraryCfg.includes('any_clocks')) return null;
    const message = messages.clockTreeUnknown({ chip: part! });
    return { severity: 'unsupported', message, help: messages.clockTreeUnknownHelp() };
  },
  compare_and_swap(_, { cfg }) {
    if (cfg.includes('target_has_atomic="32"')) return null;
    return { severity: 'error', message: messages.noCompareAndSwap(), help: messages.noCompareAndSwapHelp() };
  },
  not_on_armv6m(_, { part, core, libraryCfg }) {
    if (!libraryCfg.includes('armv6m')) return null;
    return { severity: 'error', message: messages.notOnArmv6m({ chip: part!, core }) };
  },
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
