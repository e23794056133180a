import * as z from 'zod/mini';
import { createStore, type StoreApi } from 'zustand';
import { isUnsaved, readStored, removeStored, storedKeys, writeStored } from '../../kit/storage';
import {
  entryOf,
  newProgram,
  programOfVersion1Schema,
  programSchema,
  randomId,
  upgradeText,
  type Program,
} from './programs';

const MOST_WRITERS = 8;

const storedSchema = z.union([programSchema, programOfVersion1Schema]);
type Stored = z.infer<typeof storedSchema>;

/**
 * This tab's copy of the stored programs. Storage has no locks, so two tabs can write one key at once. Each write
 * says which others it builds on, and so the tab whose write was lost finds out.
 */
export class Shelf {
  /** By key. It also holds those that storage would not take. */
  readonly programs: StoreApi<ReadonlyMap<string, Program>> = createStore(() => new Map());
  private readonly tab = randomId();
  private writeCount = 0;
  /** This tab's last write of each key, until another tab has built on it. */
  private readonly claims = new Map<string, number>();

  constructor() {
    const all = this.storedKeys()
      .map((key) => [key, readStored(key, storedSchema)] as const)
      .filter((pair): pair is [string, Stored] => pair[1] !== null)
      .sort(([, a], [, b]) => a.created - b.created);
    // Version 1 showed a program's place among its namesakes, oldest first, as its number.
    const namesakes = new Map<string | null, number>();
    for (const [key, stored] of all) {
      if (entryOf(key) === key) namesakes.set(stored.name, (namesakes.get(stored.name) ?? 0) + 1);
      const program = upgrade(stored, namesakes.get(stored.name));
      this.list(key, program);
      if (program !== stored) writeStored(key, program);
    }
  }

  get(key: string): Program | undefined {
    return this.programs.getState().get(key);
  }

  /** All keys that are stored, or known here. */
  keys(): string[] {
    return [...new Set([...this.storedKeys(), ...this.programs.getState().keys()])];
  }

  /** Call `pull` first, or this may replace what another tab has just written. */
  put(key: string, program: Program): void {
    const others = Object.entries(program.writes).filter(([tab]) => tab !== this.tab);
    const writes = Object.fromEntries([...others, [this.tab, ++this.writeCount]].slice(-MOST_WRITERS));
    this.claims.set(key, this.writeCount);
    this.list(key, { ...program, writes });
    writeStored(key, this.get(key));
  }

  /** Takes in what is stored. Returns this tab's version if that has been replaced by a tab that never saw it. */
  pull(key: string): Program | null {
    if (isUnsaved(key)) return null;
    const mine = this.get(key);
    const read = readStored(key, storedSchema);
    const stored = read && upgrade(read, mine?.number);
    this.list(key, stored);
    const isLost = (stored?.writes[this.tab] ?? 0) < (this.claims.get(key) ?? 0);
    if (isLost || Object.keys(stored?.writes ?? {}).at(-1) !== this.tab) this.claims.delete(key);
    return isLost && stored && mine && stored.text !== mine.text ? mine : null;
  }

  erase(key: string): void {
    this.claims.delete(key);
    this.list(key, null);
    removeStored(key);
  }

  private storedKeys(): string[] {
    return storedKeys('').filter((key) => entryOf(key) !== null);
  }

  private list(key: string, program: Program | null): void {
    const next = new Map(this.programs.getState());
    if (program) next.set(key, program);
    else next.delete(key);
    this.programs.setState(next, true);
  }
}

function upgrade(stored: Stored, number?: number): Program {
  if (stored.version === 2) return stored;
  return { ...newProgram(upgradeText(stored.text), stored.name, number), created: stored.created };
}
