import type { Span } from '../../base/diagnostic';
import { fnSyntax, type FnDef } from '../resolve/definitions';
import { lang, methodOf } from '../resolve/lang';
import type * as ast from '../syntax/ast';
import type { Expr, ExprOf } from '../typed/tree';
import { callSignature, callTraits, type CallTrait } from '../types/builtin';
import { evaluate, mayHold } from '../types/goals';
import { implementing } from '../types/predicates';
import { printType } from '../types/print';
import { signatureOf, type Signature } from '../types/signatures';
import { isUnknown, shallow } from '../types/table';
import { ERROR, inferType, tupleType, type Type } from '../types/type';
import { withPath } from './annotations';
import { autoderef, autoref } from './autoderef';
import { constructExpr, errorExpr, functionExpr } from './build';
import { coerce, firmExpectation, openClosureOf, tryCoerce } from './coerce';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { findMethod } from './members';
import { messages } from './messages';
import { checkSpawn, isSpawn } from './spawning';
import { genericArguments } from './values';
import type { RustcCode } from '../../base/message';

/** What `types` would be if `result` were as expected. Nothing is bound, since a coercion may come between. */
export function hintsFor(
  context: Context,
  types: readonly Type[],
  result: Type,
  expected: Type | null,
): readonly Type[] {
  const { solver } = context;
  const firm = firmExpectation(expected);
  return firm
    ? solver.probe(() => (solver.unify(result, firm) ? types.map((type) => solver.resolve(type)) : types))
    : types;
}

/** Checks a value against its hint, and then against the type that it must have. */
export function checkHinted(context: Context, syntax: ast.Expression, hint: Type, type: Type): Expr {
  const firm = firmExpectation(hint);
  const expr = context.check(syntax, isUnknown(hint) ? type : hint);
  if (isUnknown(type)) context.solvePending();
  const helped = firm && firm !== type ? tryCoerce(context, expr, firm) : null;
  return coerce(context, helped ?? expr, type);
}

/** Closures come last, so that the other arguments can tell them their types. */
function checkArguments(
  context: Context,
  syntax: Syntax<'call' | 'methodCall'>,
  { params, result, countCode }: Signature & { countCode?: RustcCode },
  expected: Type | null,
): Expr[] | null {
  const written = syntax.arguments;
  if (written.length !== params.length) {
    context.error(
      syntax.span,
      messages.argumentCount({ expected: params.length, found: written.length }, countCode),
    );
    abandonArguments(context, syntax);
    return null;
  }
  const hints = hintsFor(context, params, result, expected);
  const args: Expr[] = [];
  for (const closures of [false, true]) {
    for (const [index, arg] of written.entries()) {
      if ((arg.kind === 'closure') !== closures) continue;
      if (closures) context.solvePending();
      args[index] = checkHinted(context, arg, hints[index], params[index]);
    }
  }
  return args;
}

/** The call has failed, but its arguments may have faults of their own. */
function abandonArguments(context: Context, syntax: Syntax<'call' | 'methodCall'>): Expr {
  for (const arg of syntax.arguments) context.solver.unify(context.check(arg, ERROR).type, ERROR);
  return errorExpr(syntax.span);
}

function normalized(
  context: Context,
  { params, result }: Signature,
  args: readonly Type[],
  span: Span,
): Signature {
  return {
    params: params.map((param) => context.instantiate(param, args, span)),
    result: context.instantiate(result, args, span),
  };
}

function checkMayCall(context: Context, def: FnDef, span: Span): void {
  const syntax = fnSyntax(def);
  if (!syntax || !context.crate.isUser) return;
  if (syntax.unsafe) context.requireUnsafe(span, messages.unsafeCall({ name: def.name }));
  if (context.frame.isConst && !syntax.const)
    context.error(span, messages.nonConstCall({ name: def.name }), { help: messages.nonConstCallHelp() });
  if (def.parent === lang.drop) context.error(span, messages.explicitDrop());
}

