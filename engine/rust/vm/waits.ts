/** What a resting task waits for, and who could end that wait. */
import { NONE } from '../../cpu/frame';
import type { Task } from '../../executor/task';
import type { Awaiting, Extent, Waits } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import { guestOf } from './guest';
import { wakerReader } from './inspect';
import { addressOf } from './instructions';
import { extentOf, futureOf, isLibraryType, libraryPath, restingTasks, walkLive } from './live';
import { ADDRESS_MASK } from './memory';
import { readU64 } from './numbers';
import type { Program } from './program';
import { entryOf, everyEntry, reachFrom, type Reach } from './reach';
import { ValueReader, type Value } from './values';

type Leaf = 'never' | 'other';

const GUARDS = ['MutexGuard', 'RwLockReadGuard', 'RwLockWriteGuard', 'SemaphoreReleaser'];

function overlap(a: Extent, b: Extent): boolean {
  return a.address < b.address + b.size && b.address < a.address + a.size;
}

export class GuestWaits implements Waits {
  private readonly reader: ValueReader;
  private readonly words: Int32Array;

  constructor(
    private readonly program: Program,
    private readonly machine: Machine,
  ) {
    const { memory } = guestOf(program, machine);
    this.reader = new ValueReader(program, memory);
    this.words = memory.words;
  }

  awaitingOf(task: Task): Awaiting {
    const future = futureOf(this.program, task);
    const deadlines: number[] = [];
    walkLive(this.reader, [future], (value) => {
      if (
        isLibraryType(value.type, 'embassy_time', 'Timer') ||
        isLibraryType(value.type, 'embassy_time', 'Ticker')
      )
        deadlines.push(this.deadlineOf(value));
      return true;
    });
    return { deadlines, forEver: this.leavesOf(future, []).every((leaf) => leaf === 'never') };
  }

  mayHidePointerTo(task: Task): boolean {
    let found = false;
    const taskOfWaker = wakerReader(this.program, this.machine);
    const { staticValues } = this.program;
    const roots = [...staticValues, ...this.futures()];
    walkLive(this.reader, roots, ({ type, address }) => {
      if (isLibraryType(type, 'core', 'Waker') && taskOfWaker(address) !== NONE) return false;
      const isUntyped = type.kind === 'pointer' || isLibraryType(type, 'core', 'MaybeUninit');
      if (isUntyped) {
        const size = this.program.layouts.sizeOf(type);
        found ||= this.words.subarray(address, address + size).includes(task.header);
      }
      return !libraryPath(type).endsWith('::TaskStorage');
    });
    return found;
  }

  isPrivateTo(task: Task, place: Extent): boolean {
    const future = this.extentOf(futureOf(this.program, task));
    const others = this.futures().filter(({ address }) => address !== future.address);
    const pointsIn = (word: number): boolean => overlap(future, { address: word & ADDRESS_MASK, size: 1 });
    let isShared = !overlap(future, place) || task.pool === NONE;
    walkLive(this.reader, [...this.program.staticValues, ...others], ({ type, address }) => {
      if (type.kind === 'ref' || type.kind === 'pointer') isShared ||= pointsIn(this.words[address]);
      return !isShared;
    });
    return !isShared;
  }

  guardsOf(place: Extent): number[] {
    const guards = ({ type }: Value): boolean =>
      GUARDS.some((name) => isLibraryType(type, 'embassy_sync', name));
    return restingTasks(this.machine)
      .filter((task) => {
        let holds = false;
        walkLive(this.reader, [futureOf(this.program, task)], (value) => {
          if (guards(value))
            holds ||= overlap(place, { address: this.words[value.address] & ADDRESS_MASK, size: 1 });
          return value.type.kind !== 'ref';
        });
        return holds;
      })
      .map(({ id }) => id);
  }

