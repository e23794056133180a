// Places, options and goals in words, so that a lesson's writer need not word them.
import type { Comparison, EventPattern, Gap, Leg, Place, Timing } from '../format/phrases';
import type { Check, Goal } from './challenge';
import { EVENTS } from '../format/events';
import type { Option, Question } from './question';
import { defineMessages, renderMessage, type Language, type Message } from '../../base/message';
import { formatTime } from '../../base/format-time';

const events = defineMessages(EVENTS);
const words = defineMessages({
  aTask: { en: 'a task', zh: '某个任务' },
  anInterrupt: { en: 'an interrupt', zh: '某个中断' },
  aLine: { en: 'a line', zh: '一行日志' },
  by: { en: '{{event}} in {{task}}', zh: '在 {{task}} 中 {{event}}' },
  inState: { en: '{{event}} while it is {{state}}', zh: '{{event}}（此时它处于 {{state}}）' },
  nth: { en: '{{event}} for the {{nth}}{{suffix}} time', zh: '{{event}}（第 {{nth}} 次）' },
  andThen: { en: '{{first}}, then {{second}}', zh: '{{first}}，然后{{second}}' },
  start: { en: 'the run starts', zh: '运行开始' },
  end: { en: 'nothing more happens', zh: '再没有别的事发生' },
  clock: { en: 'the clock reaches {{time}}', zh: '时间到达 {{time}}' },
  under: { en: 'under {{to}}', zh: '不到 {{to}}' },
  between: { en: '{{from}} to {{to}}', zh: '{{from}} 到 {{to}}' },
  over: { en: '{{from}} or more', zh: '{{from}} 及以上' },
  never: { en: 'never: {{place}}', zh: '不得出现：{{place}}' },
  before: { en: '{{place}} before {{other}}', zh: '先是{{place}}，之后才是{{other}}' },
  once: { en: '{{event}} {{comparison}} once', zh: '{{event}}：{{comparison}} 1 次' },
  times: { en: '{{event}} {{comparison}} {{bound}} times', zh: '{{event}}：{{comparison}} {{bound}} 次' },
  until: { en: '{{count}}, until {{place}}', zh: '{{count}}（截至{{place}}）' },
  time: {
    en: '{{what}}, {{comparison}} {{bound}} after reset',
    zh: '{{what}}：复位后{{comparison}} {{bound}}',
  },
  late: {
    en: 'the worst lateness of {{what}} is {{comparison}} {{bound}}',
    zh: '{{what}} 的最大延迟：{{comparison}} {{bound}}',
  },
  busy: {
    en: '{{what}} works for {{comparison}} {{bound}} in all',
    zh: '{{what}} 的总工作时间：{{comparison}} {{bound}}',
  },
  cpu: {
    en: 'the CPU is awake for {{comparison}} {{bound}} in all',
    zh: 'CPU 醒着的总时间：{{comparison}} {{bound}}',
  },
  period: {
    en: '{{what}} at intervals of {{comparison}} {{bound}}',
    zh: '{{what}}：每次间隔{{comparison}} {{bound}}',
  },
  gap: {
    en: 'each time that {{what}}, it is {{comparison}} {{bound}} until {{to}}',
    zh: '每次{{what}}，到{{to}}的间隔：{{comparison}} {{bound}}',
  },
  uses: { en: '{{task}} uses {{item}}', zh: '{{task}} 要用到 {{item}}' },
  changed: { en: '{{goal}} (its {{name}} is not the same)', zh: '{{goal}}（它用到的 {{name}} 变了）' },
  keep: { en: 'the function {{task}} is unchanged', zh: '函数 {{task}} 保持原样' },
  measured: { en: '{{goal}} (measured: {{value}})', zh: '{{goal}}（实测 {{value}}）' },
  onLine: { en: 'Line {{line}}: {{text}}', zh: '第 {{line}} 行：{{text}}' },
});
const comparisons = defineMessages<Comparison>({
  '<': { en: 'less than', zh: '小于' },
  '<=': { en: 'at most', zh: '至多' },
  '=': { en: 'exactly', zh: '恰好' },
  '>=': { en: 'at least', zh: '至少' },
  '>': { en: 'more than', zh: '大于' },
});

function say(message: Message, language: Language): string {
  // Chinese takes a space only where it meets Latin letters, which the parts of a sentence cannot know.
  return renderMessage(message, language)
    .replace(/(\p{Script=Han}) (?=\p{Script=Han})/gu, '$1')
    .replace(/(\p{Script=Han})(?=\w)|(\w)(?=\p{Script=Han})/gu, '$& ');
}

