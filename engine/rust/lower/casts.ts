import { COSTS } from '../../cpu/costs';
import { discriminantOf, fieldTypes, substitute } from '../queries';
import type { ExprOf } from '../typed';
import { tupleType, type Type, type TypeOf } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { floatConversion, wordsOf, writeInteger, type Integer, type Numeric } from '../vm/numbers';
import type { Context } from './context';
import { lowerValue } from './expressions';
import { isEnum, isPointer, lengthOf, numericOf } from './layout';
import { truncate } from './operators';
import { constant, copyTo, slotOf, slotPlace, type Operand } from './places';

export function lowerCast(cx: Context, expr: ExprOf<'cast'>, hint: Slot | null): Operand {
  const from = cx.typeOf(expr.operand);
  const to = cx.typeOf(expr);
  const value = from.kind === 'fnItem' ? functionPointer(cx, from) : lowerValue(cx, expr.operand, null);
  if (isPointer(from) && isPointer(to)) {
    const isUsers = cx.isUser || (cx.caller?.isUser && cx.code.site.call?.endsWith('cast'));
    if (isUsers) cx.linker.addresses.castPointer(from, to);
    return value;
  }
  if (isPointer(from) && cx.isUser) cx.linker.addresses.castToNumber(from);
  if (isEnum(from)) return discriminant(cx, from, slotOf(cx, value), numericOf(to) as Integer, hint);
  return convert(cx, value, numericOf(from), numericOf(to), hint);
}

export function convert(cx: Context, value: Operand, from: Numeric, to: Numeric, hint: Slot | null): Operand {
  const { code, image } = cx;
  const size = wordsOf(to);
  if (from.kind === 'int' && to.kind === 'int' && size <= wordsOf(from)) {
    const fits = from.signed === to.signed ? from.bits <= to.bits : !from.signed && from.bits < to.bits;
    if (to.bits >= 32 || fits) return value;
  }
  const source = slotOf(cx, value);
  const known = from.kind === 'int' && to.kind === 'int' ? image.integerAt(source, from) : null;
  if (known !== null) return constant(image.number(to, known));
  const result = hint ?? code.allocate(size);
  if (from.kind === 'float' || to.kind === 'float')
    cx.compute(floatConversion(from, to), result, source, 0, COSTS.float);
  else if (to.bits < 32) truncate(cx, to, result, source);
  else {
    const kept = wordsOf(from);
    code.move(result, source, kept);
    for (let word = kept; word < size; word++) {
      if (from.signed) code.emit(Op.ShiftRightSigned, result + word, source + kept - 1, image.word(31), 32);
      else code.move(result + word, image.word(0), 1);
    }
  }
  return slotPlace(result);
}

export function discriminantsOf(type: Type): bigint[] {
  return (type as TypeOf<'adt'>).def.variants.map(discriminantOf);
}

/** An enum's tag is its variant's index, which need not be the number that Rust gives the variant. */
export function discriminant(cx: Context, type: Type, tag: Slot, to: Integer, hint: Slot | null): Operand {
  const values = discriminantsOf(type);
  if (values.every((value, index) => value === BigInt(index))) {
    return convert(
      cx,
      slotPlace(tag, 'changing'),
      { kind: 'int', bits: values.length > 128 ? 32 : 7, signed: false },
      to,
      hint,
    );
  }
  const result = hint ?? cx.code.allocate(wordsOf(to));
  cx.compute((words, a, b) => writeInteger(words, a, to, values[words[b]] ?? 0n), result, tag);
  return slotPlace(result);
}

export function lowerUnsize(cx: Context, expr: ExprOf<'unsize'>, hint: Slot | null): Operand {
  let from = cx.typeOf(expr.operand);
  let to = cx.typeOf(expr);
  const value = lowerValue(cx, expr.operand, null);
  if (cx.sizeOf(from) === cx.sizeOf(to) && from.args[0] === to.args[0]) return value;
  // A `Pin` or a `Box` stands for its pointer, and a struct for its last field.
  while (!isPointer(from)) [from, to] = [fieldTypes(from)[0], fieldTypes(to)[0]];
  [from, to] = [from.args[0], to.args[0]];
  while (to.kind === 'adt') [from, to] = [fieldTypes(from).at(-1) as Type, fieldTypes(to).at(-1) as Type];

  const metadata = to.kind === 'dyn' ? cx.linker.vtables.erase(from, to) : lengthOf(from);
  const result = hint ?? cx.code.allocate(2);
  copyTo(cx, result, value, 1);
  cx.code.move(result + 1, cx.image.word(metadata), 1);
  return slotPlace(result);
}

export function lowerReify(cx: Context, { operand }: ExprOf<'reify'>): Operand {
  const type = cx.typeOf(operand);
  const value = lowerValue(cx, operand, null);
  return type.kind === 'fnPointer' ? value : functionPointer(cx, type);
}

function functionPointer(cx: Context, type: Type): Operand {
  const { linker, image } = cx;
  if (type.kind === 'closure') {
    const params = type.def.params.map((param) => substitute(param, type.args));
    const shim = { kind: 'callShim', callee: type, byValue: true } as const;
    return constant(
      image.word(linker.functionOf(shim, [type, tupleType(params)], substitute(type.def.result, type.args))),
    );
  }
  const { def, args } = type as TypeOf<'fnItem'>;
  return constant(image.word(linker.functionFor(def, args)));
}
