import { expect, test } from 'vitest';
import { GALLERY } from '../../features/gallery/entries';
import { createSession } from '../../session/session';
import { click } from './hand';
import { edgesOf } from './traffic';

const { scenario } = GALLERY.find(({ id }) => id === 'button-and-led')!;
const CYCLES_PER_MS = 16_000_000 / 1000;

function openAt(ms) {
  const session = createSession();
  session.getState().load(scenario);
  session.getState().seekCycle(ms * CYCLES_PER_MS);
  const button = () => session.getState().view!.board.pins.find(({ name }) => name === 'PC13')!;
  const edges = () => {
    const { recording } = session.getState().run!;
    recording.record(Infinity);
    // The first is its resistor's.
    return edgesOf(recording, button().id)
      .slice(1)
      .map((cycle) => Math.round(cycle / CYCLES_PER_MS));
  };
  return { session, edges, press: () => click(session, button()) };
}

test('a click during a click comes after it', () => {
  const { press, edges } = openAt(50);
  press();
  press();
  expect(edges()).toEqual([50, 150, 250, 350]);
});

test('a click at the end of the recording is released too', () => {
  const { press, edges } = openAt(990);
  press();
  expect(edges()).toEqual([990, 1090]);
});

test('a click keeps its length through an edit', () => {
  const { session, press, edges } = openAt(50);
  press();
  session.getState().revise({ source: `// Edited.\n${scenario.source}` });
  expect(edges()).toEqual([50, 150]);
});

test('a run that is playing plays on', () => {
  const { session, press } = openAt(50);
  const { playback } = session.getState();
  playback.send({ type: 'toggle' });
  press();
  expect(playback.getSnapshot().value).toBe('playing');
  playback.stop();
});
