/** Refuses uses of what has been moved or has no value yet, and moves out of what belongs to something else. */

import type { Label } from '../../base/diagnostic';
import type { BitSet } from '../mir/bit-set';
import {
  closureOf,
  prefixOf,
  START_BLOCK,
  typeBefore,
  type BlockId,
  type Local,
  type Place,
} from '../mir/body';
import { changeUnder, isArgument, maybeUninitialized } from '../mir/initialization';
import { canMoveThrough, forEachUnder, isSameStep, MovePaths, type MovePath } from '../mir/move-paths';
import { reversePostorder } from '../mir/simplify';
import { predecessorsOf } from '../mir/visit';
import { isUnion } from '../resolve/lang';
import { hasDropImpl } from '../types/instances';
import { printType } from '../types/print';
import { blameOf, type Access, type Accesses } from './accesses';
import { afterMove } from './advice';
import { messages } from './messages';
import { describePlace, nameOf, upvarOf } from './places';

/** Each is traced back to its moves. */
const MOST_FAULTY_USES = 100;

interface Move {
  access: Access;
  isInEarlierRound: boolean;
}

export function checkMoves(accesses: Accesses): void {
  for (const access of accesses.all) if (access.kind === 'move') checkMovable(accesses, access);
  new InitializationCheck(accesses).run();
}

function checkMovable(accesses: Accesses, access: Access): void {
  const { body } = accesses;
  const { place } = access;
  const index = place.projection.findIndex((step, at) => !canMoveThrough(typeBefore(body, place, at), step));
  if (index < 0) return;
  const step = place.projection[index];
  const span = place.matchedAt ?? blameOf(access);
  const names = { ...nameOf(body, place), type: printType(place.type) };
  const upvar = index === 0 && upvarOf(body, place);
  if (upvar) {
    const trait = closureOf(body)?.kind === 'fn' ? 'Fn' : 'FnMut';
    return body.owner.crate.error(span, messages.moveOutOfClosure({ ...names, trait }), {
      help: messages.cannotMoveOutHelp(),
    });
  }
  const holder = step.kind === 'deref' ? step.type : typeBefore(body, place, index);
  const isSequence = (holder.kind === 'array' || holder.kind === 'slice') && !body.locals[place.local].static;
  const message =
    step.kind === 'field'
      ? messages.moveOutOfDrop({ ...names, holder: printType(holder) })
      : (describePlace(body, place) ? messages.cannotMoveOut : messages.cannotMoveOutOfBorrowed)(
          names,
          isSequence ? 'E0508' : 'E0507',
        );
  body.owner.crate.error(span, message, { help: messages.cannotMoveOutHelp() });
}

class InitializationCheck {
  private readonly paths: MovePaths;
  private predecessors?: BlockId[][];
  /** The paths that may have no value at the access in hand. */
  private empty!: BitSet;
  private faultyUses = 0;
  private readonly neverAssigned = new Set<Local>();
  /** As in rustc, one use is reported for each set of moves: the last that is not of a prefix of the one before. */
  private readonly usesAfterMove = new Map<string, { use: Access; place: Place; moves: Move[] }>();

  constructor(private readonly accesses: Accesses) {
    const { body } = accesses;
    const losesPart = ({ kind, place }: Access): boolean => kind === 'move' && place.projection.length > 0;
    this.paths = new MovePaths(body, (local) => {
      const { kind } = body.locals[local];
      return kind === 'variable' || kind === 'argument' || accesses.of(local).some(losesPart);
    });
  }

  run(): void {
    const { accesses, paths } = this;
    const results = maybeUninitialized(accesses.body, paths);
    // Of the uses after one move, the order decides which is reported. rustc looks at an `else` first.
    const order = reversePostorder(accesses.body.blocks, ({ kind, targets }) =>
      kind === 'if' ? targets.toReversed() : targets,
    );
    for (const block of order) {
      const empty = (this.empty = results.before({ block, index: 0 }));
      for (const access of accesses.byLocation[block].flat()) {
        const { kind, place } = access;
        if (!paths.root(place.local)) continue;
        this.check(access);
        if (kind === 'store' || kind === 'move' || kind === 'storageDead')
          changeUnder(paths, place, kind === 'store', (path, hasValue) => empty.set(path.index, !hasValue));
      }
    }
    for (const { use, moves } of this.usesAfterMove.values()) this.reportUseAfterMove(use, moves);
  }

  private check(access: Access): void {
    const { kind, place } = access;
    switch (kind) {
      case 'store':
        return this.checkAssigned(access);
      case 'discriminant':
        return void this.needsValue(access, place);
      case 'drop':
      case 'replace':
      case 'storageLive':
      case 'storageDead':
      case 'activation':
      case 'fake':
        return;
      default:
        return this.needsWholeValue(access, place);
    }
  }

  /** Says whether it has one. */
  private needsValue(access: Access, place: Place): boolean {
    const path = this.paths.closest(place) as MovePath;
    if (this.empty.has(path.index)) this.onFaultyUse(access, place, path);
    return !this.empty.has(path.index);
  }

