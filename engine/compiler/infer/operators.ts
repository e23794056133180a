/** Operators: built in on scalars, and calls of trait methods on all else. */
import type { Span } from '../../base/diagnostic';
import type { TraitDef } from '../resolve/definitions';
import { coreTrait, lang, methodOf } from '../resolve/lang';
import type * as ast from '../syntax/ast';
import type { ArithmeticOperator, ComparisonOperator, Expr } from '../typed/tree';
import { calleeOf, forEachExpr } from '../typed/walk';
import { evaluate, mayHold } from '../types/goals';
import { implementing } from '../types/predicates';
import { printType } from '../types/print';
import { isFloat, isInteger, isUnknown, shallow } from '../types/table';
import { BOOL, inferType, UNIT, type Type } from '../types/type';
import { checkAssignable } from './assignments';
import { autoref, makeMutable } from './autoderef';
import { callExpr, derefExpr, errorExpr } from './build';
import { coerce, tryCoerce } from './coerce';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { isLibraryOnly } from './failures';
import { futureAdvice } from './forgotten';
import { messages } from './messages';
import type { RustcCode } from '../../base/message';

const ARITHMETIC_TRAITS: Record<ArithmeticOperator, string> = {
  '+': 'Add',
  '-': 'Sub',
  '*': 'Mul',
  '/': 'Div',
  '%': 'Rem',
  '&': 'BitAnd',
  '|': 'BitOr',
  '^': 'BitXor',
  '<<': 'Shl',
  '>>': 'Shr',
};

const COMPARISON_METHODS: Record<ComparisonOperator, string> = {
  '==': 'eq',
  '!=': 'ne',
  '<': 'lt',
  '<=': 'le',
  '>': 'gt',
  '>=': 'ge',
};

function isComparison(operator: ast.BinaryOperator): operator is ComparisonOperator {
  return operator in COMPARISON_METHODS;
}

function isScalar(type: Type): boolean {
  return isInteger(type) || isFloat(type) || type.kind === 'bool' || type.kind === 'char';
}

function isShift(operator: ArithmeticOperator): boolean {
  return operator === '<<' || operator === '>>';
}

function hasBuiltin(operator: ArithmeticOperator, type: Type): boolean {
  if (isFloat(type)) return '+-*/%'.includes(operator);
  return isInteger(type) || (type.kind === 'bool' && '&|^'.includes(operator));
}

/** Arithmetic takes a shared reference to a number as it takes the number. */
function peeled(expr: Expr): Expr {
  const type = shallow(expr.type);
  return type.kind === 'ref' && !type.mutable && isScalar(shallow(type.args[0])) ? derefExpr(expr) : expr;
}

export function checkUnary(context: Context, syntax: Syntax<'unary'>, expected: Type | null): Expr {
  const { span } = syntax;
  const operator = syntax.operator === '-' ? '-' : '!';
  const written = context.check(syntax.operand, expected);
  context.known(written.type, written.span);
  const operand = peeled(written);
  const type = shallow(operand.type);
  const refuse = (): Expr =>
    context.error(
      span,
      messages.unaryOperator({ operator, type: printType(type) }),
      futureAdvice(context, type, written.span),
    );
  if (type.kind === 'error') return errorExpr(span);
  if (type.kind === 'never') return operand;
  if (operator === '-' && isInteger(type)) {
    context.deferred.push(() => {
      const final = shallow(type);
      if (final.kind === 'int' && !final.signed) refuse();
    });
  }
  if (operator === '-' ? isInteger(type) || isFloat(type) : isInteger(type) || type.kind === 'bool') {
    if (operator === '-' && (operand.kind === 'float' || operand.kind === 'integer')) {
      return Object.assign(operand, { value: -operand.value, span });
    }
    return { kind: 'unary', operator, operand, type, span };
  }
  const name = operator === '-' ? 'Neg' : 'Not';
  const trait = coreTrait(`ops::${name}`);
  if (!mayHold(context.solver, implementing(trait, type))) return refuse();
  return callExpr(context, methodOf(trait, name.toLowerCase()), [type], [operand], span);
}

/** Checks the right operand. If only one impl suits the left one, it tells what the right one must be. */
function checkRight(context: Context, trait: () => TraitDef, left: Expr, syntax: ast.Expression): Expr {
  const leftType = context.settle(left.type);
  const wanted = inferType();
  if (!isScalar(leftType) && leftType.kind !== 'error') {
    context.attempt(() =>
      evaluate(context.solver, [implementing(trait(), leftType, wanted)]) === 'fails' ? null : true,
    );
  }
  const right = context.check(syntax, isUnknown(wanted) ? null : wanted);
  if (context.settle(right.type).kind === 'never')
    return coerce(context, right, isUnknown(wanted) ? leftType : wanted);
  return tryCoerce(context, right, wanted) ?? right;
}

interface Operation {
  operator: string;
  left: Expr;
  right: Expr;
  span: Span;
}

/** rustc looks for the left operand's impls first. If there is just one, the right operand is a mismatch. */
function codeOf({ solver }: Context, { operator, left }: Operation, trait: TraitDef): RustcCode {
  const isComparing = trait === lang.partialEq || trait === lang.partialOrd;
  const type = shallow(left.type);
  if (isComparing && isScalar(type)) return type.kind === 'infer' ? 'E0277' : 'E0308';
  return solver.probe(() => {
    const wanted = inferType();
    if (evaluate(solver, [implementing(trait, type, wanted)]) !== 'fails')
      return isUnknown(wanted) ? 'E0277' : 'E0308';
    return !isComparing && operator.endsWith('=') ? 'E0368' : 'E0369';
  });
}