const spaced = (duration: string): string => duration.replace('us', 'µs').replace(/[\d.]+/, '$& ');

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

function describePattern({ event, name, by, state }: EventPattern, language: Language): string {
  const isInterrupt = event === 'raise' || event === 'enter' || event === 'return';
  const anyone = event === 'log' ? words.aLine : isInterrupt ? words.anInterrupt : words.aTask;
  const subject = name === null ? say(anyone(), language) : event === 'log' ? `“${name}”` : name;
  const text = say(events[event]({ name: subject }), language);
  const placed = by === null ? text : say(words.by({ event: text, task: by }), language);
  return state ? say(words.inState({ event: placed, state: capitalized(state) }), language) : placed;
}

function suffixOf(nth: number): string {
  const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
  return suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(nth)] ?? 'th';
}

function describeLeg(leg: Leg, language: Language): string {
  if ('edge' in leg) return say(words[leg.edge](), language);
  if ('time' in leg) return say(words.clock({ time: spaced(leg.time) }), language);
  const event = describePattern(leg, language);
  return leg.nth === 1 ? event : say(words.nth({ event, nth: leg.nth, suffix: suffixOf(leg.nth) }), language);
}

function describePlace(place: Place, language: Language): string {
  return place
    .map((leg) => describeLeg(leg, language))
    .reduce((first, second) => say(words.andThen({ first, second }), language));
}

export function describeOption(option: Option, language: Language): string {
  switch (option.kind) {
    case 'subject':
      return option.subject.names[0];
    case 'state':
      return capitalized(option.state);
    case 'place':
      return describePlace(option.place, language);
    case 'bracket': {
      const [from, to] = [spaced(option.from ?? ''), spaced(option.to ?? '')];
      return say((!from ? words.under : !to ? words.over : words.between)({ from, to }), language);
    }
  }
}

export function describeAnswer({ options, answer }: Question, language: Language): string {
  return answer.map((part) => (options ? describeOption(options[part], language) : part)).join(', ');
}

function describeTiming(timing: Timing | Gap, comparison: string, bound: string, language: Language): string {
  const limit = { comparison, bound: spaced(bound) };
  if (timing.kind === 'cpu') return say(words.cpu(limit), language);
  if (timing.kind === 'gap') {
    const [what, to] = [timing.from, timing.to].map(
      (pattern) => pattern && describePattern(pattern, language),
    );
    return say(
      to ? words.gap({ what: what!, to, ...limit }) : words.period({ what: what!, ...limit }),
      language,
    );
  }
  const what = timing.kind === 'time' ? describePlace(timing.place, language) : timing.task;
  return say(words[timing.kind]({ what, ...limit }), language);
}

export function describeGoal(goal: Goal, language: Language): string {
  const place = (which: Place): string => describePlace(which, language);
  switch (goal.kind) {
    case 'keep':
      return say(words.keep({ task: goal.task }), language);
    case 'uses':
      return say(words.uses({ task: goal.task, item: goal.item }), language);
    case 'happens':
      return place(goal.place);
    case 'never':
      return say(words.never({ place: place(goal.place) }), language);
    case 'before':
      return say(words.before({ place: place(goal.place), other: place(goal.other) }), language);
    case 'timing':
      return describeTiming(goal.timing, say(comparisons[goal.comparison](), language), goal.bound, language);
    case 'count': {
      const { bound, count } = goal;
      const [event, comparison] = [
        describePattern(count.pattern, language),
        say(comparisons[goal.comparison](), language),
      ];
      const text = say((bound === 1 ? words.once : words.times)({ event, comparison, bound }), language);
      return count.until ? say(words.until({ count: text, place: place(count.until) }), language) : text;
    }
  }
}

export function describeCheck({ goal, measured, changed }: Check, language: Language): string {
  const text = describeGoal(goal, language);
  if (changed) return say(words.changed({ goal: text, name: changed }), language);
  if (measured === undefined) return text;
  return say(
    words.measured({ goal: text, value: goal.kind === 'timing' ? formatTime(measured, 1) : measured }),
    language,
  );
}

/** A mistake in a lesson, or a fault of an attempt. */
export function describeProblem(
  { line, message }: { line: number | null; message: Message },
  language: Language,
): string {
  const text = renderMessage(message, language);
  return line === null ? text : renderMessage(words.onLine({ line, text }), language);
}
