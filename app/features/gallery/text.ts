import { defineText } from '../../kit/text/text';
import { PITFALL_TEXT } from './pitfall-text';

export const text = defineText('gallery', {
  hide: { en: 'Hide this hint', zh: '隐藏提示' },
  scenarios: { en: 'Questions', zh: '问题' },
  pitfalls: { en: 'Pitfalls', zh: '常见陷阱' },
  openFix: { en: 'See the fix', zh: '查看修正' },
  openPitfall: { en: 'See the bug', zh: '查看问题' },
  fixed: { en: 'Fixed: {{question}}', zh: '已修正：{{question}}' },
  ...PITFALL_TEXT,

  tour: { en: 'Who runs next?', zh: '下一个轮到谁？' },
  tourHint: {
    en: 'Press Step (or →). Step by batch to see the order reverse. Then press Wake three times, or Fire EXTI0.',
    zh: '按“单步”（或 →）。改为“按批次”，可以看到顺序逐批反转。再连按三次“唤醒”，或者触发 EXTI0。',
  },
  'one-timer': { en: 'What happens during one Timer::after?', zh: '一次 Timer::after 期间发生了什么？' },
  'one-timerHint': {
    en: 'Step from the `.await` to sleep, the alarm, the wake and the next poll. Wake `blink` early: does it blink?',
    zh: '从 `.await` 单步走到休眠、闹钟、唤醒，再到下一次 poll。提前唤醒 `blink`，它会闪吗？',
  },
  'batch-order': { en: 'In what order do yielding tasks run?', zh: '不断让出的任务按什么顺序运行？' },
  'batch-orderHint': {
    en: 'A, B, C and D are spawned in that order. Guess who runs first, then step by batch.',
    zh: 'A、B、C、D 依次被 spawn。先猜猜谁最先运行，再按批次单步。',
  },
  'three-wakes': { en: 'Do three wakes cost three polls?', zh: '唤醒三次，会被 poll 三次吗？' },
  'three-wakesHint': {
    en: 'Step to 5 ms and watch the path of a wake: the second and third stop at the first question.',
    zh: '单步到 5 ms，留意唤醒路径：第二次和第三次唤醒都停在第一个问题上。',
  },
  'stale-waker': { en: 'Why is a finished task’s slot Busy?', zh: '任务已经结束，槽位为什么还是 Busy？' },
  'stale-wakerHint': {
    en: '`brief` ends but leaves its waker in `OLD`. Step until `main` calls it, and watch Stale.',
    zh: '`brief` 结束了，却把 waker 留在 `OLD` 里。单步到 `main` 调用它的时候，留意 Stale。',
  },
  'two-tickers': { en: 'Two timers expire together: who is first?', zh: '两个定时器同时到期，谁先运行？' },
  'two-tickersHint': {
    en: 'Both are due at 300 ms. Click the log just before, then step: the scan and the stack each reverse the order.',
    zh: '两者都在 300 ms 到期。点击此前的一行日志再单步：扫描和栈各把顺序反转一次。',
  },
  'same-executor': {
    en: 'How late does a busy task make the others?',
    zh: '一个忙碌的任务会让别人迟到多久？',
  },
  'same-executorHint': {
    en: '`low` holds the CPU for 30 ms at a time. Look at the timeline by task, and at the lateness of `high` under Counts.',
    zh: '`low` 每次占用 CPU 30 ms。按任务查看时间线，再到“统计”里看 `high` 的延迟。',
  },
  preemption: { en: 'How does an InterruptExecutor cut in?', zh: 'InterruptExecutor 是怎样插队的？' },
  preemptionHint: {
    en: 'The same two tasks, with `high` on an interrupt. Step to 7 ms and watch the CPU stack grow.',
    zh: '还是这两个任务，但 `high` 运行在中断里。单步到 7 ms，观察 CPU 栈如何变高。',
  },
  'interrupt-mid-poll': { en: 'What does a critical section hold off?', zh: '临界区会挡住什么？' },
  'interrupt-mid-pollHint': {
    en: '`low` signals `high` twice, the second time with interrupts masked. Compare when UART4 starts.',
    zh: '`low` 两次通知 `high`，第二次是在屏蔽中断时。比较 UART4 两次开始的时机。',
  },
  'back-pressure': { en: 'What happens when a channel is full?', zh: '通道满了会怎样？' },
  'back-pressureHint': {
    en: 'Step by poll and watch `JOBS` fill up. Whose waker does it hold when it is empty, and when it is full?',
    zh: '按 poll 单步，看着 `JOBS` 被填满。它空着时保存谁的 waker？满了以后呢？',
  },
  'button-and-led': { en: 'How does a button press reach a task?', zh: '一次按键是怎样到达任务的？' },
  'button-and-ledHint': {
    en: 'Press PC13 on the board, then step: edge, interrupt, handler, waker, run queue, poll, LED.',
    zh: '按下开发板上的 PC13，然后单步：边沿、中断、处理函数、waker、运行队列、poll、LED。',
  },
  uart: { en: 'What does a blocking UART write cost?', zh: '阻塞式 UART 写入有什么代价？' },
  uartHint: {
    en: 'PA5 blinks through the async write, and freezes in the blocking one. Go past both, then type into the terminal.',
    zh: '异步写入期间 PA5 照常闪烁，阻塞写入期间却停住了。走过这两次写入后，再向终端输入。',
  },
  'lost-wake': { en: 'How could a wake be lost before a sleep?', zh: '休眠前的唤醒怎么会丢？' },
  'lost-wakeHint': {
    en: 'The main loop has lost its critical section. Step: `pressed` comes 50 ms late. Then untick the experiment.',
    zh: '主循环的临界区被去掉了。单步看看：`pressed` 晚了 50 ms。然后取消勾选“实验”再看一遍。',
  },
  'stop-modes': { en: 'When does an STM32 enter STOP?', zh: 'STM32 什么时候进入 STOP？' },
  'stop-modesHint': {
    en: 'Step into each of the four pauses. The main loop’s panel says how deep the sleep is, and why.',
    zh: '单步进入四次空闲中的每一次。主循环面板会告诉你睡得多深，以及为什么。',
  },
  'timer-outlives-select': {
    en: 'Is the timer that loses a select cancelled?',
    zh: '在 select 中落败的定时器会被取消吗？',
  },
  'timer-outlives-selectHint': {
    en: 'The reply comes at 5 ms. Keep an eye on the timer queue, and see who is polled at 20 ms.',
    zh: '回复在 5 ms 时到达。盯住定时器队列，看看 20 ms 时谁被 poll。',
  },
});
