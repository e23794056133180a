/** Works out what a closure captures, as edition 2021 does: as little of each variable as it uses. */
import type { AdtDef } from '../resolve/definitions';
import { isBox } from '../resolve/lang';
import { symbolOf } from '../syntax/tokens';
import type { Expr, ExprOf, Local, Pattern } from '../typed/tree';
import { CALL_KINDS, type CallKind } from '../types/builtin';
import { hasDropImpl } from '../types/instances';
import { refType } from '../types/type';
import { borrowExpr } from './build';
import type { OpenClosure } from './closures';
import type { Context } from './context';
import { baseOf, describePlace, forEachUse, rootOf, type Access } from './uses';
import { forEachExpr, forEachPattern, isPlace, matchesOf } from '../typed/walk';

const MODES = ['shared', 'mutable', 'value'] as const;

interface Capture {
  /** The variable, and then each projection of it down to what is captured. */
  path: Expr[];
  mode: (typeof MODES)[number];
}

function pathOf(place: Expr): Expr[] {
  const base = baseOf(place);
  return base ? [...pathOf(base), place] : [place];
}

function sameStep(a: Expr, b: Expr): boolean {
  if (a.kind === 'local') return b.kind === 'local' && a.local === b.local;
  return a.kind === 'field' ? b.kind === 'field' && a.index === b.index : a.kind === b.kind;
}

function startsWith(path: Expr[], prefix: Expr[]): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => sameStep(step, path[index]));
}

/** No reference may be made to a field of one. */
function isPacked({ attributes }: AdtDef): boolean {
  return attributes.some(
    ({ name, arguments: words }) => name === 'repr' && words?.some((word) => symbolOf(word) === 'packed'),
  );
}

/** Whether a capture can be as narrow as `step`, which projects `base`. */
function canNarrow(context: Context, base: Expr, step: Expr, byValue: boolean): boolean {
  const { type } = base;
  if (step.kind === 'deref') return (type.kind === 'ref' || isBox(type)) && !byValue;
  if (step.kind !== 'field') return false;
  if (type.kind !== 'adt') return type.kind === 'tuple';
  if (type.def.isUnion || (!byValue && isPacked(type.def))) return false;
  return type.def.variants.length === 1 && !(byValue && hasDropImpl(type) && !context.isCopy(step.type));
}

function narrowed(context: Context, path: Expr[], byValue: boolean): Expr[] {
  if (byValue && context.crate.edition < 2021) return path.slice(0, 1);
  const end = path.findIndex(
    (step, index) => index > 0 && !canNarrow(context, path[index - 1], step, byValue),
  );
  const narrow = end < 0 ? path : path.slice(0, end);
  // Nothing is gained by borrowing less than all that a shared reference points at.
  const last = narrow.findLastIndex(({ kind }) => kind === 'deref');
  const pointer = narrow.at(last - 1)?.type;
  return last > 0 && pointer?.kind === 'ref' && !pointer.mutable ? narrow.slice(0, last + 1) : narrow;
}

function modeOf(path: Expr[], access: Access): Capture['mode'] {
  const isBehind = (test: (pointer: Expr['type']) => boolean): boolean =>
    path.some((step) => step.kind === 'deref' && !isBox(step.operand.type) && test(step.operand.type));
  if (access === 'move') return isBehind(() => true) ? 'shared' : 'value';
  const writes = access === 'mutate' || access === 'assign';
  return writes && !isBehind((type) => type.kind !== 'ref' || !type.mutable) ? 'mutable' : 'shared';
}

/** Adds a capture, joining it with those that overlap it. */
function add(captures: Capture[], capture: Capture): Capture[] {
  const overlapping = captures.filter(
    ({ path }) => startsWith(path, capture.path) || startsWith(capture.path, path),
  );
  if (overlapping.length === 0) return [...captures, capture];
  const all = [...overlapping, capture];
  const strongest = all.reduce((a, b) => (MODES.indexOf(b.mode) > MODES.indexOf(a.mode) ? b : a));
  const path = strongest.path.slice(0, Math.min(...all.map((each) => each.path.length)));
  return captures.flatMap((each) =>
    each === overlapping[0] ? { path, mode: strongest.mode } : overlapping.includes(each) ? [] : each,
  );
}

