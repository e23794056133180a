/** Closures and async blocks. What they capture is worked out when inference is over, in `captures.ts`. */
import type { Span } from '../../text/diagnostic';
import { lang } from '../resolve/lang';
import type { Body, ClosureDef, Expr, ExprOf } from '../typed';
import { CALL_KINDS, callKindOf, type CallKind } from '../types/builtin';
import { declaredBounds, impliedBy, instantiateAll, type Predicate } from '../types/predicates';
import { identityArgs } from '../types/signatures';
import { shallow } from '../types/table';
import { closureType, ERROR, freshId, inferType, type Type } from '../types/type';
import { checkBlockAs } from './blocks';
import type { Context } from './context';
import { checkAs, type Syntax } from './expressions';
import { inScope } from './locals';
import { messages } from './messages';
import { checkPattern } from './patterns';

export interface OpenClosure {
  expr: ExprOf<'closure'>;
  isMove: boolean;
  /** Work that needs to know the closure's kind or captures. */
  afterCaptures: (() => void)[];
}

interface Shape {
  /** For a closure, the least that it will be. */
  kind: ClosureDef['kind'];
  isMove: boolean;
  params: Type[];
  result: Type;
  span: Span;
}

export function makeClosure(context: Context, { isMove, ...shape }: Shape, checkBody: () => Body): Expr {
  const { frame, diverges, owner, crate } = context;
  context.frame = { result: shape.result, isAsync: shape.kind === 'coroutine', isConst: false, targets: [] };
  const body = inScope(context, checkBody);
  Object.assign(context, { frame, diverges });
  const def: ClosureDef = { id: freshId(), crate, owner, ...shape, captures: [], body };
  const expr: Expr = {
    kind: 'closure',
    def,
    captures: [],
    type: closureType(def, identityArgs(owner)),
    span: shape.span,
  };
  context.solver.openClosures.add(def);
  context.closures.push({ expr, isMove, afterCaptures: [] });
  return expr;
}

/** What is asked of the type that is expected. */
function boundsOn(context: Context, expected: Type | null): Predicate[] {
  const type = expected && shallow(expected);
  if (type?.kind === 'dyn') return declaredBounds(type);
  if (type?.kind !== 'infer') return [];
  return context.pending
    .map(({ predicate }) => predicate)
    .filter((predicate) => shallow(predicate.args[0]) === type)
    .flatMap((predicate) =>
      predicate.kind === 'trait' && !callKindOf(predicate.trait)
        ? instantiateAll(impliedBy(predicate.trait), predicate.args)
        : predicate,
    );
}

function expectedSignature(
  context: Context,
  expected: Type | null,
): { params?: readonly Type[]; result?: Type; kind?: CallKind } {
  const type = expected && shallow(expected);
  if (type?.kind === 'fnPointer') return { params: type.args.slice(0, -1), result: type.args.at(-1) };
  const bounds = boundsOn(context, expected);
  const calls = bounds.filter((bound) => bound.kind === 'trait' && callKindOf(bound.trait));
  const tuple = calls.map(({ args }) => shallow(args[1])).find((args) => args.kind === 'tuple');
  const output = bounds.find((bound) => bound.kind === 'equals' && bound.def.parent === lang.fnOnce);
  const kind = CALL_KINDS.find((each) =>
    calls.some((bound) => bound.kind === 'trait' && bound.trait === lang[each]),
  );
  return { params: tuple?.args, result: output?.kind === 'equals' ? output.type : undefined, kind };
}

export function checkClosure(context: Context, syntax: Syntax<'closure'>, expected: Type | null): Expr {
  const { span, parameters } = syntax;
  if (syntax.async)
    return context.unsupported(span, messages.asyncClosure(), { help: messages.asyncClosureHelp() });
  const hints = expectedSignature(context, expected);
  if (hints.params && hints.params.length !== parameters.length) {
    return context.error(
      span,
      messages.closureArity({ expected: hints.params.length, found: parameters.length }),
    );
  }
  const unknown = (): Type => (expected && shallow(expected).kind === 'error' ? ERROR : inferType());
  const params = parameters.map(({ type }, index) => {
    const hint = hints.params?.[index] ?? unknown();
    const written = type && context.lower(type);
    return written && !context.solver.unify(written, hint) ? written : hint;
  });
  const result = syntax.result ? context.lower(syntax.result) : (hints.result ?? unknown());
  if (hints.result) context.solver.unify(result, hints.result);
  return makeClosure(
    context,
    { kind: hints.kind ?? 'fn', isMove: syntax.move, params, result, span },
    () => ({
      params: parameters.map(({ pattern }, index) => checkPattern(context, pattern, params[index], null)),
      value: checkAs(context, syntax.body, result),
    }),
  );
}

export function checkAsyncBlock(context: Context, syntax: Syntax<'async'>, expected: Type | null): Expr {
  const output = boundsOn(context, expected).find(
    (bound) => bound.kind === 'equals' && bound.def.parent === lang.future,
  );
  const result = output?.kind === 'equals' ? output.type : inferType();
  return makeClosure(
    context,
    { kind: 'coroutine', isMove: syntax.move, params: [], result, span: syntax.span },
    () => ({
      params: [],
      value: checkBlockAs(context, syntax.block, result),
    }),
  );
}