  private needsWholeValue(access: Access, place: Place): void {
    if (!this.needsValue(access, place)) return;
    const missing: MovePath[] = [];
    for (const top of this.paths.exactly(place))
      forEachUnder(top, (path) => this.empty.has(path.index) && missing.push(path));
    if (missing.length > 0) this.onFaultyUse(access, place, missing[0]);
  }

  /** A field can be given a value only while the rest is there, and a pointer must be there to be followed. */
  private checkAssigned(access: Access): void {
    const { body } = this.accesses;
    const { place } = access;
    for (let index = place.projection.length - 1; index >= 0; index--) {
      const { kind } = place.projection[index];
      const base = prefixOf(body, place, index);
      if (kind === 'deref') return void this.needsValue(access, base);
      if (kind !== 'field') continue;
      if (hasDropImpl(base.type)) return this.needsWholeValue(access, base);
      const isRefilled =
        isUnion(base.type) && this.accesses.of(place.local).some((each) => each.kind === 'move');
      if (!isRefilled && !this.needsValue(access, base)) return;
    }
  }

  private onFaultyUse(use: Access, place: Place, path: MovePath): void {
    if (++this.faultyUses > MOST_FAULTY_USES) return;
    const moves = this.movesBefore(use, path);
    if (moves.length === 0) return this.reportUnassigned(use, place);
    const key = moves
      .map(({ access: { location } }) => `${location.block}.${location.index}`)
      .sort()
      .join();
    const earlier = this.usesAfterMove.get(key)?.place;
    if (!earlier || !isPrefix(place, earlier)) this.usesAfterMove.set(key, { use, place, moves });
  }

  /** Those that may have emptied the path. An earlier round of a loop is blamed only if nothing else can be. */
  private movesBefore(use: Access, path: MovePath): Move[] {
    const { accesses, paths } = this;
    const predecessors = (this.predecessors ??= predecessorsOf(accesses.body));
    const holders = new Set<MovePath>();
    for (let holder: MovePath | null = path; holder; holder = holder.parent) holders.add(holder);
    const own = accesses.of(use.place.local);
    const changes = (access: Access): boolean =>
      (access.kind === 'move' || access.kind === 'store') &&
      paths.exactly(access.place).some((each) => holders.has(each));
    const lastIn = new Map(own.filter(changes).map((access) => [access.location.block, access]));
    const nearest = own.slice(0, own.indexOf(use)).findLast(changes);
    if (nearest?.location.block === use.location.block)
      return nearest.kind === 'move' ? [{ access: nearest, isInEarlierRound: false }] : [];

    const moves: Move[] = [];
    const seen = new Set<BlockId>();
    const loopEnds: BlockId[] = [];
    let comesFromStart = false;
    function search(pending: BlockId[], isInEarlierRound: boolean): void {
      for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
        if (seen.has(block)) continue;
        seen.add(block);
        const access = lastIn.get(block);
        if (access?.kind === 'move') moves.push({ access, isInEarlierRound });
        if (!access) goBack(block, pending);
      }
    }
    function goBack(block: BlockId, pending: BlockId[]): BlockId[] {
      comesFromStart ||= block === START_BLOCK;
      for (const from of predecessors[block])
        (from >= block && pending !== loopEnds ? loopEnds : pending).push(from);
      return pending;
    }
    search(goBack(use.location.block, []), false);
    if (moves.length === 0 && (!comesFromStart || isArgument(accesses.body, path))) search(loopEnds, true);
    return moves;
  }

  private reportUnassigned(use: Access, place: Place): void {
    const { body } = this.accesses;
    if (this.neverAssigned.has(place.local)) return;
    this.neverAssigned.add(place.local);
    const message =
      use.kind === 'store' && place.type.kind !== 'ref' ? messages.partlyAssigned : messages.uninitialised;
    body.owner.crate.error(blameOf(use), message(nameOf(body, place)), {
      labels: [{ span: body.locals[place.local].span, message: messages.declaredEmpty() }],
    });
  }

  private reportUseAfterMove(use: Access, moves: Move[]): void {
    const { body } = this.accesses;
    const [{ access, isInEarlierRound }] = moves;
    const labels = moves.map((move): Label => ({
      span: blameOf(move.access),
      message: (move.isInEarlierRound ? messages.movedInLoopHere : messages.movedHere)(
        nameOf(body, move.access.place),
      ),
    }));
    if (!isInEarlierRound) labels.push({ span: blameOf(use), message: messages.usedAfterMoveHere() });
    body.owner.crate.error(blameOf(use), messages.useAfterMove(nameOf(body, access.place)), {
      labels,
      help: afterMove(this.accesses, access, isInEarlierRound),
    });
  }
}

function isPrefix(place: Place, of: Place): boolean {
  const { projection } = of;
  return place.projection.every(
    (step, index) => index < projection.length && isSameStep(step, projection[index]),
  );
}
