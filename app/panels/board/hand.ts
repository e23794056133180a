/** What the user does to the board. */
import { durationInCycles, isBefore, type Action, type PinView, type Sequel } from '#engine';
import type { Session } from '../../session/session';

/** As long as a finger's, so that it outlasts a program's debouncing. */
export const CLICK_LENGTH = '100ms';

/** Like `inject`, but a run that is playing plays on. */
export function act(session: Session, action: Action, sequel?: Sequel): void {
  const { playback, inject } = session.getState();
  const wasPlaying = playback.getSnapshot().matches('playing');
  inject(action, sequel);
  if (wasPlaying) playback.send({ type: 'toggle' });
}

/** Presses a button and releases it a little later. While an earlier click lasts, this one comes after it. */
export function click(session: Session, { name: pin, pressed }: PinView): void {
  const { run, view } = session.getState();
  const cycles = durationInCycles(CLICK_LENGTH, view!.settings.cpuHz);
  if (pressed) {
    const release = run!.recording.placed.find(
      (placed) =>
        !isBefore(placed, view!.position) && placed.action.kind === 'release' && placed.action.pin === pin,
    );
    if (!release) return act(session, { kind: 'release', pin });
    run!.seekCycle(release.cycle + cycles);
  }
  act(session, { kind: 'press', pin }, { action: { kind: 'release', pin }, cycles });
}
