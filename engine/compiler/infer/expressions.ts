/** Checks an expression of any kind, by handing it to the file for that kind. */
import { expandMacro } from '../resolve/macros';
import type * as ast from '../syntax/ast';
import type { Expr } from '../typed/tree';
import { shallow } from '../types/table';
import type { Type } from '../types/type';
import { checkArray, checkRange, checkRepeat, checkStruct, checkTuple } from './aggregates';
import { checkAssign } from './assignments';
import { checkBlockExpression, checkConstBlock } from './blocks';
import { errorExpr } from './build';
import { checkCall, checkMethodCall } from './calls';
import { checkCast } from './casts';
import { checkAsyncBlock, checkClosure } from './closures';
import { coerce } from './coerce';
import type { Context } from './context';
import { checkIf, checkLet, checkMatch, checkReturn } from './branches';
import { checkAwait, checkTry } from './desugar';
import { noteMade } from './forgotten';
import { checkLiteral } from './literals';
import { checkBreak, checkContinue, checkFor, checkLoop, checkWhile } from './loops';
import { messages } from './messages';
import { checkBinary, checkCompoundAssign, checkUnary } from './operators';
import { checkBorrow, checkDeref, checkField, checkIndex } from './places';
import { checkPath } from './values';
import { isPlace } from '../typed/walk';

export type Syntax<Kind extends ast.Expression['kind']> = ast.Expression & { kind: Kind };

/** `expected` is only a hint: the result may have another type. */
export function check(context: Context, syntax: ast.Expression, expected: Type | null = null): Expr {
  const diverged = context.diverges;
  context.diverges = false;
  const expr = checkKind(context, syntax, expected);
  context.diverges ||= diverged || (shallow(expr.type).kind === 'never' && !isPlace(expr));
  return expr;
}

export function checkAs(context: Context, syntax: ast.Expression, type: Type): Expr {
  return coerce(context, check(context, syntax, type), type);
}

function checkKind(context: Context, syntax: ast.Expression, expected: Type | null): Expr {
  switch (syntax.kind) {
    case 'literal':
      return checkLiteral(context, syntax, expected);
    case 'path':
      return checkPath(context, syntax.path);
    case 'parenthesized':
      return Object.assign(check(context, syntax.inner, expected), { span: syntax.span });
    case 'unary':
      return syntax.operator === '*' ? checkDeref(context, syntax) : checkUnary(context, syntax, expected);
    case 'borrow':
      return checkBorrow(context, syntax, expected);
    case 'binary':
      return checkBinary(context, syntax);
    case 'assign':
      return checkAssign(context, syntax);
    case 'compoundAssign':
      return checkCompoundAssign(context, syntax);
    case 'cast':
      return checkCast(context, syntax);
    case 'range':
      return checkRange(context, syntax, expected);
    case 'call':
      return noteMade(context, checkCall(context, syntax, expected));
    case 'methodCall':
      return noteMade(context, checkMethodCall(context, syntax, expected));
    case 'field':
      return checkField(context, syntax);
    case 'index':
      return checkIndex(context, syntax);
    case 'try':
      return checkTry(context, syntax);
    case 'await':
      return checkAwait(context, syntax);
    case 'tuple':
      return checkTuple(context, syntax, expected);
    case 'array':
      return checkArray(context, syntax, expected);
    case 'repeat':
      return checkRepeat(context, syntax, expected);
    case 'struct':
      return checkStruct(context, syntax, expected);
    case 'block':
      return checkBlockExpression(context, syntax, expected);
    case 'async':
      return noteMade(context, checkAsyncBlock(context, syntax, expected));
    case 'const':
      return checkConstBlock(context, syntax, expected);
    case 'if':
      return checkIf(context, syntax, expected);
    case 'let':
      return checkLet(context, syntax);
    case 'match':
      return checkMatch(context, syntax, expected);
    case 'loop':
      return checkLoop(context, syntax, expected);
    case 'while':
      return checkWhile(context, syntax);
    case 'for':
      return checkFor(context, syntax);
    case 'break':
      return checkBreak(context, syntax);
    case 'continue':
      return checkContinue(context, syntax);
    case 'return':
      return checkReturn(context, syntax);
    case 'closure':
      return checkClosure(context, syntax, expected);
    case 'underscore':
      return context.error(syntax.span, messages.underscoreExpression());
    case 'macro':
      return check(context, expandMacro('expression', syntax.call, context.scope), expected);
    case 'error':
      return errorExpr(syntax.span);
  }
}
