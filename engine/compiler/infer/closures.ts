/** Closures and async blocks. What they capture is worked out when inference is over, in `captures.ts`. */
import type { Span } from '../../base/diagnostic';
import type { TraitDef } from '../resolve/definitions';
import { freshId } from '../resolve/ids';
import { lang } from '../resolve/lang';
import type * as ast from '../syntax/ast';
import type {
  Body,
  ClosureDef,
  Expr,
  ExprOf,
  Local,
  Pattern,
  Statement,
  WrittenClosure,
} from '../typed/tree';
import { callTraits, type CallKind } from '../types/builtin';
import { identityArgs } from '../types/generics';
import { declaredBounds, impliedBy, instantiateAll, type Predicate } from '../types/predicates';
import { shallow } from '../types/table';
import { closureType, ERROR, inferType, type Type } from '../types/type';
import { checkBlockAs } from './blocks';
import { bindingPattern, blockExpr, letStatement, localExpr } from './build';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { hiddenLocal, inScope } from './locals';
import { messages } from './messages';
import { checkPattern } from './patterns';

export interface OpenClosure {
  expr: ExprOf<'closure'>;
  isMove: boolean;
  /** A bound says how it is called. If its body needs more, that is for the borrow checker to say. */
  isKindFixed: boolean;
  /** Captured by value even without `move`. */
  owned: Local[];
  /** Work that needs to know the closure's kind or captures. */
  afterCaptures: (() => void)[];
}

interface Shape {
  /** For a closure, the least that it will be. */
  kind: ClosureDef['kind'];
  isMove: boolean;
  isKindFixed?: boolean;
  params: Type[];
  result: Type;
  span: Span;
  written?: WrittenClosure;
  isLent?: boolean;
}

function makeClosure(
  context: Context,
  { isMove, isKindFixed = false, ...shape }: Shape,
  checkBody: () => Body,
  owned: Local[] = [],
): Expr {
  const { frame, diverges, owner, crate } = context;
  context.frame = {
    result: shape.result,
    isAsync: shape.kind === 'coroutine',
    isConst: false,
    targets: [],
    outer: frame,
  };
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
  context.closures.push({ expr, isMove, isKindFixed, owned, afterCaptures: [] });
  return expr;
}

/** Every argument moves into the future and lives to its end, whether or not its pattern binds it. */
export function asyncBody(
  context: Context,
  parameters: { pattern: ast.Pattern }[],
  shape: Omit<Shape, 'kind'>,
  checkValue: () => Expr,
): Body {
  const args = parameters.map(({ pattern }, index): Local => {
    const local = hiddenLocal('argument', shape.params[index], pattern.span);
    return pattern.kind === 'binding' ? { ...local, name: pattern.name.name } : local;
  });
  function checkInside(): Body {
    const patterns = args.map((arg, index) =>
      checkPattern(context, parameters[index].pattern, arg.type, null),
    );
    const value = checkValue();
    const statements = args.flatMap((arg, index) => rebind(arg, patterns[index], value.span));
    return { params: [], value: statements.length > 0 ? blockExpr(statements, value, value.span) : value };
  }
  const value = makeClosure(context, { ...shape, kind: 'coroutine', params: [] }, checkInside, args);
  return { params: args.map(bindingPattern), value };
}

function rebind(arg: Local, pattern: Pattern, span: Span): Statement[] {
  const value = localExpr(arg, arg.span);
  if (pattern.kind === 'binding' && pattern.mode === 'value') return [letStatement(pattern, value, span)];
  const kept = hiddenLocal('argument', arg.type, arg.span);
  return [
    letStatement(bindingPattern(kept), value, span),
    letStatement(pattern, localExpr(kept, arg.span), span),
  ];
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
      predicate.kind === 'trait'
        ? [predicate, ...instantiateAll(impliedBy(predicate.trait), predicate.args)]
        : predicate,
    );
}

function outputIn(bounds: Predicate[], trait: TraitDef): Type | null {
  const bound = bounds.find(
    (each) => each.kind === 'equals' && each.def.parent === trait && each.def.name === 'Output',
  );
  return bound?.kind === 'equals' ? bound.type : null;
}

interface Hints {
  params?: readonly Type[];
  result?: Type | null;
  /** The output of the future that it returns. */
  output?: Type | null;
  kind?: CallKind;
}

function expectedSignature(context: Context, expected: Type | null): Hints {
  const type = expected && shallow(expected);
  if (type?.kind === 'fnPointer') return { params: type.args.slice(0, -1), result: type.args.at(-1) };
  const bounds = boundsOn(context, expected);
  const calls = callTraits().flatMap(({ trait, kind }) =>
    bounds.flatMap((bound) =>
      bound.kind === 'trait' && bound.trait === trait ? { kind, tuple: shallow(bound.args[1]) } : [],
    ),
  );
  const result = outputIn(bounds, lang.fnOnce);
  return {
    params: calls.find(({ tuple }) => tuple.kind === 'tuple')?.tuple.args,
    result,
    output: outputIn(bounds, lang.asyncFnOnce) ?? outputIn(boundsOn(context, result), lang.future),
    kind: calls.at(0)?.kind,
  };
}

export function checkClosure(context: Context, syntax: Syntax<'closure'>, expected: Type | null): Expr {
  const { span, parameters, move } = syntax;
  const hints = expectedSignature(context, expected);
  if (hints.params && hints.params.length !== parameters.length) {
    return context.error(
      span,
      messages.closureArity({ expected: hints.params.length, found: parameters.length }),
    );
  }
  const unknown = (): Type => (expected && shallow(expected).kind === 'error' ? ERROR : inferType());
  function agreed(written: ast.Type | null, hint: Type = unknown()): Type {
    const type = written && context.lower(written);
    return type && !context.solver.unify(type, hint) ? type : hint;
  }
  const params = parameters.map(({ type }, index) => agreed(type, hints.params?.[index]));
  const result = agreed(syntax.result, (syntax.async ? hints.output : hints.result) ?? undefined);
  const shape = { kind: hints.kind ?? 'fn', isMove: move, params, result, span };
  const expectation = hints.params ? 'signature' : expected ? 'other' : 'none';
  const written: WrittenClosure = { syntax, scope: context.scope, expectation };
  const checkValue = (): Expr => context.checkAs(syntax.body, result);
  if (!syntax.async) {
    return makeClosure(context, { ...shape, written, isKindFixed: !!hints.kind }, () => ({
      params: parameters.map(({ pattern }, index) => checkPattern(context, pattern, params[index], null)),
      value: checkValue(),
    }));
  }
  // The future borrows the closure's captures, unless the call uses the closure up.
  const body = asyncBody(
    context,
    parameters,
    { ...shape, isMove: move && shape.kind === 'fnOnce', isLent: true },
    checkValue,
  );
  return makeClosure(context, { ...shape, result: body.value.type, written }, () => body);
}

export function checkAsyncBlock(context: Context, syntax: Syntax<'async'>, expected: Type | null): Expr {
  const result = outputIn(boundsOn(context, expected), lang.future) ?? inferType();
  return makeClosure(
    context,
    { kind: 'coroutine', isMove: syntax.move, params: [], result, span: syntax.span },
    () => ({
      params: [],
      value: checkBlockAs(context, syntax.block, result),
    }),
  );
}
