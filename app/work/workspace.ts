import { createStore, type StoreApi } from 'zustand';
import { readScenario, writeScenario, type Scenario } from '#engine';
import { GALLERY, type GalleryEntry } from '../gallery/entries';
import { notify } from '../state/notices';
import { createSession, type Session } from '../state/session';
import { removeStored, watchStored, writeStored } from '../state/storage';
import { readScenarioFile } from './files';
import {
  isProgram,
  newProgramKey,
  readPlace,
  readProgram,
  readPrograms,
  writePlace,
  type Program,
} from './programs';
import { text } from './text';

const SAVE_DELAY_MS = 400;

/** The entry of a scenario that came in a link. Nothing of it is stored until it is changed. */
export const LINKED = 'linked';

/** The user's own session, and the programs that it can open. The first edit of a gallery entry makes it a program. */
export interface Workspace {
  session: Session;
  /** By entry. It also holds those that storage would not take. */
  programs: StoreApi<ReadonlyMap<string, Program>>;
  /** Opens a gallery entry or a program. */
  open(entry: string): void;
  /** Keeps a scenario as a new program, and opens it. */
  add(scenario: Scenario, name: string | null): void;
  remove(entry: string): void;
  /** Opens a link's scenario, beside the user's own work. */
  visit(scenario: Scenario): void;
  /** Opens what was last open, links apart. */
  reopen(): void;
}

export function createWorkspace(): Workspace {
  const session = createSession();
  const programs = createStore<ReadonlyMap<string, Program>>(readPrograms);
  /** The open program as this tab last read or wrote it, and as storage then had it. */
  let base = { content: '', stored: null as string | null };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function list(entry: string, program: Program | null): void {
    const next = new Map(programs.getState());
    if (program) next.set(entry, program);
    else next.delete(entry);
    programs.setState(next, true);
  }

  function keep(
    entry: string,
    scenario: Scenario,
    name = programs.getState().get(entry)?.name ?? null,
  ): void {
    const created = programs.getState().get(entry)?.created ?? Date.now();
    const program: Program = { version: 1, name, created, text: writeScenario(scenario) };
    list(entry, program);
    const content = contentOf(scenario);
    base = { content, stored: writeStored(entry, program) ? content : base.stored };
  }

  /** Saves the open program, but never over what another tab has made of it. Returns where it is now kept. */
  function saveProgram(entry: string, scenario: Scenario): string {
    const stored = storedContent(entry);
    if (stored === null || stored === base.stored) {
      keep(entry, scenario);
      return entry;
    }
    if (contentOf(scenario) === base.content) return entry;
    const copy = newProgramKey();
    keep(copy, scenario, programs.getState().get(entry)?.name);
    notify({ message: text.phrase('conflict') });
    return copy;
  }

  function save(): void {
    const { entry, snapshot } = session.getState();
    const scenario = snapshot();
    const kept = isProgram(entry) ? saveProgram(entry, scenario) : entry;
    if (kept !== entry) session.setState({ entry: kept });
    if (kept !== LINKED)
      writePlace({ version: 1, entry: kept, text: isProgram(kept) ? null : writeScenario(scenario) });
    clearTimeout(timer);
    timer = undefined;
  }

  const flush = (): void => void (timer !== undefined && save());

  function open(entry: string, kept?: string | null): void {
    flush();
    const program = programs.getState().get(entry);
    const scenario = program && readScenarioFile(program.text, program.name ?? entry);
    if (scenario) return session.getState().load(scenario, entry);
    const example = GALLERY.find(({ id }) => id === entry) ?? GALLERY[0];
    session.getState().load(resume(example, kept), example.id);
    session.setState({ selectedTask: example.task ?? null });
  }

  function add(scenario: Scenario, name: string | null): void {
    flush();
    const entry = newProgramKey();
    keep(entry, scenario, name);
    session.getState().load(scenario, entry);
  }

  function remove(entry: string): void {
    open(GALLERY[0].id);
    const program = programs.getState().get(entry)!;
    removeStored(entry);
    list(entry, null);
    const run = (): void => add(readScenario(program.text), program.name);
    notify({ message: text.phrase('removed'), action: { label: text.phrase('undo'), run } });
  }

  function visit(scenario: Scenario): void {
    flush();
    session.getState().load(scenario, LINKED);
  }

  function reopen(): void {
    const place = readPlace();
    open(place?.entry ?? GALLERY[0].id, place?.text);
  }

  session.subscribe((state, before) => {
    if (state.loads !== before.loads) {
      // An undo in the editor can open another program before the last edit of this one has been saved.
      if (timer !== undefined && isProgram(before.entry)) saveProgram(before.entry, before.scenario);
      const content = contentOf(state.scenario);
      const listed = programs.getState().get(state.entry);
      const upToDate = listed && contentOfFile(listed.text) === content;
      base = { content, stored: upToDate ? storedContent(state.entry) : content };
    } else if (!isProgram(state.entry) && isWork(state.entry, state.scenario, before.scenario)) {
      const entry = newProgramKey();
      keep(entry, state.scenario);
      session.setState({ entry });
    }
    if (state.scenario !== before.scenario || state.view !== before.view)
      timer ??= setTimeout(save, SAVE_DELAY_MS);
  });
  watchStored((key) => isProgram(key) && list(key, readProgram(key)));
  addEventListener('pagehide', flush);
  document.addEventListener('visibilitychange', flush);

  reopen();
  return { session, programs, open: (entry) => open(entry), add, remove, visit, reopen };
}

/** Whether a change is worth a program of its own. A gallery entry keeps its settings and actions without one. */
function isWork(entry: string, scenario: Scenario, before: Scenario): boolean {
  if (entry === LINKED) return scenario !== before;
  return scenario.source !== before.source || scenario.bookmarks !== before.bookmarks;
}

/** All of a scenario but its playhead, which two tabs may move without harm. */
function contentOf(scenario: Scenario): string {
  return writeScenario({ ...scenario, playhead: undefined });
}

/** A file that this version cannot read counts as different from any other. */
function contentOfFile(file: string): string {
  try {
    return contentOf(readScenario(file));
  } catch {
    return file;
  }
}

function storedContent(entry: string): string | null {
  const program = readProgram(entry);
  return program && contentOfFile(program.text);
}

/** A gallery entry as it was left, unless its program has changed since. */
function resume({ id, scenario }: GalleryEntry, kept?: string | null): Scenario {
  const left = kept ? readScenarioFile(kept, id) : null;
  return left?.source === scenario.source ? left : scenario;
}
