/** Follows each loan for as long as it lasts, and finds the accesses that clash with it on the way. */

import {
  placeOf,
  typeBefore,
  type BlockId,
  type Body,
  type Local,
  type Location,
  type Place,
} from '../mir/body';
import { predecessorsOf } from '../mir/visit';
import { isBox } from '../resolve/lang';
import { tooComplex } from '../types/limits';
import type { Access, AccessKind, Accesses } from './accesses';
import { mayNest, reaches, type Depth } from './places';
import type { Region, RegionResult } from './regions/result';

export interface Loan {
  borrow: Access;
  /** Null for one that lasts through a match guard. */
  region: Region | null;
}

export interface Clash {
  loan: Loan;
  /** Null where the loan must outlast the body, whose locals cannot. */
  access: Access | null;
}

/** Of points visited, for all loans of a body. */
const MOST_WORK = 5_000_000;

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
  private readonly writes = new Map<Local, Access[]>();
  private readonly predecessors: BlockId[][];
  private loopHeads?: BlockId[];
  private work = 0;

  constructor(
    private readonly accesses: Accesses,
    private readonly regions: RegionResult,
  ) {
    this.body = accesses.body;
    this.predecessors = predecessorsOf(this.body);
  }

  run(): Clash[] {
    const { body, accesses, regions, found } = this;
    const escaping: Clash[] = [];
    const hasLocals = body.def.kind !== 'const' && body.def.kind !== 'static';
    for (const borrow of accesses.all) {
      const { kind, place, location } = borrow;
      const isLoan = kind === 'shared' || kind === 'mutable' || kind === 'twoPhase' || kind === 'fake';
      if (!isLoan || !isOwnedOrUnique(body, place)) continue;
      if (kind === 'fake' || (kind === 'twoPhase' && !borrow.otherPhase)) {
        this.followThroughGuard(borrow);
        continue;
      }
      const region = regions.loanRegion(location);
      if (region === null) continue;
      const loan = { borrow, region };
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

  /** A fake borrow lasts until it is read. A `ref mut` lasts until the arm binds it again, if the arm uses it. */
  private followThroughGuard(borrow: Access): void {
    const { accesses } = this;
    const holderOf = ({ node }: Access): Access[] =>
      node.kind === 'assign' ? accesses.of(node.place.local) : [];
    const isUse = ({ kind, place }: Access): boolean => kind === 'move' || place.projection.length > 0;
    const others = accesses.of(borrow.place.local);
    const last =
      borrow.kind === 'fake'
        ? holderOf(borrow).find(({ kind }) => kind === 'fakeRead')
        : others
            .slice(others.indexOf(borrow))
            .find(({ kind, span }) => kind === 'mutable' && span === borrow.span);
    if (!last || (borrow.kind !== 'fake' && !holderOf(last).some(isUse))) return;
    const end = last.location;
    const blocks = new Set([end.block]);
    for (const block of blocks)
      if (block !== borrow.location.block) this.predecessors[block].forEach((from) => blocks.add(from));
    this.follow(
      { borrow, region: null },
      ({ block, index }) => blocks.has(block) && (block !== end.block || index < end.index),
    );
  }

  /** The accesses to its local, less the reads if those cannot clash with it. */
  private suspectsFor({ kind, place: { local } }: Access): Access[] {
    const all = this.accesses.of(local);
    if (kind === 'mutable' || kind === 'twoPhase') return all;
    const writes = this.writes.get(local) ?? all.filter((access) => !READS.has(access.kind));
    this.writes.set(local, writes);
    return writes;
  }

  /** One that comes before the borrow can be reached only round a loop, at whose head the loan lasts. */
  private mayClash(borrow: Access, suspects: Access[], lastsAt: (point: Location) => boolean): boolean {
    const { block, index } = borrow.location;
    this.loopHeads ??= this.predecessors.flatMap((from, head) => (from.some((id) => id >= head) ? head : []));
    const head = this.loopHeads.find((id) => id <= block && lastsAt({ block: id, index: 0 })) ?? Infinity;
    this.work += suspects.length;
    return suspects.some((access) => {
      const at = access.location;
      const mayFollow = at.block >= head || at.block > block || (at.block === block && at.index > index);
      return mayFollow && clashes(this.body, borrow, access, false) && lastsAt(at);
    });
  }

  private follow(loan: Loan, lastsAt: (point: Location) => boolean): void {
    const { body, accesses, found } = this;
    const { borrow } = loan;
    const { local } = borrow.place;
    const suspects = this.suspectsFor(borrow);
    const entered = new Set<BlockId>();
    const pending = [
      { ...borrow.location, index: borrow.location.index + 1, isReserved: borrow.otherPhase !== null },
    ];
    let visited = 0;
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { block } = next;
      let { index, isReserved } = next;
      for (const nodes = accesses.byLocation[block]; index < nodes.length; index++) {
        if (++this.work > MOST_WORK) throw tooComplex(borrow.span);
        // Once the way is longer than the list of suspects, it is quicker to see if any could clash at all.
        if (visited++ === suspects.length && !this.mayClash(borrow, suspects, lastsAt)) return;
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
