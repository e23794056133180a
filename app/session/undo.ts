import type { Anchor, Scenario } from '#engine';
import type { Session, SessionState } from './session';
import { isEdit, sameContent, UndoHistory, type Step, type Version } from './undo-history';

/** Whether a key starts a run of typing, which is undone as one, or goes on with it. */
export type Typing = 'starts' | 'continues';

/** Whoever keeps the programs of a session that goes from one to another. */
export interface Owner {
  /** Opens a program as it is now. The version is how this session left it. */
  reopen(version: Version): void;
  /** Whether its settings and inputs were made for someone else's text. */
  isBorrowed(version: Version): boolean;
}

export interface UndoActions {
  undo(): void;
  redo(): void;
  readonly history: UndoHistory;
  /** Whether the change that is being made is one of theirs. The editor then shows where the text has changed. */
  isUndoing(): boolean;
}

/** What is known of a change besides its result. */
interface Description {
  typing?: Typing;
  /** Given if the change moves the playhead, which an undo then moves back. */
  playheads?: { before: Anchor; after: Anchor };
}

interface Undo {
  actions: UndoActions;
  describing(description: Description, change: () => void): void;
  unrecorded(change: () => void): void;
}

/** Records every change of the session's scenario, whoever makes it, so that none can escape the undo. */
export function createUndo(session: Session, restore: (scenario: Scenario) => void): Undo {
  const history = new UndoHistory();
  let current: Description | 'undoing' | 'unrecorded' = {};

  function describing(description: typeof current, change: () => void): void {
    const outer = current;
    current = description;
    try {
      change();
    } finally {
      current = outer;
    }
  }

  function take(next: () => Step | undefined): void {
    const { readOnly, frozen, owner, entry } = session.getState();
    const step = readOnly || frozen ? undefined : next();
    if (!step) return;
    describing('undoing', () => {
      if (step.after.entry !== entry) owner?.reopen(step.after);
      if (isEdit(step)) restore(step.after.scenario);
    });
  }

  session.subscribe((state, before) => {
    if (typeof current === 'string') return;
    const { typing, playheads } = current;
    const step = { before: versionOf(before, playheads?.before), after: versionOf(state, playheads?.after) };
    if (state.loads !== before.loads) {
      if (!state.owner) history.forget(() => true);
      else if (before.loads > 0 && !isEdit(step)) history.record(step);
    } else if (!sameContent(state.scenario, before.scenario)) {
      history.record({ ...step, typed: typing !== undefined }, typing === 'continues');
    } else if (state.entry !== before.entry) history.moveLastEdit(before.entry, state.entry);
  });

  return {
    describing,
    unrecorded: (change) => describing('unrecorded', change),
    actions: {
      history,
      isUndoing: () => current === 'undoing',
      undo: () => take(() => history.undo()),
      redo: () => take(() => history.redo()),
    },
  };
}

function versionOf({ entry, scenario }: SessionState, playhead?: Anchor): Version {
  return { entry, scenario: playhead ? { ...scenario, playhead } : scenario };
}
