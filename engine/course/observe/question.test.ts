import { expect, test } from 'vitest';
import { courseLessons } from '../built-in/catalogue';
import { readPrediction } from '../format/phrases';
import { ask, mark } from './question';
import { stage } from './stage';

/** Four workers that yield, stopped in `main`. They are polled D C B A, A B C D, D C B A, A B C D. */
function marked(prediction, guess) {
  const staged = stage(courseLessons().find(({ id }) => id === 'batches').pages[0]);
  const { right, agreed, moment } = mark(ask(readPrediction(prediction), staged), guess);
  const polls = staged.story.facts.slice(staged.at.next, moment.next).filter(({ event }) => event === 'poll');
  return { right, agreed, polled: polls.map(({ subject }) => subject.names[0]).join('') };
}

const [A, B, C, D] = [0, 1, 2, 3];

test.each([
  ['order poll 6', [D, C, B, A, A, B], { right: true, agreed: 6, polled: 'DCBAAB' }],
  ['order poll 6', [D, C, B, A, D, C], { right: false, agreed: 4, polled: 'DCBAA' }],
  ['order poll 6', [A, B, C, D, A, B], { right: false, agreed: 0, polled: 'D' }],
  ['count poll A', [4], { right: true, agreed: 1, polled: 'DCBAABCDDCBAABCD' }],
  ['count poll A', [1], { right: false, agreed: 0, polled: 'DCBAA' }],
  ['count poll A until poll D #2', [9], { right: false, agreed: 0, polled: 'DCBAABCD' }],
])('%s, guessed as %j, replays to where the guess parts from the run', (prediction, guess, expected) => {
  expect(marked(prediction, guess)).toEqual(expected);
});