export function checkCall(context: Context, syntax: Syntax<'call'>, expected: Type | null): Expr {
  const { span } = syntax;
  const callee = context.check(syntax.callee);
  for (const step of autoderef(context, callee)) {
    const type = context.known(step.type, step.span);
    if (type.kind === 'error') return abandonArguments(context, syntax);
    if (type.kind === 'fnItem' || type.kind === 'fnPointer')
      return callFunction(context, syntax, step, expected);
    const call = type.kind !== 'ref' && callThroughTrait(context, syntax, step, expected);
    if (call) return call;
  }
  context.error(span, messages.notCallable({ type: printType(callee.type) }));
  return abandonArguments(context, syntax);
}

function callFunction(context: Context, syntax: Syntax<'call'>, callee: Expr, expected: Type | null): Expr {
  const { span } = syntax;
  const type = shallow(callee.type);
  const signature = normalized(context, callSignature(type) as Signature, [], span);
  const args = checkArguments(context, syntax, signature, expected);
  if (!args) return errorExpr(span);
  if (type.kind === 'fnItem') {
    checkMayCall(context, type.def, span);
    const variant = type.def.syntax;
    if (variant.kind === 'variant' && callee.kind === 'function')
      return Object.assign(constructExpr(variant, args, signature.result, span), { path: callee.path });
  }
  return { kind: 'call', callee, args, type: signature.result, span };
}

function callThroughTrait(
  context: Context,
  syntax: Syntax<'call'>,
  callee: Expr,
  expected: Type | null,
): Expr | null {
  const { span } = syntax;
  const { solver } = context;
  const type = shallow(callee.type);
  const tuple = inferType();
  const first = callTraits().find(({ trait }) => mayHold(solver, implementing(trait, type, tuple)));
  if (!first) return null;
  evaluate(solver, [implementing(first.trait, type, tuple)]);
  if (isUnknown(tuple)) solver.unify(tuple, tupleType(syntax.arguments.map(() => inferType())));
  const result = context.instantiate(
    signatureOf(methodOf(first.trait, first.method)).result,
    [type, tuple],
    span,
  );
  const elements = checkArguments(
    context,
    syntax,
    { params: shallow(tuple).args, result, countCode: 'E0057' },
    expected,
  );
  if (!elements) return errorExpr(span);
  const args: Expr[] = [callee, { kind: 'tuple', elements, type: tuple, span }];
  const call: ExprOf<'call'> = {
    kind: 'call',
    callee: { kind: 'function', type, span },
    args,
    type: result,
    span,
  };
  function callAs({ trait, kind, method }: CallTrait): void {
    call.callee = functionExpr(methodOf(trait, method), [args[0].type, args[1].type], span);
    if (kind !== 'fnOnce') args[0] = autoref(context, args[0], kind === 'fnMut');
  }
  const open = openClosureOf(context, type);
  if (open)
    open.afterCaptures.push(() =>
      callAs(callTraits().find(({ kind }) => kind === open.expr.def.kind) ?? first),
    );
  else callAs(first);
  return call;
}

export function checkMethodCall(context: Context, syntax: Syntax<'methodCall'>, expected: Type | null): Expr {
  const { method, span } = syntax;
  const written = context.check(syntax.receiver);
  const spawn = isSpawn(context, written, syntax);
  const found = findMethod(context, written, spawn ? { ...method, name: 'spawn' } : method);
  if (!found) return abandonArguments(context, syntax);
  const { def, receiver } = found;
  const generics = genericArguments(context, def, method, found.parentArgs);
  context.require(def, generics, method.span);
  const { params, result } = normalized(context, signatureOf(def), generics, method.span);
  const args = spawn
    ? checkSpawn(context, syntax, params[1])
    : checkArguments(context, syntax, { params: params.slice(1), result }, expected);
  if (!args) return errorExpr(span);
  checkMayCall(context, def, span);
  const callee = functionExpr(def, generics, method.span);
  if (method.arguments)
    withPath(context, callee, { qualifier: null, global: false, segments: [method], span: method.span });
  return { kind: 'call', callee, args: [receiver, ...args], type: result, span };
}
