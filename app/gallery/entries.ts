import { readScenario, type Scenario } from '#engine';

const FILES = import.meta.glob<string>('./scenarios/*.rs', { query: '?raw', import: 'default', eager: true });

/** In the order of the list. Each has a file of its name, and a question and a hint in `text.ts`. */
const ENTRIES = [
  { id: 'tour', task: 'button' },
  { id: 'one-timer', task: 'blink' },
  { id: 'batch-order' },
  { id: 'three-wakes', task: 'waiter' },
  { id: 'stale-waker', task: 'brief' },
  { id: 'two-tickers' },
  { id: 'same-executor', task: 'high' },
  { id: 'preemption', task: 'high' },
  { id: 'interrupt-mid-poll', task: 'high' },
  { id: 'timer-outlives-select', task: 'client' },
  { id: 'back-pressure', task: 'producer' },
  { id: 'button-and-led', task: 'main' },
  { id: 'uart', task: 'blink' },
] as const;

export interface GalleryEntry {
  id: (typeof ENTRIES)[number]['id'];
  /** The task that is selected when it opens. */
  task?: string;
  scenario: Scenario;
}

export const GALLERY: GalleryEntry[] = ENTRIES.map((entry) => ({
  ...entry,
  scenario: readScenario(FILES[`./scenarios/${entry.id}.rs`].replaceAll('\r\n', '\n')),
}));
