/**
 * Decides what each `drop` really drops. Mostly the place is known to be full or empty there. Where that depends on
 * the path taken, a drop flag tells. A value that has had parts moved out is dropped part by part.
 */

import type { Span } from '../../../base/diagnostic';
import { isBox } from '../../resolve/lang';
import { BOOL, lengthOf, type Type } from '../../types/type';
import type { BitSet } from '../bit-set';
import {
  closureOf,
  placeOf,
  project,
  SELF,
  START_BLOCK,
  type Block,
  type Body,
  type Local,
  type Location,
  type Place,
  type Projection,
  type Statement,
  type StatementOf,
} from '../body';
import {
  changeUnder,
  forEachChange,
  isArgument,
  maybeInitialized,
  maybeUninitialized,
} from '../initialization';
import { isSameStep, lastStep, MovePaths, type MovePath } from '../move-paths';
import { simplify } from '../simplify';
import { typingEnvOf, type TypingEnv } from '../typing-env';

/** Also removes what is there for the borrow checker alone. */
export function elaborateDrops(body: Body): Body {
  let blocks = body.blocks.map(({ statements, terminator }): Block => {
    const { kind, targets, span } = terminator;
    return {
      statements: statements.filter(runs),
      terminator: kind === 'falseUnwind' ? { kind: 'goto', targets: [targets[0]], span } : terminator,
    };
  });
  if (body.blocks.some(({ terminator }) => terminator.kind === 'falseUnwind')) blocks = simplify(blocks);
  const dropped = new Set<Local>();
  for (const { statements } of blocks)
    for (const statement of statements) if (statement.kind === 'drop') dropped.add(statement.place.local);
  const stripped = { ...body, locals: [...body.locals], blocks };
  return dropped.size === 0 ? stripped : new Elaborator(stripped, dropped).elaborate();
}

function runs(statement: Statement): boolean {
  if (statement.kind === 'fakeUse') return false;
  return !(
    statement.kind === 'assign' &&
    statement.value.kind === 'borrow' &&
    statement.value.borrow === 'fake'
  );
}

class Elaborator {
  private readonly env: TypingEnv;
  private readonly paths: MovePaths;
  private readonly flags = new Map<MovePath, Local>();
  private mayBeFull!: BitSet;
  private mayBeEmpty!: BitSet;

  constructor(
    private readonly body: Body,
    dropped: Set<Local>,
  ) {
    this.env = typingEnvOf(body.owner);
    this.paths = new MovePaths(body, (local) => dropped.has(local));
  }

  elaborate(): Body {
    const { body, paths } = this;
    const full = maybeInitialized(body, paths);
    const empty = maybeUninitialized(body, paths, true);
    const replacements = body.blocks.map(({ statements }, block) => {
      const found = new Map<number, Statement[]>();
      if (!statements.some(({ kind }) => kind === 'drop')) return found;
      const emptyStates = new Map<number, BitSet>();
      empty.walk(
        block,
        (state, { kind }, { index }) => kind === 'drop' && emptyStates.set(index, state.clone()),
      );
      full.walk(block, (state, node, { index }: Location) => {
        if (node.kind !== 'drop') return;
        [this.mayBeFull, this.mayBeEmpty] = [state, emptyStates.get(index) as BitSet];
        found.set(index, this.replace(node));
      });
      return found;
    });
    const blocks = body.blocks.map((block, id) => this.rewrite(block, replacements[id]));
    if (this.flags.size > 0) this.initializeFlags(blocks);
    return { ...body, blocks };
  }

  private replace({ place, span }: StatementOf<'drop'>): Statement[] {
    const closest = this.paths.closest(place) as MovePath;
    if (closest.place.projection.length === place.projection.length) return this.dropPath(closest, span);
    // No move can have touched what lies behind a pointer or an index, or the borrow checker would have refused it.
    const isBehindPointer = place.projection
      .slice(closest.place.projection.length)
      .some(({ kind }) => kind !== 'field');
    return isBehindPointer ? [dropIf(place, null, span)] : this.dropWhole(place, closest, span);
  }

  /** Drops a place that has no paths under it, and is there whenever `path` is. */
  private dropWhole(place: Place, path: MovePath, span: Span, shallow = false): Statement[] {
    if (!this.mayBeFull.has(path.index) || !this.env.mayNeedDrop(place.type)) return [];
    return [dropIf(place, this.mayBeEmpty.has(path.index) ? this.flagOf(path) : null, span, shallow)];
  }

