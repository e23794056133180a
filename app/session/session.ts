import { createActor } from 'xstate';
import { createStore, type StoreApi } from 'zustand';
import {
  scenarioOf,
  type Diagnostic,
  type Run,
  type Scenario,
  type Settings,
  type StepSize,
  type View,
} from '#engine';
import type { Phrase } from '../kit/text/text';
import { editingActions, type EditingActions } from './editing';
import { NO_MOTION, type Motion } from './motion';
import { PANELS, type InsideTab, type PanelName } from './panels';
import { playbackMachine, type Playback } from './playback';
import { createPlayhead } from './playhead';
import { steppingActions, type SteppingActions } from './stepping';
import type { Owner } from './undo';

/** How a session is shown. Set any of it at any time with `session.setState`. */
export interface SessionOptions {
  panels: readonly PanelName[];
  /** The timeline, the log and the markers show nothing past the playhead. */
  hideFuture: boolean;
  /** The program and its settings cannot be changed from the page. */
  readOnly: boolean;
  /** The playhead cannot be moved, and nothing can be done by hand. */
  frozen: boolean;
  /** Lines that the editor points out when it is first shown. */
  markedLines: readonly number[];
  /** The platform's panel, even where the platform is the usual one. */
  showsMainLoop: boolean;
  insideTask: InsideTab | null;
  stepSize: StepSize;
  /** The name of a task's slot, which outlasts an edit. */
  selectedTask: string | null;
  breakpoints: ReadonlySet<number>;
  owner: Owner | null;
  /** Set where the run is a board's trace. The panels then leave out what a trace cannot know. */
  trace: { tell(view: View): Phrase; isInferred(task: number): boolean } | null;
}

/** Why the playhead is not simply at the next stop. */
export type Remark = 'breakpoint' | 'searching' | 'over' | 'placeSought' | 'placeLost';

export interface SessionState extends SessionOptions, EditingActions, SteppingActions {
  /** As it is being edited. `run.scenario` is the last one that could be built. */
  scenario: Scenario;
  /** Its owner's name for what is open, such as a gallery entry's. */
  entry: string;
  /** Counts the calls of `load`, so that a panel can tell another program from an edit. */
  loads: number;
  diagnostics: Diagnostic[];
  /** The scenario is refused, and `run` is an earlier one's. */
  outdated: boolean;
  /** Move its playhead only through the session's actions, which keep `view` in step. */
  run: Run | null;
  view: View | null;
  motion: Motion;
  remark: Remark | null;

  playback: Playback;
}

/** One program, its run and a playhead. The user's own work is one session; a lesson or a link makes another. */
export type Session = StoreApi<SessionState>;

/** The platform whose executor the program names, if any. An outdated run cannot tell: it is of another text. */
export function namedPlatform({ run, outdated }: SessionState): Settings['platform'] | undefined {
  return outdated ? undefined : run?.firmware.platform;
}

export function createSession(options: Partial<SessionOptions> = {}): Session {
  return createStore<SessionState>((_set, get, session) => {
    const playhead = createPlayhead(session);
    const advance = (speed: number): void => get().advance(speed === Infinity ? null : get().stepSize);
    return {
      panels: PANELS,
      hideFuture: false,
      readOnly: false,
      frozen: false,
      markedLines: [],
      showsMainLoop: false,
      insideTask: null,
      stepSize: 'executor',
      selectedTask: null,
      breakpoints: new Set(),
      owner: null,
      trace: null,
      ...options,
      scenario: scenarioOf(''),
      entry: '',
      loads: 0,
      diagnostics: [],
      outdated: false,
      run: null,
      view: null,
      motion: NO_MOTION,
      remark: null,

      playback: createActor(playbackMachine, { input: { advance } }).start(),
      ...editingActions(session, playhead),
      ...steppingActions(session, playhead),
    };
  });
}
