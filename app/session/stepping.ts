import {
  START,
  type Action,
  type Anchor,
  type Injection,
  type Position,
  type Run,
  type Sequel,
  type StepSize,
} from '#engine';
import { motionBetween } from './motion';
import { seekNearby, SLICE_STEPS, type Playhead } from './playhead';
import type { Remark, Session } from './session';

/** All but `advance` and `extend` pause the playback. None does anything while there is no run, or it is frozen. */
export interface SteppingActions {
  step(): void;
  back(): void;
  /** One beat of the playback. Without a size, it runs to a breakpoint. */
  advance(size: StepSize | null): void;
  restart(): void;
  seek(position: Position): void;
  /** Like `seek`, for a short way, with the chips travelling. */
  travel(position: Position): void;
  seekStep(step: number): void;
  seekCycle(cycle: number): void;
  seekAnchor(anchor: Anchor): void;
  inject(action: Action, sequel?: Sequel): void;
  removeInjection(index: number): void;
  /** Records past the horizon. */
  extend(): void;
}

export function steppingActions(session: Session, playhead: Playhead): SteppingActions {
  const get = session.getState;
  const pause = (): void => get().playback.send({ type: 'pause' });

  /** Shows a run whose playhead has gone a short way, with the chips travelling. */
  function showMoved(run: Run, remark: Remark | null): void {
    const { view: before, scenario } = get();
    if (run !== get().run) run.recording.record(SLICE_STEPS);
    const view = run.view();
    // The run may be of an earlier scenario, so only what the fork has added is taken from it.
    const added = run.scenario.injections.slice(get().run!.scenario.injections.length);
    const forked = added.length > 0 && {
      scenario: { ...scenario, injections: [...scenario.injections, ...added] },
    };
    playhead.show(run, { view, motion: motionBetween(before!, view), remark, ...forked });
  }

  function paused<Args extends unknown[]>(
    action: (run: Run, ...args: Args) => void,
  ): (...args: Args) => void {
    return (...args) => {
      const { run, frozen } = get();
      pause();
      if (run && !frozen) playhead.guard(() => action(run, ...args));
    };
  }

  function jump<Target>(seek: (run: Run, target: Target) => void): (target: Target) => void {
    return paused((run, target: Target) => {
      seek(run, target);
      playhead.show(run, {});
    });
  }

  function advance(size: StepSize | null): void {
    const { run, breakpoints, frozen } = get();
    if (!run || frozen) return pause();
    const result = run.step(size, breakpoints);
    showMoved(run, result === 'stop' ? null : result);
    if (result === 'breakpoint' || result === 'over' || run.machine.halt) pause();
  }

  return {
    advance: (size) => playhead.guard(() => advance(size)),
    step: paused(() => advance(get().stepSize)),
    back: paused((run) => {
      run.back(get().stepSize);
      showMoved(run, null);
    }),
    restart: () => get().seek(START),
    seek: jump((run, position) => run.seek(position)),
    travel: paused((run, position) => {
      run.seek(position);
      showMoved(run, null);
    }),
    seekStep: jump((run, step) => run.seekStep(step)),
    seekCycle: jump((run, cycle) => run.seekCycle(cycle)),
    seekAnchor: paused((run, anchor) => {
      const { sought, remark } = seekNearby(run, anchor);
      playhead.show(run, { remark }, sought.search && sought);
    }),
    inject: paused((run, action: Action, sequel?: Sequel) => showMoved(run.inject(action, sequel), null)),
    removeInjection: paused((run, index) => {
      const fork = run.removeInjection(index);
      fork.recording.record(SLICE_STEPS);
      const { scenario } = get();
      const removed = JSON.stringify(run.scenario.injections[index]);
      const isRemoved = (injection?: Injection): boolean => JSON.stringify(injection) === removed;
      const at = isRemoved(scenario.injections[index]) ? index : scenario.injections.findIndex(isRemoved);
      const injections = scenario.injections.filter((_, other) => other !== at);
      playhead.show(fork, { scenario: { ...scenario, injections } });
    }),
    extend() {
      get().run?.recording.extend();
      playhead.recordAhead();
    },
  };
}
