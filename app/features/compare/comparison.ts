import { createStore, type StoreApi } from 'zustand';
import { durationInCycles, profileOf, type Profile, type Scenario } from '#engine';
import { createSession, type Session } from '../../session/session';
import { showing, type Range } from '../../panels/timeline/range';
import { followSide, secondsOf, seekAll, stepAll, type CompareStep } from './playhead';
import type { Preset } from './presets';

export const MOST_SIDES = 4;
export const USUAL_LENGTH = '1s';

export interface Side {
  key: number;
  /** What the side's list of programs shows. */
  choice: string;
  session: Session;
  /** Null while its program is refused. */
  profile: Profile | null;
}

export interface ComparisonState {
  /** Null once a side has been changed, since what the preset says may then be untrue. */
  preset: Preset | null;
  sides: Side[];
  /** How long every side runs. */
  until: string;
  /** The playhead, and what the timelines show. Sides may differ in their clocks, so both are in seconds. */
  seconds: number;
  range: Range;
  stepSize: CompareStep;
}

export interface Comparison extends StoreApi<ComparisonState> {
  choose(side: Side, choice: string): void;
  add(): void;
  remove(side: Side): void;
  setUntil(until: string): void;
  seek(seconds: number): void;
  /** Returns false if there is nowhere to go. */
  step(direction: 1 | -1): boolean;
  /** Stops the recording that goes on in the background. */
  dispose(): void;
}

export function lengthInSeconds(until: string): number {
  return durationInCycles(until, 1e9) / 1e9;
}

/** With a little room after the end, for the axis's last label. */
export function wholeRange(until: string): Range {
  return { from: 0, span: 1.04 * lengthInSeconds(until) };
}

export function createComparison(
  start: { preset: Preset | null; choices: string[]; until: string },
  scenarioOf: (choice: string) => Scenario,
): Comparison {
  const store = createStore<ComparisonState>(() => ({
    preset: start.preset,
    sides: [],
    until: start.until,
    seconds: 0,
    range: wholeRange(start.until),
    stepSize: start.preset?.id === 'four-styles' ? 'line' : 'poll',
  }));
  const get = store.getState;
  const sessions = (): Session[] => get().sides.map(({ session }) => session);
  let keys = 0;
  /** Set while this store moves the sessions, so that they do not move it in turn. */
  let moving = false;

  function quietly<Result>(action: () => Result): Result {
    const before = moving;
    moving = true;
    try {
      return action();
    } finally {
      moving = before;
    }
  }

  function show(seconds: number): void {
    store.setState({ seconds, range: showing(get().range, seconds) });
  }

  /** Measures the side's new run, and brings it to the playhead. */
  function refresh(key: number, session: Session, change: Partial<Side> = {}): void {
    const { run, outdated } = session.getState();
    const profile = run && !outdated ? profileOf(run.firmware, run.scenario) : null;
    quietly(() => seekAll([session], get().seconds));
    store.setState({
      sides: get().sides.map((side) => (side.key === key ? { ...side, ...change, profile } : side)),
    });
  }

  function load({ key, session }: Side, choice: string, scenario = scenarioOf(choice)): void {
    const bare = { ...scenario, until: get().until, playhead: undefined, bookmarks: undefined };
    quietly(() => session.getState().load(bare));
    refresh(key, session, { choice });
  }

  function addSide(choice: string, scenario?: Scenario): void {
    const side: Side = { key: keys++, choice, session: createSession(), profile: null };
    store.setState({ sides: [...get().sides, side] });
    load(side, choice, scenario);
    side.session.subscribe(({ scenario: next, view }, before) => {
      if (moving) return;
      const [now, then] = [view?.position, before.view?.position];
      if (next !== before.scenario) {
        store.setState({ preset: null });
        refresh(side.key, side.session);
      } else if (now?.step !== then?.step || now?.cycle !== then?.cycle) {
        quietly(() => followSide(sessions(), side.session));
        show(secondsOf(side.session));
      }
    });
  }

  function setUntil(until: string): void {
    store.setState({ until, seconds: 0, range: wholeRange(until) });
    for (const side of get().sides) load(side, side.choice, side.session.getState().scenario);
  }

  const stop = (session: Session): void => quietly(() => session.setState({ run: null }));
  for (const choice of start.choices) addSide(choice);

  return {
    ...store,
    choose(side, choice) {
      const scenario = scenarioOf(choice);
      const until = scenario.until ?? USUAL_LENGTH;
      store.setState({ preset: null });
      load(side, choice, scenario);
      // A program must not be cut short by a length that was chosen for another.
      if (lengthInSeconds(until) > lengthInSeconds(get().until)) setUntil(until);
    },
    add() {
      const { choice, session } = get().sides.at(-1)!;
      store.setState({ preset: null });
      addSide(choice, session.getState().scenario);
    },
    remove({ key, session }) {
      store.setState({ preset: null, sides: get().sides.filter((side) => side.key !== key) });
      stop(session);
    },
    setUntil,
    seek(seconds) {
      quietly(() => seekAll(sessions(), seconds));
      show(seconds);
    },
    step(direction) {
      const { sides, stepSize, until } = get();
      const seconds = quietly(() => stepAll(sides, stepSize, direction, lengthInSeconds(until)));
      if (seconds !== null) show(seconds);
      return seconds !== null;
    },
    dispose: () => sessions().forEach(stop),
  };
}
