// The little language of a page's fields: places in a run, predictions, and what a challenge expects.
import { EVENT_NAMES, type EventName } from './events';
import { LessonError } from './lesson';
import { messages } from './messages';
import { DURATION } from '../../history/duration';
import type { Action } from '../../machine/actions';
import type { TaskState } from '../../machine/executor/task';

export interface EventPattern {
  event: EventName;
  /** A task, an interrupt or a log line. Null matches any. */
  name: string | null;
  /** The task in whose poll it happens. */
  by: string | null;
  /** The state that the task it names is then in. */
  state?: TaskState;
}

export type Leg = (EventPattern & { nth: number }) | { time: string } | { edge: 'start' | 'end' };
/** Each leg is looked for from where the one before it was found. */
export type Place = Leg[];

export type Count = { kind: 'count'; pattern: EventPattern; until: Place | null };
export type Timing =
  | { kind: 'time'; place: Place }
  | { kind: 'late' | 'busy'; task: string }
  /** Written as `busy` without a task. */
  | { kind: 'cpu' };
/** From each such event to the next that matches `to`, or else to the next of its own kind. */
export type Gap = { kind: 'gap'; from: EventPattern; to: EventPattern | null };

export type Prediction =
  | { kind: 'order'; event: EventName; length: number }
  | { kind: 'state'; task: string; place: Place }
  | { kind: 'first'; places: Place[] }
  | Count
  | { kind: 'bracket'; timing: Timing; bounds: string[] };

const COMPARISONS = ['<', '<=', '=', '>=', '>'] as const;
export type Comparison = (typeof COMPARISONS)[number];

export type Expectation =
  | { kind: 'happens' | 'never'; place: Place }
  | { kind: 'before'; place: Place; other: Place }
  | { kind: 'count'; count: Count; comparison: Comparison; bound: number }
  | { kind: 'timing'; timing: Timing | Gap; comparison: Comparison; bound: string }
  | { kind: 'uses'; item: string; task: string };

export const STATES: TaskState[] = ['idle', 'queued', 'running', 'waiting', 'exited', 'stale'];

const MAX_ORDER = 16;
const KEYWORDS = new Set<string>([
  'then',
  'by',
  'or',
  'before',
  'at',
  'until',
  'in',
  'while',
  ',',
  ...COMPARISONS,
]);

class Words {
  private readonly words: string[];

  constructor(text: string) {
    this.words = text.match(/"[^"]*"|[<>]=?|[=,"]|[^\s<>=,"]+/g) ?? [];
  }

  eat(word: string): boolean {
    return this.words[0] === word && this.words.shift() === word;
  }

  /** Takes the next word if it passes the test. */
  maybe(test: (word: string) => boolean): string | null {
    return this.words.length > 0 && test(this.words[0]) ? this.words.shift()! : null;
  }

  /** `example` shows the writer what could stand here. */
  take(test: (word: string) => boolean, example: string): string {
    const [found] = this.words;
    const word = this.maybe(test);
    if (word !== null) return word;
    throw new LessonError(found ? messages.wrongWord({ found, example }) : messages.missingWord({ example }));
  }

  oneOf<Word extends string>(choices: readonly Word[]): Word {
    return this.take((word) => choices.includes(word as Word), choices.join(', ')) as Word;
  }

  finish(): void {
    if (this.words.length > 0) throw new LessonError(messages.extraWords({ found: this.words.join(' ') }));
  }
}

const isName = (word: string): boolean => !KEYWORDS.has(word) && word !== '"' && !word.startsWith('#');
const isDuration = (word: string): boolean => DURATION.test(word);
const unquote = (word: string): string => word.replace(/^"(.*)"$/, '$1');

function name(words: Words): string {
  return unquote(words.take(isName, 'blink, worker[2], A'));
}

function duration(words: Words): string {
  return words.take(isDuration, '100us, 5ms, 1s');
}

function separated<Item>(words: Words, separator: string, item: (words: Words) => Item): Item[] {
  const items = [item(words)];
  while (words.eat(separator)) items.push(item(words));
  return items;
}

/** `follower` is a word that may come next, and so is no name here. */
function pattern(words: Words, follower?: string): EventPattern {
  const event = words.oneOf(EVENT_NAMES);
  const subject = words.maybe((word) => isName(word) && word !== follower);
  const by = words.eat('by') ? name(words) : null;
  return {
    event,
    name: subject && unquote(subject),
    by,
    ...(words.eat('while') && { state: words.oneOf(STATES) }),
  };
}

