import i18next from 'i18next';
import { expect, test } from 'vitest';
import { build, PLATFORMS, renderMessage, Run, scenarioOf } from '#engine';
import { GALLERY } from '../gallery/entries';
import { describeTask } from '../task/describe';
import { narrate } from './narrate';

/** A phrase as plain text. It throws on a wording, an argument or a task that is missing. */
function written(arg, view, language = 'en') {
  if (arg === undefined) throw new Error('An argument is missing.');
  if (typeof arg !== 'object') return String(arg);
  if ('wording' in arg) return renderMessage(arg, language);
  if ('task' in arg) return view.tasks[arg.task].label;
  if ('tasks' in arg) return arg.tasks.map((task) => written({ task }, view)).join(' ');
  const wording = i18next.getResource(language, arg.namespace, arg.key);
  return wording.replace(/\{\{(\w+)\}\}/g, (_, name) => written(arg.args[name], view, language));
}

function start(id, settings = {}) {
  const file = GALLERY.find((entry) => entry.id === id).scenario;
  const scenario = { ...file, settings: { ...file.settings, ...settings } };
  return new Run(build(scenario).firmware, scenario);
}

const told = (run) => written(narrate(run.view()), run.view());

function expectWholeSentences(run) {
  const view = run.view();
  // A panic ends in the program's own words.

  for (const phrase of [narrate(view), ...view.tasks.map((task) => describeTask(view, task))]) {
    expect(written(phrase, view).trim()).toMatch(/^\S.*\.$|panics at line \d+: ./);
    expect(written(phrase, view, 'zh')).toMatch(/。$|panic：./);
  }
}

/** Steps until the sentence comes, and returns what is told then, or where it gave up. */
function stepUntil(run, sentence) {
  for (let steps = 0; steps < 200 && !sentence.test(told(run)); steps++) run.step('executor');
  return told(run);
}

// A spin has nothing to tell, and a fixed twin little that its pitfall has not.
const TOLD = GALLERY.filter(({ id, question }) => id === question && id !== 'block-on-hang');

test.each(TOLD.map(({ id }) => id))(
  'every step of %s, and a hand’s work at it, is told in whole sentences',
  (id) => {
    const run = start(id);
    expect(told(run)).toMatch(/has just been reset/);
    for (let steps = 0; steps < 80 && run.step('atomic') === 'stop'; steps++) {
      expectWholeSentences(run);
      if (steps % 11 > 0) continue;
      const { tasks, interrupts } = run.view();
      const task = tasks[steps % tasks.length].name;
      const irq = interrupts[steps % interrupts.length].name;
      for (const action of [
        { kind: 'wake', task },
        { kind: 'spawn', task },
        { kind: 'fire', irq },
      ]) {
        const fork = run.inject(action);
        for (let after = 0; after < 5; after++, fork.step('executor')) expectWholeSentences(fork);
      }
    }
  },
);

test.each(PLATFORMS)('sleep and the pender are told on %s, and SEV only where there is one', (platform) => {
  const run = start('one-timer', { platform });
  const story = Array.from({ length: 50 }, () => {
    run.step('executor');
    expectWholeSentences(run);
    return told(run);
  }).join('\n');
  expect(story).toContain('the pender');
  expect(story.includes('SEV')).toBe(platform.startsWith('cortex'));
});

test('a wake by hand in a critical section is told as held off', () => {
  const run = start('one-timer');
  stepUntil(run, /scan of the timer queue/);
  expect(told(run.inject({ kind: 'wake', task: 'main' }))).toMatch(/^Interrupts are masked/);
});

test('a busy wait in a critical section is not said to let interrupts in', () => {
  const { source } = GALLERY[0].scenario;
  const masked = source.replace('block_for(Duration::from_millis(2))', 'critical_section::with(|_| $&)');
  const scenario = scenarioOf(masked);
  const run = new Run(build(scenario).firmware, scenario);
  expect(stepUntil(run, /^D keeps the CPU busy/)).toMatch(/without yielding\.$/);
});

test('an interrupt that finds nothing to do says so', () => {
  const run = start('tour');
  stepUntil(run, /^D is next/);
  expect(stepUntil(run.inject({ kind: 'fire', irq: 'UART4' }), /^The UART4/)).toMatch(
    /found its stack empty/,
  );
  const tick = run.inject({ kind: 'fire', irq: 'TIM2' });
  expect(told(tick)).toMatch(/^You fire TIM2.*no timer is due/);
});

test('an interrupt fired straight after wakes is what is told, and outlasts their removal', () => {
  const run = start('tour');
  stepUntil(run, /^button returns/);
  const wake = { kind: 'wake', task: 'button' };
  for (const woken of [run.inject(wake), run.inject(wake).inject(wake)]) {
    const fired = woken.inject({ kind: 'fire', irq: 'EXTI0' });
    expect(told(fired)).toMatch(/^You fire EXTI0/);
    const fewer = fired.removeInjection(0);
    expect(stepUntil(fewer, /pressed/)).toMatch(/^button logs/);
    expect(fewer.recording.unplaced).toEqual([]);
  }
});

test('the middle of a busy wait is not told as the return of an earlier handler', () => {
  const run = start('tour');
  expect(stepUntil(run, /A carries on/)).toMatch(/^The UART4 handler returns/);
  run.seekCycle(run.position.cycle + 1000);
  expect(told(run)).toMatch(/^A .*block_for/);
});
