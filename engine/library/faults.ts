import { halt } from '../machine/cpu/halt';
import type { Machine } from '../machine/machine';
import { defineMessages, type Message } from '../base/message';

export const messages = defineMessages({
  executorNotStarted: {
    en: 'This InterruptExecutor is used before `start`. A chip would now read memory that was never written.',
    zh: '这个 InterruptExecutor 在 `start` 之前就被使用了。真实芯片此时会读取未初始化的内存。',
  },
  foreignWaker: {
    en: 'The playground’s generic timer queue holds only the wakers of tasks, and wakers that do nothing.',
    zh: '演练场的通用定时器队列只能保存任务的 waker，以及什么都不做的 waker。',
  },
  mockDriver: {
    en: '`MockDriver` is not simulated. Time is virtual here already: await a `Timer` to move the clock on.',
    zh: '`MockDriver` 没有被模拟。这里的时间本来就是虚拟的：await 一个 `Timer` 就能让时钟前进。',
  },
  externalSysTickClock: {
    en: 'SysTick’s external clock differs from chip to chip, and is not simulated. Call `set_clock_source(SystClkSource::Core)` first.',
    zh: 'SysTick 的外部时钟因芯片而异，这里没有模拟。请先调用 `set_clock_source(SystClkSource::Core)`。',
  },
  deepSleep: {
    en: 'With `SLEEPDEEP` an STM32 stops its clocks and timers when it sleeps. That is simulated only where the `stm32-low-power` executor does it.',
    zh: '设置 `SLEEPDEEP` 后，STM32 休眠时会停掉时钟和定时器。只有 `stm32-low-power` 执行器自己这样做时才会被模拟。',
  },
  breakpoint: {
    en: '`{{instruction}}` stops the CPU: it halts in a debugger, or raises a HardFault.',
    zh: '`{{instruction}}` 会让 CPU 停下：在调试器中暂停，或者触发 HardFault。',
  },
  notBound: {
    en: 'This driver needs the interrupt of `{{name}}`. Add its `InterruptHandler` to `bind_interrupts!`.',
    zh: '这个驱动需要 `{{name}}` 的中断。请把它的 `InterruptHandler` 加进 `bind_interrupts!`。',
  },
  wrongExtiLine: {
    en: 'This pin interrupts on the line `EXTI{{line}}`, but it was given another.',
    zh: '这个引脚对应的中断线是 `EXTI{{line}}`，但传入的是另一条。',
  },
  clockChanged: {
    en: '`init` sets the CPU’s clock to {{hz}} Hz here, which could not be worked out before the run, so the run began at {{assumed}} Hz. Give the clock in the settings, or with `--cpu-hz`.',
    zh: '`init` 在这里把 CPU 时钟设为 {{hz}} Hz，而这在运行之前无法算出，所以运行是按 {{assumed}} Hz 开始的。请在设置里或用 `--cpu-hz` 给出时钟。',
  },
  noSuchInterrupt: {
    en: 'The playground’s chip has no interrupt number {{irq}}.',
    zh: '演练场的芯片没有 {{irq}} 号中断。',
  },
  noSuchPin: {
    en: 'The playground’s chip has no pin number {{pin}}.',
    zh: '演练场的芯片没有 {{pin}} 号引脚。',
  },
  unstableOrder: {
    en: '`sort_unstable` met different values that compare as equal. Among more than {{short}} values, the playground cannot tell their order on the chip. Compare a further field.',
    zh: '`sort_unstable` 遇到了比较结果相等、内容却不同的值。值多于 {{short}} 个时，演练场无法确定它们在芯片上的顺序。请再多比较一个字段。',
  },
  unstableSelection: {
    en: 'Among more than {{short}} values, the playground cannot tell in what order `select_nth_unstable` leaves them on the chip. Sort them instead.',
    zh: '值多于 {{short}} 个时，演练场无法确定 `select_nth_unstable` 在芯片上会把它们排成什么顺序。请改用排序。',
  },
  reset: {
    en: 'The program resets the chip. The playground ends the run here.',
    zh: '程序复位了芯片。演练场在此结束运行。',
  },
});

/** The innermost line of the user's, from within a native. */
export function currentLine(machine: Machine): number | null {
  const lines = machine.cpu.frames
    .filter((frame) => frame.routine === 'guest')
    .map((frame) => machine.firmware.locateFrame(machine, frame)?.line);
  return lines.findLast((line) => line !== undefined) ?? null;
}

/** Ends the run from a native. */
export function stop(machine: Machine, kind: 'fault' | 'unsupported', message: Message): void {
  halt(machine, { kind, message, line: currentLine(machine) });
}