function refuse(context: Context, operation: Operation, trait: TraitDef): Expr {
  const { operator, left, right, span } = operation;
  const [leftType, rightType] = [shallow(left.type), shallow(right.type)];
  const names = { operator, left: printType(leftType), right: printType(rightType) };
  const message = messages.binaryOperator(names, codeOf(context, operation, trait));
  const forgotten =
    futureAdvice(context, leftType, left.span) ?? futureAdvice(context, rightType, right.span);
  if (forgotten) return context.error(span, message, forgotten);
  const mayBeOurGap =
    /^([=!<>]=|[<>])$/.test(operator) &&
    leftType.kind === 'adt' &&
    names.left === names.right &&
    isLibraryOnly(leftType);
  if (mayBeOurGap)
    return context.unsupported(span, messages.libraryLacksMember({ type: names.left, name: operator }));
  const isNumeric =
    [leftType, rightType].every((type) => isInteger(type) || isFloat(type)) && names.left !== names.right;
  const isWidening =
    !operator.endsWith('=') && 'bits' in leftType && 'bits' in rightType && leftType.bits < rightType.bits;
  const wanted = isWidening ? names.right : names.left;
  const help = isNumeric && leftType.kind !== 'infer' ? messages.convertNumber({ type: wanted }) : undefined;
  return context.error(span, message, { help });
}

function overloaded(
  context: Context,
  operation: Operation,
  trait: TraitDef,
  method: string,
  args: () => Expr[],
): Expr {
  const types = [operation.left.type, operation.right.type];
  if (types.some((type) => shallow(type).kind === 'error')) return errorExpr(operation.span);
  if (!mayHold(context.solver, implementing(trait, ...types))) return refuse(context, operation, trait);
  return callExpr(context, methodOf(trait, method), types, args(), operation.span);
}

/** Whether the operands suit the built-in operator, having made their types agree. */
function agree(context: Context, operator: ArithmeticOperator, left: Expr, right: Expr): boolean {
  const [leftType, rightType] = [shallow(left.type), shallow(right.type)];
  if (!hasBuiltin(operator, leftType) || !hasBuiltin(operator, rightType)) return false;
  return isShift(operator) || context.solver.unify(leftType, rightType);
}

export function checkBinary(context: Context, syntax: Syntax<'binary'>): Expr {
  const { operator, span } = syntax;
  if (operator === '&&' || operator === '||') {
    const chained = [syntax.left, syntax.right].find(({ kind }) => kind === 'let');
    if (chained && context.crate.edition < 2024 && !context.isInGuard)
      context.error(chained.span, messages.letChainTooEarly());
    const left = context.checkAs(syntax.left, BOOL);
    const { diverges } = context;
    const right = context.checkAs(syntax.right, BOOL);
    context.diverges = diverges;
    return { kind: 'logical', operator, left, right, type: BOOL, span };
  }
  const left = context.check(syntax.left);
  if (isComparison(operator)) return checkComparison(context, syntax, operator, left);
  const name = ARITHMETIC_TRAITS[operator];
  const right = checkRight(context, () => coreTrait(`ops::${name}`), left, syntax.right);
  const operands = { left: peeled(left), right: peeled(right) };
  if (agree(context, operator, operands.left, operands.right)) {
    return { kind: 'binary', operator, ...operands, type: operands.left.type, span };
  }
  return overloaded(
    context,
    { operator, left, right, span },
    coreTrait(`ops::${name}`),
    name.toLowerCase(),
    () => [left, right],
  );
}

function checkComparison(
  context: Context,
  syntax: Syntax<'binary'>,
  operator: ComparisonOperator,
  left: Expr,
): Expr {
  const { span } = syntax;
  const trait = operator === '==' || operator === '!=' ? lang.partialEq : lang.partialOrd;
  const right = checkRight(context, () => trait, left, syntax.right);
  const type = shallow(left.type);
  const isBuiltin = isScalar(type) || type.kind === 'pointer';
  const coerced = isBuiltin && tryCoerce(context, right, type);
  if (coerced) return { kind: 'binary', operator, left, right: coerced, type: BOOL, span };
  const borrowed = (): Expr[] => [autoref(context, left, false), autoref(context, right, false)];
  return overloaded(context, { operator, left, right, span }, trait, COMPARISON_METHODS[operator], borrowed);
}

function hasEffects(root: Expr): boolean {
  const placeOperators: unknown[] = [lang.index, lang.deref];
  let found = false;
  forEachExpr(root, (expr) => {
    found ||=
      expr.kind === 'assign' ||
      expr.kind === 'assignOp' ||
      (expr.kind === 'call' && !placeOperators.includes(calleeOf(expr)?.parent));
  });
  return found;
}

export function checkCompoundAssign(context: Context, syntax: Syntax<'compoundAssign'>): Expr {
  const { operator, span } = syntax;
  const name = ARITHMETIC_TRAITS[operator];
  const trait = (): TraitDef => coreTrait(`ops::${name}Assign`);
  const target = checkAssignable(context, syntax.target, 'E0067');
  const right = checkRight(context, trait, target, syntax.value);
  // With a reference on the right it is a call, which works out its left side first.
  const value = hasEffects(target) && hasEffects(right) ? right : peeled(right);
  if (agree(context, operator, target, value)) {
    makeMutable(context, target);
    return { kind: 'assignOp', operator, target, value, type: UNIT, span };
  }
  const operation = { operator: `${operator}=`, left: target, right, span };
  return overloaded(context, operation, trait(), `${name.toLowerCase()}_assign`, () => [
    autoref(context, target, true),
    right,
  ]);
}