/** Variables in the order of their first use, and the fields of each in the order of their declaration. */
function inRustcOrder(captures: Capture[]): Capture[] {
  const rank = ({ path }: Capture): number[] => [
    captures.findIndex((other) => sameStep(other.path[0], path[0])),
    ...path.slice(1).map((step) => (step.kind === 'field' ? step.index : 0)),
  ];
  return captures.toSorted(
    (a, b) =>
      rank(a)
        .map((value, index) => value - rank(b)[index])
        .find(Boolean) ?? 0,
  );
}

function copyPlace(place: Expr): Expr {
  if (place.kind === 'field') return { ...place, base: copyPlace(place.base) };
  return place.kind === 'deref' ? { ...place, operand: copyPlace(place.operand) } : { ...place };
}

export function analyseCaptures(context: Context, { expr, isMove, isKindFixed, owned }: OpenClosure): void {
  const { def } = expr;
  const own = new Set<Local>();
  const declare = (root: Pattern): void =>
    forEachPattern(root, (pattern) => pattern.kind === 'binding' && own.add(pattern.local));
  def.body.params.forEach(declare);
  const exprs: Expr[] = [];
  forEachExpr(def.body.value, (inner) => exprs.push(inner));
  for (const { pattern } of exprs.flatMap(matchesOf)) declare(pattern);
  function isOuter(place: Expr): boolean {
    const root = rootOf(place);
    return root.kind === 'local' && !own.has(root.local);
  }
  let captures: Capture[] = [];
  function capture(place: Expr, access: Access): void {
    if (!isOuter(place)) return;
    const path = pathOf(place);
    const used = modeOf(path, access);
    if (def.kind !== 'coroutine' && !isKindFixed)
      def.kind = CALL_KINDS[Math.max(CALL_KINDS.indexOf(def.kind as CallKind), MODES.indexOf(used))];
    const [root] = path;
    const mode = isMove || (root.kind === 'local' && owned.includes(root.local)) ? 'value' : used;
    captures = add(captures, { path: narrowed(context, path, mode === 'value'), mode });
  }
  forEachUse(context, def.body.value, capture);
  // A pattern that looks at nothing captures nothing, but an index is still checked against its bounds.
  for (const { value } of exprs.flatMap(matchesOf)) {
    if (value && (context.crate.edition < 2021 || pathOf(value).some(({ kind }) => kind === 'index')))
      capture(value, 'inspect');
  }
  captures = inRustcOrder(captures);
  expr.mentions = exprs
    .flatMap(matchesOf)
    .flatMap(({ value }) => (value?.kind === 'local' && isOuter(value) ? { ...value } : []))
    .filter((value) => !captures.some(({ path }) => sameStep(path[0], value)));
  const places = captures.map(({ path }) => copyPlace(path[path.length - 1]));
  expr.captures = places.map((place, index) =>
    captures[index].mode === 'value' ? place : borrowExpr(place, captures[index].mode === 'mutable'),
  );
  def.captures = captures.map(({ path, mode }, index) => {
    const { local: variable } = path[0] as ExprOf<'local'>;
    return {
      name: describePlace(places[index]),
      type: expr.captures[index].type,
      variable,
      isByReference: mode !== 'value',
      isMutable: variable.mutable || path.some((step) => step.kind === 'deref' && !isBox(step.operand.type)),

      fields: path.slice(1).map((step) => (step.kind === 'field' ? step.index : null)),
    };
  });
  const targets = captures.map(({ mode }, index) => ({ path: pathOf(places[index]), mode }));
  if (targets.length > 0) forEachExpr(def.body.value, (inner) => redirect(inner, targets));
  context.solver.openClosures.delete(def);
}

/**
 * If the expression is a captured place, makes it the closure's own field instead. A place of which only parts are
 * captured, since a pattern or a `..base` takes it apart, stays as it is until MIR names those parts.
 */
function redirect(expr: Expr, captures: Capture[]): void {
  if (!isPlace(expr)) return;
  const path = pathOf(expr);
  const index = captures.findIndex(
    (capture) => capture.path.length === path.length && startsWith(path, capture.path),
  );
  if (index < 0) return;
  const { type, span } = expr;
  const { mode } = captures[index];
  const upvar: Expr = {
    kind: 'upvar',
    index,
    type: mode === 'value' ? type : refType(type, mode === 'mutable'),
    span,
  };
  for (const key of Object.keys(expr)) Reflect.deleteProperty(expr, key);
  Object.assign(expr, mode === 'value' ? upvar : { kind: 'deref', operand: upvar, type, span });
}
