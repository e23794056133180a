import { invertedEffects } from '@codemirror/commands';
import { StateEffect, type ChangeSpec, type Extension } from '@codemirror/state';
import type { Scenario } from '#engine';

export interface Opened {
  scenario: Scenario;
  entry: string;
}

/**
 * Goes with the change that puts another program in the editor. Undoing that change opens the earlier program
 * again, and does not pour its text into the later one.
 */
export const switched = StateEffect.define<{ from: Opened; to: Opened }>();

export const undoableSwitches: Extension = invertedEffects.of(({ effects }) =>
  effects
    .filter((effect) => effect.is(switched))
    .map(({ value }) => switched.of({ from: value.to, to: value.from })),
);

/** The one change that turns a text into another and leaves their common start and end alone. */
export function changeBetween(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
