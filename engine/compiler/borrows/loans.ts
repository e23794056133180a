/** Follows each loan for as long as it lasts, and finds the accesses that clash with it on the way. */

import { placeOf, typeBefore, type BlockId, type Body, type Location, type Place } from '../mir/body';
import { predecessorsOf } from '../mir/visit';
import { isBox } from '../resolve/lang';
import { tooComplex } from '../types/limits';
import type { Access, AccessKind, Accesses } from './accesses';
import { mayNest, reaches, type Depth } from './places';
import type { Region, RegionResult } from './regions/result';

export interface Loan {
  borrow: Access;
  /** Null for the fake borrow of a guard. */
  region: Region | null;
}

export interface Clash {
  loan: Loan;
  /** Null where the loan must outlast the body, whose locals cannot. */
  access: Access | null;
}

/** Of points visited, for all loans of a body. */
const MOST_WORK = 20_000_000;

const DEPTHS: Record<AccessKind, Depth | null> = {
  copy: 'deep',
  move: 'deep',
  shared: 'deep',
  mutable: 'deep',
  twoPhase: 'deep',
  activation: 'deep',
  rawConst: 'deep',
  rawMut: 'deep',
  store: 'shallow',
  discriminant: 'shallow',
  length: 'own',
  drop: 'drop',
  replace: 'drop',
  storageDead: 'drop',
  storageLive: null,
  fakeRead: null,
  fake: null,
};

const READS = new Set<AccessKind>(['copy', 'shared', 'rawConst', 'discriminant', 'length']);

/** What lies behind a shared reference or a raw pointer cannot be harmed through the place that names it. */
function isOwnedOrUnique(body: Body, place: Place): boolean {
  return place.projection.every(({ kind }, index) => {
    const base = typeBefore(body, place, index);
    return kind !== 'deref' || isBox(base) || (base.kind === 'ref' && base.mutable);
  });
}

/** `isReserved`: the loan is two-phase, and has not been activated yet. */
function clashes(body: Body, borrow: Access, access: Access, isReserved: boolean): boolean {
  const { kind, place } = access;
  const depth = DEPTHS[kind];
  if (!depth || (kind === 'activation' && access.otherPhase === borrow)) return false;
  // An array's length is in its type.
  if (kind === 'length' && place.type.kind === 'array') return false;
  const isExclusive = borrow.kind === 'mutable' || borrow.kind === 'twoPhase';
  if (READS.has(kind) ? !isExclusive || isReserved : kind === 'twoPhase' && !isExclusive) return false;
  if (borrow.kind === 'fake' && (kind === 'move' || place.projection.length > borrow.place.projection.length))
    return false;
  return reaches(body, place, depth, borrow.place);
}

/** After `list = next`, a loan of `*list` says nothing about the place that has that name. */
function kills(body: Body, { kind, place }: Access, borrow: Access): boolean {
  return (kind === 'store' || kind === 'storageDead') && mayNest(body, place, borrow.place, false);
}

export function findClashes(accesses: Accesses, regions: RegionResult): Clash[] {
  return new LoanFollower(accesses, regions).run();
}

class LoanFollower {
  private readonly body: Body;
  /** For each access, the first loan that it clashes with. */
  private readonly found = new Map<Access, Loan>();
  private predecessors?: BlockId[][];
  private work = 0;

  constructor(
    private readonly accesses: Accesses,
    private readonly regions: RegionResult,
  ) {
    this.body = accesses.body;
  }

  run(): Clash[] {
    const { body, accesses, regions, found } = this;
    const escaping: Clash[] = [];
    const hasLocals = body.def.kind !== 'const' && body.def.kind !== 'static';
    for (const borrow of accesses.all) {
      const { kind, place, location, otherPhase } = borrow;
      // The `ref mut` of a guard is never activated: the arm borrows the place again.
      const isLoan =
        kind === 'shared' || kind === 'mutable' || kind === 'fake' || (kind === 'twoPhase' && otherPhase);
      if (!isLoan || !isOwnedOrUnique(body, place)) continue;
      const region = kind === 'fake' ? null : regions.loanRegion(location);
      const loan = { borrow, region };
      if (kind === 'fake') this.follow(loan, this.extentOfGuard(borrow));
      if (region === null) continue;
      this.follow(loan, (point) => regions.contains(region, point));
      // Even a body that never returns may unwind.
      const root = placeOf(place.local, body.locals[place.local].type);
      if (hasLocals && regions.outlivesBody(region) && reaches(body, root, 'shallow', place))
        escaping.push({ loan, access: null });
    }
    const inOrder = accesses.all.filter(
      (access) =>
        found.has(access) && !(access.kind === 'activation' && found.has(access.otherPhase as Access)),
    );
    return [...inOrder.map((access) => ({ loan: found.get(access) as Loan, access })), ...escaping];
  }

  /** The points between a fake borrow and the read of it that ends the guard. */
  private extentOfGuard({ node, location: start }: Access): (point: Location) => boolean {
    const end =
      node.kind === 'assign' && this.accesses.of(node.place.local).find(({ kind }) => kind === 'fakeRead');
    if (!end) return () => false;
    const predecessors = (this.predecessors ??= predecessorsOf(this.body));
    const blocks = new Set([end.location.block]);
    for (const block of blocks)
      if (block !== start.block) predecessors[block].forEach((from) => blocks.add(from));
    return ({ block, index }) =>
      blocks.has(block) && (block !== end.location.block || index < end.location.index);
  }

  private follow(loan: Loan, lastsAt: (point: Location) => boolean): void {
    const { body, accesses, found } = this;
    const { borrow } = loan;
    const { local } = borrow.place;
    const others = accesses.of(local);
    const entered = new Set<BlockId>();
    const pending = [
      { ...borrow.location, index: borrow.location.index + 1, isReserved: borrow.kind === 'twoPhase' },
    ];
    let visited = 0;
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { block } = next;
      let { index, isReserved } = next;
      for (const nodes = accesses.byLocation[block]; index < nodes.length; index++) {
        if (++this.work > MOST_WORK) throw tooComplex(borrow.span);
        // Once the way is longer than the list of the local's accesses, it is quicker to see if any could clash at all.
        const mayClash = (access: Access): boolean =>
          clashes(body, borrow, access, false) && lastsAt(access.location);
        if (++visited === others.length + 1 && !others.some(mayClash)) return;
        if (!lastsAt({ block, index })) break;
        let isKilled = false;
        for (const access of nodes[index]) {
          if (access.place.local !== local) continue;
          if (!found.has(access) && clashes(body, borrow, access, isReserved)) found.set(access, loan);
          isKilled ||= kills(body, access, borrow);
        }
        if (isKilled) break;
        isReserved &&= !nodes[index].includes(borrow.otherPhase as Access);
      }
      if (index < accesses.byLocation[block].length) continue;
      for (const target of body.blocks[block].terminator.targets) {
        if (!entered.has(target)) pending.push({ block: target, index: 0, isReserved });
        entered.add(target);
      }
    }
  }
}