function leg(words: Words): Leg {
  if (words.eat('start')) return { edge: 'start' };
  if (words.eat('end')) return { edge: 'end' };
  const time = words.maybe(isDuration);
  if (time) return { time };
  const found = pattern(words);
  return { ...found, nth: Number(words.maybe((word) => /^#[1-9]\d*$/.test(word))?.slice(1) ?? 1) };
}

function place(words: Words): Place {
  return separated(words, 'then', leg);
}

function count(words: Words): Count {
  return { kind: 'count', pattern: pattern(words), until: words.eat('until') ? place(words) : null };
}

function timing(words: Words, kind: 'time' | 'late' | 'busy'): Timing {
  if (kind === 'time') return { kind, place: place(words) };
  const task = kind === 'busy' ? words.maybe(isName) : name(words);
  return task === null ? { kind: 'cpu' } : { kind, task: unquote(task) };
}

function gap(words: Words): Gap {
  return { kind: 'gap', from: pattern(words, 'to'), to: words.eat('to') ? pattern(words) : null };
}

function prediction(words: Words): Prediction {
  const kind = words.oneOf(['order', 'next', 'state', 'first', 'count', 'time', 'late', 'busy']);
  switch (kind) {
    case 'next':
      return { kind: 'order', event: words.oneOf(EVENT_NAMES), length: 1 };
    case 'order': {
      const event = words.oneOf(EVENT_NAMES);
      const fits = (word: string): boolean => /^[1-9]\d*$/.test(word) && Number(word) <= MAX_ORDER;
      return { kind, event, length: Number(words.take(fits, `1 … ${MAX_ORDER}`)) };
    }
    case 'state': {
      const task = name(words);
      words.oneOf(['at']);
      return { kind, task, place: place(words) };
    }
    case 'first': {
      const first = place(words);
      words.oneOf(['or']);
      return { kind, places: [first, ...separated(words, 'or', place)] };
    }
    case 'count':
      return count(words);
    default: {
      const measured = timing(words, kind);
      words.oneOf(['in']);
      return { kind: 'bracket', timing: measured, bounds: separated(words, ',', duration) };
    }
  }
}

function expectation(words: Words): Expectation {
  if (words.eat('never')) return { kind: 'never', place: place(words) };
  if (words.eat('count')) {
    const [counted, comparison] = [count(words), words.oneOf(COMPARISONS)];
    const bound = Number(words.take((word) => /^\d+$/.test(word), '0, 1, 2'));
    return { kind: 'count', count: counted, comparison, bound };
  }
  if (words.eat('uses')) {
    const item = name(words);
    words.oneOf(['by']);
    return { kind: 'uses', item, task: name(words) };
  }
  const kind = (['time', 'late', 'busy', 'gap'] as const).find((word) => words.eat(word));
  if (kind) {
    const measured = kind === 'gap' ? gap(words) : timing(words, kind);
    const comparison = words.oneOf(COMPARISONS);
    return { kind: 'timing', timing: measured, comparison, bound: duration(words) };
  }
  const first = place(words);
  if (words.eat('before')) return { kind: 'before', place: first, other: place(words) };
  return { kind: 'happens', place: first };
}

function injection(words: Words): { action: Action; place: Place } {
  const kind = words.oneOf(['wake', 'spawn', 'fire']);
  const action: Action = kind === 'fire' ? { kind, irq: name(words) } : { kind, task: name(words) };
  words.oneOf(['at']);
  return { action, place: place(words) };
}

function whole<Phrase>(rule: (words: Words) => Phrase): (text: string) => Phrase {
  return (text) => {
    const words = new Words(text);
    const phrase = rule(words);
    words.finish();
    return phrase;
  };
}

// Each of these throws a `LessonError`.
export const readPlace = whole(place);
export const readPrediction = whole(prediction);
export const readExpectation = whole(expectation);
export const readInjection = whole(injection);

/** One of the choices. */
export function readChoice<Word extends string>(text: string, choices: readonly Word[]): Word {
  return whole((words) => words.oneOf(choices))(text);
}

/** Some of the choices, with commas between. */
export function readChoices<Word extends string>(text: string, choices: readonly Word[]): Word[] {
  return whole((words) => separated(words, ',', () => words.oneOf(choices)))(text);
}

export const readNames = whole((words) => separated(words, ',', name));
export const readDuration = whole(duration);