  usersOf(place: Extent): number[] | null {
    const { program, machine } = this;
    const isLibrarys = program.staticValues.some(
      (value) => !value.isUser && overlap(place, this.extentOf(value)),
    );
    const functions = program.handlers.map((handler) => handler.function);
    // Without a main loop, the entry function itself goes on.
    if (!machine.cpu.frames.some(({ routine }) => routine === 'main_loop')) functions.push(program.entry);
    const outside = reachFrom(program, [
      ...functions.map((id) => entryOf(program, id)),
      ...this.unknownCode(),
    ]);
    const isPolling = machine.tasks.some(({ polling }) => polling > 0);
    if (isLibrarys || isPolling || this.touches(outside, [], place)) return null;

    return restingTasks(machine)
      .filter((task) => {
        const future = futureOf(program, task);
        const point = this.reader.resumePointOf(future);
        const ahead = reachFrom(program, [point?.pc ?? entryOf(program, task.entries.poll)]);
        const slots = [...ahead.slots].map((slot) => ({ address: addressOf(slot, future.address), size: 1 }));
        const isUsed = (local: Value): boolean => slots.some((slot) => overlap(slot, this.extentOf(local)));
        return this.touches(ahead, point ? this.reader.partsOf(future).filter(isUsed) : [future], place);
      })
      .map(({ id }) => id);
  }

  /** The functions that no call by name leads to: those behind pointers, and tasks not yet spawned. */
  private unknownCode(): number[] {
    const { program, machine } = this;
    const known = [
      program.entry,
      ...program.initializers,
      ...machine.tasks.flatMap(({ entries }) => Object.values(entries)),
    ];
    const { visited } = reachFrom(
      program,
      known.filter((id) => id !== 0).map((id) => entryOf(program, id)),
    );
    return everyEntry(program).filter((pc) => !visited.has(pc));
  }

  private touches({ addresses }: Reach, locals: Value[], place: Extent): boolean {
    const named = this.program.staticValues.filter((value) =>
      [...addresses].some((address) => overlap({ address, size: 1 }, this.extentOf(value))),
    );
    let found = false;
    walkLive(
      this.reader,
      [...named, ...locals],
      (value) => !(found ||= overlap(place, this.extentOf(value))),
    );
    return found;
  }

  /** The futures at the ends of the tree under a value. `followed` are the references on the way to it. */
  private leavesOf(value: Value, followed: number[]): Leaf[] {
    const { type, address } = value;
    if (isLibraryType(type, 'core', 'Pending')) return ['never'];
    if (isLibraryType(type, 'embassy_time', 'Timer'))
      return [this.deadlineOf(value) > Number.MAX_SAFE_INTEGER ? 'never' : 'other'];
    const referent = this.reader.referentOf(value);
    if (referent) return followed.includes(address) ? [] : this.leavesOf(referent, [...followed, address]);
    if (type.kind === 'coroutine') {
      const awaited = this.reader.resumePointOf(value)?.awaited;
      if (!awaited) return ['other'];
      return this.leavesOfFuture(
        { name: null, type: awaited.type, address: addressOf(awaited.slot, address) },
        followed,
      );
    }
    const parts = this.reader.partsOf(value);
    if (!libraryPath(type).startsWith('embassy_futures::'))
      return parts.flatMap((part) => this.leavesOf(part, followed));

    // A branch of a join that is done waits for nothing, and nor does a select of none.
    const isDone = isLibraryType(type, 'embassy_futures', 'Branch') && this.words[address] !== 0;
    const futures = parts.flatMap((part) =>
      part.type.kind === 'array' ? this.reader.partsOf(part) : [part],
    );
    return isDone || futures.length === 0
      ? ['never']
      : futures.flatMap((part) => this.leavesOfFuture(part, followed));
  }

  /** A future with none inside it is a leaf itself. */
  private leavesOfFuture(future: Value, followed: number[]): Leaf[] {
    const leaves = this.leavesOf(future, followed);
    return leaves.length > 0 ? leaves : ['other'];
  }

  private deadlineOf(timer: Value): number {
    return readU64(this.words, this.reader.partsOf(timer).find(({ name }) => name === 'expires_at')!.address);
  }

  private futures(): Value[] {
    return restingTasks(this.machine).map((task) => futureOf(this.program, task));
  }

  private extentOf(value: Value): Extent {
    return extentOf(this.program, value);
  }
}