  private dropPath(path: MovePath, span: Span): Statement[] {
    const { place } = path;
    // A coroutine's own drop glue is made of these very drops.
    const isOwnCoroutine = place.local === SELF && !path.parent && closureOf(this.body)?.kind === 'coroutine';
    if (!isOwnCoroutine && (path.children.length === 0 || !this.mayLackPart(path)))
      return this.dropWhole(place, path, span);
    const parts = this.stepsInto(path).flatMap((step) => {
      const child = path.children.find((each) => isSameStep(lastStep(each), step));
      return child ? this.dropPath(child, span) : this.dropWhole(project(place, step), path, span);
    });
    if (isBox(place.type)) return [...parts, ...this.dropWhole(place, path, span, true)];
    return [...this.lookAtVariant(path, span), ...parts];
  }

  /** rustc reads an enum's variant even where none has anything left to drop, and so a future has room for the enum. */
  private lookAtVariant(path: MovePath, span: Span): Statement[] {
    const { place, index } = path;
    const isEnum = place.type.kind === 'adt' && place.type.def.kind === 'enum';
    if (!isEnum || closureOf(this.body)?.kind !== 'coroutine') return [];
    if (!this.mayBeFull.has(index) || !this.env.mayNeedDrop(place.type)) return [];
    const read = this.mayBeEmpty.has(index) ? [placeOf(this.flagOf(path), BOOL), place] : [place];
    return read.map((each) => ({ kind: 'fakeUse', use: 'mention', place: each, span }));
  }

  private mayLackPart(path: MovePath): boolean {
    return this.mayBeEmpty.has(path.index) || path.children.some((child) => this.mayLackPart(child));
  }

  /** The parts of a value, in the order in which they are dropped. */
  private stepsInto({ place: { type }, children }: MovePath): Projection[] {
    if (isBox(type)) return [{ kind: 'deref', type: type.args[0] }];
    if (type.kind === 'array') return elementsAround(type, children);
    const variants = type.kind === 'adt' ? type.def.variants.map(({ index }) => index) : [0];
    return variants.flatMap((variant) =>
      this.env
        .fieldTypes(type, variant)
        .map((field, index): Projection => ({ kind: 'field', variant, index, type: field })),
    );
  }

  private flagOf(path: MovePath): Local {
    const { locals } = this.body;
    const flag =
      this.flags.get(path) ??
      locals.push({
        type: BOOL,
        span: locals[path.place.local].span,
        kind: 'dropFlag',
        variable: null,
        flagOf: path.place,
      }) - 1;
    this.flags.set(path, flag);
    return flag;
  }

  private setFlag(into: Statement[], path: MovePath, hasValue: boolean, span: Span): void {
    const flag = this.flags.get(path);
    if (flag === undefined) return;
    const operand = {
      kind: 'constant',
      value: { kind: 'integer', value: BigInt(hasValue) },
      type: BOOL,
      span,
    } as const;
    into.push({ kind: 'assign', place: placeOf(flag, BOOL), value: { kind: 'use', operand }, span });
  }

  private rewrite({ statements, terminator }: Block, replacements: Map<number, Statement[]>): Block {
    const rewritten: Statement[] = [];
    statements.forEach((statement, index) => {
      rewritten.push(...(replacements.get(index) ?? [statement]));
      if (this.flags.size === 0) return;
      forEachChange(this.body, this.paths, statement, (path, hasValue) =>
        this.setFlag(rewritten, path, hasValue, statement.span),
      );
    });
    return { statements: rewritten, terminator };
  }

  /** At the start, and where an await has stored its output. The builder gives that block no other way in. */
  private initializeFlags(blocks: Block[]): void {
    const { body, paths } = this;
    for (const { terminator } of blocks) {
      if (terminator.kind !== 'await') continue;
      const updates: Statement[] = [];
      changeUnder(paths, terminator.destination, true, (path) =>
        this.setFlag(updates, path, true, terminator.span),
      );
      blocks[terminator.targets[0]].statements.unshift(...updates);
    }
    const first: Statement[] = [];
    for (const path of this.flags.keys()) this.setFlag(first, path, isArgument(body, path), body.def.span);
    blocks[START_BLOCK].statements.unshift(...first);
  }
}

function dropIf(place: Place, flag: Local | null, span: Span, shallow = false): Statement {
  return { kind: 'dropIf', place, flag, shallow, span };
}

/** rustc drops the elements that have paths, and the runs between them, from the last to the first. */
function elementsAround(array: Type, children: MovePath[]): Projection[] {
  const tracked = new Set(
    children.map(lastStep).map((step) => (step.kind === 'constantIndex' ? step.offset : -1)),
  );
  const runs: Projection[][] = [[]];
  for (let offset = 0; offset < lengthOf(array); offset++) {
    const element: Projection = { kind: 'constantIndex', offset, fromEnd: false, type: array.args[0] };
    if (tracked.has(offset)) runs.push([element], []);
    else runs[runs.length - 1].push(element);
  }
  return runs.reverse().flat();
}
