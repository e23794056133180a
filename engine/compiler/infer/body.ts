/** Checks the body of a function, const or static, from its syntax to the finished typed tree. */
import type { Span } from '../../base/diagnostic';
import {
  fnSyntax,
  type BodyOwner,
  type FnDef,
  type OpaqueDef,
  type TraitDef,
  type VariantDef,
} from '../resolve/definitions';
import { memoize } from '../resolve/memoize';

import type { Body } from '../typed/tree';
import { opaqueFor } from '../types/generics';
import { evaluate } from '../types/goals';
import { mapPredicate, opaqueBounds } from '../types/predicates';
import { declaredResultOf, signatureOf, typeOfValue } from '../types/signatures';
import { shallow } from '../types/table';
import { HAS_OPAQUE, inferType, mapArgs, NEVER, type Type } from '../types/type';
import { checkBlockAs } from './blocks';
import { bindingPattern, constructExpr, errorExpr, localExpr } from './build';
import { analyseCaptures } from './captures';
import { asyncBody } from './closures';
import { Context } from './context';
import { checkExhaustiveness } from './exhaustiveness';
import { check, checkAs } from './expressions';
import { hiddenLocal } from './locals';
import { messages } from './messages';
import { checkPattern } from './patterns';
import { Writeback } from './writeback';
import { ambiguityCode } from './failures';

/** A `Send` or `Sync` that is asked of a future. Only its MIR can tell, so it is left to the borrow checker. */
export interface FutureBound {
  trait: TraitDef;
  future: Type;
  span: Span;
}

export interface CheckedBody {
  body: Body;
  /** What each `impl Trait` of the result stands for. */
  hiddenTypes: Map<OpaqueDef, Type>;
  futureBounds: FutureBound[];
  hasErrors: boolean;
}

export const checkedBodyOf = memoize((owner: BodyOwner): CheckedBody => {
  const context = new Context(owner, { check, checkAs });
  const errorsBefore = owner.crate.errorCount;
  const { hiddenTypes } = context;
  const body = infer(context, owner);
  finishInference(context);
  const writeback = new Writeback(context, owner.crate.errorCount > errorsBefore);
  const bodies = [body, ...context.constBlocks];
  for (const each of bodies) writeback.body(each);
  for (const [def, type] of hiddenTypes) hiddenTypes.set(def, writeback.type(type, owner.span));
  if (!writeback.hasErrors && writeback.unknownAt)
    context.reportUnknownType(writeback.unknownAt, ambiguityCode(context));
  const hasErrors = writeback.hasErrors || writeback.unknownAt !== null;
  if (!hasErrors) finishClosures(context);
  if (!hasErrors && owner.crate.isUser) for (const each of bodies) checkExhaustiveness(context, each);
  const futureBounds = context.futureBounds.map((bound) => ({
    ...bound,
    future: context.solver.resolve(bound.future),
  }));
  return { body, hiddenTypes, futureBounds, hasErrors: hasErrors || owner.crate.errorCount > errorsBefore };
});

export function bodyOf(owner: BodyOwner): Body {
  return checkedBodyOf(owner).body;
}

function infer(context: Context, owner: BodyOwner): Body {
  if (owner.kind !== 'fn') {
    const type = context.normalize(typeOfValue(owner), owner.span);
    return { params: [], value: owner.value ? context.checkAs(owner.value, type) : errorExpr(owner.span) };
  }
  const params = signatureOf(owner).params.map((param) => context.normalize(param, owner.span));
  if (owner.syntax.kind === 'variant') return constructorBody(owner, owner.syntax, params);
  const { syntax } = owner;
  const block = fnSyntax(owner)?.body?.();
  if (!block)
    return { params: [], value: context.error(owner.span, messages.missingBody({ name: owner.name })) };
  const result = openOpaques(context, declaredResultOf(owner));
  context.isUnsafe = syntax.unsafe;
  context.frame = { result, isAsync: false, isConst: syntax.const, targets: [] };
  if (!owner.isAsync) {
    const patterns = syntax.parameters.map(({ pattern }, index) =>
      checkPattern(context, pattern, params[index], null),
    );
    return { params: patterns, value: checkBlockAs(context, block, result) };
  }
  const body = asyncBody(context, syntax.parameters, { isMove: true, params, result, span: owner.span }, () =>
    checkBlockAs(context, block, result),
  );
  context.hiddenTypes.set(opaqueFor(owner, null), body.value.type);
  return body;
}

/** Inside its function, each `impl Trait` of the result is a type to infer, which must meet the bounds. */
function openOpaques(context: Context, result: Type): Type {
  const { owner, hiddenTypes } = context;
  function open(type: Type): Type {
    if (!(type.flags & HAS_OPAQUE)) return type;
    if (type.kind !== 'opaque' || type.def.owner !== owner) return mapArgs(type, open);
    const known = hiddenTypes.get(type.def);
    if (known) return known;
    const variable = inferType();
    hiddenTypes.set(type.def, variable);
    const bounds = opaqueBounds(type.def).map((bound) =>
      mapPredicate(bound, (each) => context.normalize(open(each), owner.span)),
    );
    context.oblige(bounds, owner.span);
    return variable;
  }
  return context.normalize(open(result), owner.span);
}

function constructorBody(owner: FnDef, variant: VariantDef, types: Type[]): Body {
  const locals = types.map((type) => hiddenLocal('field', type, owner.span));
  const values = locals.map((local) => localExpr(local, owner.span));
  return {
    params: locals.map(bindingPattern),
    value: constructExpr(variant, values, declaredResultOf(owner), owner.span),
  };
}

function finishInference(context: Context): void {
  context.solvePending();
  for (const isNumeric of [true, false]) {
    for (const [variable, fallback] of context.fallbacks) {
      const open = shallow(variable);
      if (open.kind !== 'infer' || (open.sort !== 'any') !== isNumeric) continue;
      context.solver.unify(open, !isNumeric && fallsBackToNever(context, open) ? NEVER : fallback);
    }
    context.solvePending();
  }
  for (const work of context.deferred) work();
  context.solvePending();
}

/** From edition 2024 on, a type that only `!` has been coerced to is `!`. Where that lacks a trait, `()` is let pass. */
function fallsBackToNever({ crate, solver, pending }: Context, variable: Type): boolean {
  if (crate.isLibrary || crate.edition < 2024) return false;
  const predicates = pending.map(({ predicate }) => predicate);
  return solver.probe(() => solver.unify(variable, NEVER) && evaluate(solver, predicates) !== 'fails');
}

function finishClosures(context: Context): void {
  for (const closure of context.closures) {
    analyseCaptures(context, closure);
    for (const work of closure.afterCaptures) work();
  }
  for (const goal of context.pending) goal.stalledOn = null;
  context.solvePending();
  if (context.pending.length > 0) context.reportUnknownType(context.pending[0].cause);
}
