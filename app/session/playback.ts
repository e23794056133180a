import { assign, setup, type ActorRefFrom } from 'xstate';

/** Steps a second. At `Infinity` it stops only at a breakpoint. */
export const SPEEDS = [0.5, 1, 2, 5, 20, 60, Infinity];

type PlaybackEvent = { type: 'toggle' } | { type: 'pause' } | { type: 'setSpeed'; speed: number };

interface PlaybackContext {
  speed: number;
  /** Takes one step. It sends `pause` if there is a reason to stop. It must not throw, which stops an actor for good. */
  advance(speed: number): void;
}

export const playbackMachine = setup({
  types: {
    context: {} as PlaybackContext,
    input: {} as Pick<PlaybackContext, 'advance'>,
    events: {} as PlaybackEvent,
  },
  actions: {
    advance: ({ context }) => context.advance(context.speed),
  },
  delays: { beat: ({ context }) => 1000 / context.speed },
}).createMachine({
  id: 'playback',
  context: ({ input }) => ({ ...input, speed: 2 }),
  initial: 'paused',
  on: { setSpeed: { actions: assign({ speed: ({ event }) => event.speed }) } },
  states: {
    paused: { on: { toggle: 'playing' } },
    playing: {
      entry: 'advance',
      after: { beat: { target: 'playing', reenter: true } },
      on: { toggle: 'paused', pause: 'paused' },
    },
  },
});

export type Playback = ActorRefFrom<typeof playbackMachine>;
