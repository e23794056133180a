import { applyEdits, build, Run, type Anchor, type Scenario, type Settings, type TextEdit } from '#engine';
import { reportFault } from './fault';
import { SLICE_STEPS, type Playhead } from './playhead';
import type { Session, SessionState } from './session';

/** Long enough to let a fast typist finish a word. */
const TYPING_PAUSE_MS = 120;

export interface EditingActions {
  /** Opens another program, at its `playhead` if it has one. */
  load(scenario: Scenario, entry?: string): void;
  /** The text as typed. It is run again after a short pause, with the playhead in the same place. */
  setSource(source: string): void;
  applyEdits(edits: TextEdit[]): void;
  setSettings(settings: Partial<Settings>): void;
  /** Changes any part of the scenario, and runs it again at once. */
  revise(change: Partial<Scenario>): void;
  /** The scenario with the present playhead, to be saved or shared. */
  snapshot(): Scenario;
}

export function editingActions(session: Session, playhead: Playhead): EditingActions {
  const get = session.getState;
  let typing: ReturnType<typeof setTimeout> | undefined;

  function revise(change: Partial<Scenario>): void {
    clearTimeout(typing);
    const scenario = { ...get().scenario, ...change };
    const anchor = playhead.anchor();
    const { run, ...outcome } = start(scenario, anchor, playhead.reach());
    if (run) playhead.show(run, { ...outcome, scenario, outdated: false }, anchor);
    else session.setState({ scenario, diagnostics: outcome.diagnostics, outdated: get().run !== null });
  }

  return {
    revise,
    load({ playhead: anchor = {}, ...loaded }, entry = '') {
      clearTimeout(typing);
      get().playback.send({ type: 'pause' });
      // The editor counts offsets in the text as it shows it.
      const scenario = { ...loaded, source: loaded.source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') };
      const { run, ...outcome } = start(scenario, anchor);
      const fresh = {
        scenario,
        entry,
        loads: get().loads + 1,
        outdated: false,
        breakpoints: new Set<number>(),
      };
      playhead.show(run, { ...outcome, ...fresh }, anchor);
    },
    setSource(source) {
      session.setState({ scenario: { ...get().scenario, source } });
      clearTimeout(typing);
      typing = setTimeout(() => revise({}), TYPING_PAUSE_MS);
    },
    applyEdits: (edits) => revise({ source: applyEdits(get().scenario.source, edits) }),
    setSettings: (settings) => revise({ settings: { ...get().scenario.settings, ...settings } }),
    snapshot: () => ({ ...get().scenario, playhead: playhead.anchor() }),
  };
}

type Outcome = Pick<SessionState, 'run' | 'view' | 'diagnostics' | 'remark'>;

function start(scenario: Scenario, anchor: Anchor, reach?: number): Outcome {
  try {
    const { firmware, diagnostics } = build(scenario);
    if (!firmware) return { run: null, view: null, diagnostics, remark: null };
    const run = new Run(firmware, scenario);
    run.recording.record(SLICE_STEPS);
    // Where nothing at all matches it is another program, and starting from reset needs no remark.
    const lost = !run.seekAnchor(anchor, reach) && run.position.step > 0;
    return { run, view: run.view(), diagnostics, remark: lost ? 'placeLost' : null };
  } catch (error) {
    return { run: null, view: null, diagnostics: [reportFault(error)], remark: null };
  }
}
