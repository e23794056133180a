import {
  applyEdits,
  build,
  Run,
  scenarioOf,
  type Anchor,
  type Scenario,
  type Settings,
  type TextEdit,
} from '#engine';
import { reportFault } from './fault';
import { reachFrom, seekNearby, SLICE_STEPS, type Playhead, type Sought } from './playhead';
import type { Session, SessionState } from './session';
import { createUndo, type Typing, type UndoActions } from './undo';
import { sameSetup } from './undo-history';

/** Long enough to let a fast typist finish a word. */
const TYPING_PAUSE_MS = 120;

export interface EditingActions extends UndoActions {
  /** Opens another program, at its `playhead` if it has one. With a `depth`, one that is gone is given up sooner. */
  load(scenario: Scenario, entry?: string, depth?: number): void;
  /** The text as typed. It is run again after a short pause, with the playhead in the same place. */
  setSource(source: string, typing?: Typing): void;
  /** A text in place of the whole of the old one. It inherits nothing from a program that is not the user's. */
  replaceSource(source: string, typing?: Typing): void;
  applyEdits(edits: TextEdit[]): void;
  setSettings(settings: Partial<Settings>): void;
  /** Changes any part of the scenario, and runs it again at once. */
  revise(change: Partial<Scenario>): void;
  /** Changes all of the scenario, its playhead too, as one edit. */
  replace(scenario: Scenario, typing?: Typing): void;
  /** Takes over what has been made of the program elsewhere. It is no edit of this session's. */
  follow(scenario: Scenario): void;
  /** The scenario with the present playhead, to be saved or shared. */
  snapshot(): Scenario;
  /** How many steps into the run the playhead last lay. */
  depth(): number;
}

export function editingActions(session: Session, playhead: Playhead): EditingActions {
  const get = session.getState;
  const undo = createUndo(session, restore);
  let pause: ReturnType<typeof setTimeout> | undefined;

  function runNow(scenario: Scenario, anchor = playhead.anchor(), reach = reachFrom(playhead.depth())): void {
    clearTimeout(pause);
    const { run, sought, ...outcome } = start(scenario, anchor, reach);
    if (!run)
      return session.setState({ scenario, diagnostics: outcome.diagnostics, outdated: get().run !== null });
    // Where an edit leaves nothing at all that matches, it has made another program, which needs no remark.
    const remark = run.position.step > 0 || sought.search ? outcome.remark : null;
    playhead.show(run, { ...outcome, remark, scenario, outdated: false }, sought);
  }

  function runAt(scenario: Scenario, anchor: Anchor): void {
    playhead.aim(anchor);
    runNow(scenario, anchor, Infinity);
  }

  function runSoon(scenario: Scenario): void {
    session.setState({ scenario });
    clearTimeout(pause);
    pause = setTimeout(() => runNow(get().scenario), TYPING_PAUSE_MS);
  }

  function restore({ playhead: anchor, ...scenario }: Scenario): void {
    const shown = get().scenario;
    if (anchor) return runAt(scenario, anchor);
    if (sameSetup(scenario, shown)) return runSoon(scenario);
    // The playhead's own moment may go with an action that is taken back.
    const kept = new Set(scenario.injections.map((injection) => JSON.stringify(injection)));
    runNow(scenario, shown.injections.find((injection) => !kept.has(JSON.stringify(injection)))?.anchor);
  }

  function replace({ playhead: anchor = {}, ...scenario }: Scenario, typing?: Typing): void {
    get().playback.send({ type: 'pause' });
    session.setState({ breakpoints: new Set() });
    const playheads = { before: playhead.anchor(), after: anchor };
    undo.describing({ typing, playheads }, () => runAt(asShown(scenario), anchor));
  }

  const revise = (change: Partial<Scenario>): void => runNow({ ...get().scenario, ...change });
  const setSource = (source: string, typing?: Typing): void =>
    undo.describing({ typing }, () => runSoon({ ...get().scenario, source }));

  return {
    ...undo.actions,
    revise,
    replace,
    setSource,
    load({ playhead: anchor = {}, ...loaded }, entry = '', depth) {
      clearTimeout(pause);
      get().playback.send({ type: 'pause' });
      const scenario = asShown(loaded);
      const { run, sought, ...outcome } = start(
        scenario,
        anchor,
        depth === undefined ? Infinity : reachFrom(depth),
      );
      const fresh = {
        scenario,
        entry,
        loads: get().loads + 1,
        outdated: false,
        breakpoints: new Set<number>(),
      };
      playhead.aim(anchor, depth);
      playhead.show(run, { ...outcome, ...fresh }, sought);
    },
    replaceSource(source, typing) {
      const { owner, entry, scenario } = get();
      const isAnother = source !== scenario.source && owner?.isBorrowed({ entry, scenario });
      if (isAnother) replace(scenarioOf(source), typing);
      else setSource(source, typing);
    },
    follow: (scenario) => undo.unrecorded(() => runSoon(asShown({ ...scenario, playhead: undefined }))),
    applyEdits: (edits) => revise({ source: applyEdits(get().scenario.source, edits) }),
    setSettings: (settings) => revise({ settings: { ...get().scenario.settings, ...settings } }),
    snapshot: () => ({ ...get().scenario, playhead: playhead.anchor() }),
    depth: playhead.depth,
  };
}

/** The editor counts offsets in the text as it shows it. */
function asShown(scenario: Scenario): Scenario {
  return { ...scenario, source: scenario.source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') };
}

type Outcome = Pick<SessionState, 'run' | 'view' | 'diagnostics' | 'remark'> & { sought: Sought };

function start(scenario: Scenario, anchor: Anchor, reach: number): Outcome {
  const nothing = { run: null, view: null, remark: null, sought: { anchor } };
  try {
    const { firmware, diagnostics } = build(scenario);
    if (!firmware) return { ...nothing, diagnostics };
    const run = new Run(firmware, scenario);
    run.recording.record(SLICE_STEPS);
    const { sought, remark } = seekNearby(run, anchor, reach);
    return { run, view: run.view(), diagnostics, remark, sought };
  } catch (error) {
    return { ...nothing, diagnostics: [reportFault(error)] };
  }
}
