import type * as ast from '../syntax/ast';
import type { Expr } from '../typed/tree';
import { callSignature, tailOf } from '../types/builtin';
import { discriminantOf, discriminantType } from '../types/discriminants';
import { printType } from '../types/print';
import { isFloat, isInteger, isUnknown, isUnsized, shallow } from '../types/table';
import { fnPointerType, U8, USIZE, type Type } from '../types/type';
import { annotate } from './annotations';
import { autoref } from './autoderef';
import { blockExpr, derefExpr } from './build';
import { tryCoerce } from './coerce';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { futureAdvice } from './forgotten';
import { messages } from './messages';
import { isPlace } from '../typed/walk';
import type { RustcCode } from '../../base/message';
import { isAutoTrait, traitFamily } from '../types/traits';

function isLiteral(syntax: ast.Expression): boolean {
  if (syntax.kind === 'parenthesized') return isLiteral(syntax.inner);
  if (syntax.kind === 'block') return syntax.block.tail !== null && isLiteral(syntax.block.tail);
  return syntax.kind === 'unary' ? isLiteral(syntax.operand) : syntax.kind === 'literal';
}

export function checkCast(context: Context, syntax: Syntax<'cast'>): Expr {
  return annotate(convert(context, syntax), { syntax: syntax.type, scope: context.scope });
}

function convert(context: Context, syntax: Syntax<'cast'>): Expr {
  const { span } = syntax;
  const type = context.lower(syntax.type);
  const target = shallow(type);
  const literalType = target.kind === 'char' ? U8 : target.kind === 'pointer' ? USIZE : target;
  const hint = isLiteral(syntax.operand)
    ? literalType
    : target.kind === 'fnPointer' || target.kind === 'ref'
      ? target
      : null;
  let operand = context.check(syntax.operand, hint);
  const source = context.settle(operand.type);
  const isNumeric = isInteger(target) || isFloat(target) || target.kind === 'char';
  // In `pointer as *const _`, later uses decide what is pointed at.
  const mayChangeTarget =
    source.kind === 'pointer' || (source.kind === 'ref' && shallow(source.args[0]).kind === 'array');
  const isOpen = isUnknown(mayChangeTarget && target.kind === 'pointer' ? target.args[0] : target);
  // Nor does a second cast decide it.
  const isFromOpen = operand.kind === 'cast' && source.kind === 'pointer' && isUnknown(source.args[0]);
  if (source.kind === 'never' || (!isNumeric && !isOpen && !isFromOpen)) {
    const coerced = tryCoerce(context, operand, target);
    if (coerced) return isPlace(coerced) ? blockExpr([], coerced, span) : coerced;
  }
  const signature = source.kind === 'fnItem' && callSignature(source);
  if (signature)
    operand =
      tryCoerce(
        context,
        operand,
        context.normalize(fnPointerType(signature.params, signature.result), span),
      ) ?? operand;
  if (source.kind === 'ref') operand = autoref(context, derefExpr(operand), source.mutable);
  const cast: Expr = { kind: 'cast', operand, type, span };
  context.deferred.push(() => {
    const from = shallow(cast.operand.type);
    const to = shallow(type);

    const coerced = isCastable(context, from, to) ? cast.operand : tryCoerce(context, cast.operand, to);
    if (coerced) cast.operand = context.owner.kind === 'fn' ? coerced : asDiscriminant(coerced, to);
    else
      context.error(
        span,
        messages.invalidCast({ from: printType(from), to: printType(to) }, codeOf(from, to)),
        futureAdvice(context, from, cast.operand.span),
      );
  });
  return cast;
}

function codeOf(from: Type, to: Type): RustcCode {
  const isNumber = (type: Type): boolean => isInteger(type) || isFloat(type);
  const isPrimitive = (type: Type): boolean =>
    isNumber(type) || ['bool', 'char', 'pointer', 'fnPointer'].includes(type.kind);
  const isPlainEnum =
    from.kind === 'adt' &&
    from.def.kind === 'enum' &&
    from.def.variants.every(({ fields }) => fields.length === 0);
  if (isUnsized(to)) return 'E0620';
  if (
    !isPrimitive(to) ||
    to.kind === 'fnPointer' ||
    !(isPrimitive(from) || isPlainEnum || from.kind === 'ref')
  )
    return 'E0605';
  if (from.kind === 'ref') return 'E0606';
  if (to.kind === 'bool') return from.kind === 'pointer' ? 'E0606' : 'E0054';
  if (to.kind === 'char') return 'E0604';
  const [source, target] = [from, to].map(({ args }) => args.length > 0 && shallow(args[0]));
  if (
    source &&
    target &&
    source.kind === 'dyn' &&
    target.kind === 'dyn' &&
    source.def === target.def &&
    source.args.length === 0
  )
    return 'E0804';
  return from.kind === 'pointer' && to.kind === 'pointer' && !isUnsized(shallow(from.args[0]))
    ? 'E0607'
    : 'E0606';
}

/** Both must carry a length, or both the same table of methods. */
function haveSameMetadata({ solver }: Context, from: Type, to: Type): boolean {
  if (from.kind !== 'dyn' || to.kind !== 'dyn')
    return isUnsized(from) && from.kind !== 'dyn' && to.kind !== 'dyn';
  if (isAutoTrait(to.def)) return true;
  const had = [...from.autoTraits, ...traitFamily(from.def)];
  return (
    from.def === to.def &&
    to.autoTraits.every((trait) => had.includes(trait)) &&
    solver.unifyAll(from.args, to.args)
  );
}

/** A discriminant may be worked out from another of its enum, before that enum has a layout. */
function asDiscriminant(operand: Expr, to: Type): Expr {
  if (operand.kind !== 'construct' || !isInteger(to)) return operand;
  const { variant, span } = operand;
  return { kind: 'integer', value: discriminantOf(variant), type: discriminantType(variant.adt), span };
}

function isCastable(context: Context, from: Type, to: Type): boolean {
  const { solver } = context;
  if (from.kind === 'error' || to.kind === 'error') return true;
  if (isInteger(to)) {
    if (from.kind === 'pointer') return !isUnsized(tailOf(from.args[0]));
    const isPlainEnum =
      from.kind === 'adt' &&
      from.def.kind === 'enum' &&
      from.def.variants.every(
        ({ fields, shape, discriminant }) => fields.length === 0 && (shape === 'unit' || !discriminant),
      );
    return (
      isPlainEnum || isInteger(from) || isFloat(from) || ['bool', 'char', 'fnPointer'].includes(from.kind)
    );
  }
  if (isFloat(to)) return isInteger(from) || isFloat(from);
  if (to.kind === 'char') return solver.unify(from, U8);
  if (to.kind !== 'pointer') return false;
  if (from.kind === 'ref') {
    const target = shallow(from.args[0]);
    return (
      target.kind === 'array' &&
      !isUnknown(to.args[0]) &&
      (from.mutable || !to.mutable) &&
      solver.unify(target.args[0], to.args[0])
    );
  }
  if (from.kind === 'pointer' && isUnknown(to.args[0])) solver.unify(from.args[0], to.args[0]);
  if (isUnsized(tailOf(to.args[0])))
    return from.kind === 'pointer' && haveSameMetadata(context, tailOf(from.args[0]), tailOf(to.args[0]));
  return from.kind === 'pointer' || from.kind === 'fnPointer' || isInteger(from);
}
