/** The functions of `core::intrinsics`, which says what each does. */
import { isCopy, printType } from '../queries';
import { defOf, type Type } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { ADDRESS_MASK } from '../vm/memory';
import { bitCount, integerArithmetic, type Integer } from '../vm/numbers';
import { byteLayout } from './byte-layout';
import { checkTransmute } from './bytes';
import type { Argument } from './calls';
import { convert, discriminant } from './casts';
import type { Context } from './context';
import { dropPlace } from './drops';
import { isEnum, needsDrop, numericOf } from './layout';
import { messages } from './messages';
import { shiftBy, wrapping } from './operators';
import {
  constant,
  copyTo,
  dereference,
  NOTHING,
  read,
  slotOf,
  slotPlace,
  write,
  type Operand,
  type Place,
} from './places';
import { unsupported } from './refuse';

const U32: Integer = { kind: 'int', bits: 32, signed: false };
const OPERATORS = { add: '+', sub: '-', mul: '*' } as const;

function isBuiltIn(type: Type): boolean {
  return !defOf(type) && type.args.every(isBuiltIn);
}

export function lowerIntrinsic(
  cx: Context,
  name: string,
  [type, secondType]: readonly Type[],
  args: Argument[],
  resultType: Type,
  hint: Slot | null,
): Operand {
  const { code, image, linker } = cx;
  const arg = (index: number): Slot => slotOf(cx, args[index].operand);
  const pointee = (): Place => dereference(cx, args[0].operand, type);
  const integer = (): Integer => numericOf(type) as Integer;
  const known = (value: number | boolean): Operand =>
    constant(image.number(numericOf(resultType), Number(value)));
  const computed = (emit: (result: Slot) => void): Operand => {
    const result = hint ?? cx.allocate(resultType);
    emit(result);
    return slotPlace(result);
  };

  switch (name) {
    case 'size_of':
      return known(byteLayout(type).size);
    case 'align_of':
      return known(byteLayout(type).align);
    case 'words_of':
      return known(cx.sizeOf(type));
    case 'needs_drop':
      return known(needsDrop(type));
    case 'is_copy':
      return known(isCopy(type));
    case 'type_id':
      return known(linker.typeId(type));
    case 'type_name':
    case 'short_type_name':
      if (name === 'type_name' && !isBuiltIn(type)) unsupported(messages.typeName({ type: printType(type) }));
      return constant(image.string(printType(type)));
    case 'tick_hz':
      return known(linker.tickHz);
    case 'generic_static':
      return known(linker.constants.genericStatic(type));
    case 'task_pool_index':
      return known(linker.pools.indexOf(type));
    case 'task_pool_futures':
      return known(linker.pools.futuresOf(type));

    case 'transmute':
      if (type.kind === 'int' && secondType.kind === 'int' && type.bits === secondType.bits) {
        return convert(cx, args[0].operand, type, secondType, hint);
      }
      checkTransmute(type, secondType);
      return args[0].operand;
    case 'forget':
      break;
    case 'uninit':
      return computed(() => {});
    case 'zeroed': {
      const size = cx.sizeOf(type);
      return computed((result) => cx.compute((words, a) => void words.fill(0, a, a + size), result, 0));
    }
    case 'read':
      return computed((result) => copyTo(cx, result, pointee(), cx.sizeOf(type)));
    case 'write':
      write(cx, pointee(), args[1].operand, cx.sizeOf(type));
      break;
    case 'copy':
      code.emit(Op.Copy, arg(1), arg(0), arg(2), cx.sizeOf(type));
      break;
    case 'drop_in_place':
      dropPlace(cx, pointee(), type);
      break;
    case 'offset':
      return computed((result) => code.emit(Op.Offset, result, arg(0), arg(1), cx.sizeOf(type)));
    case 'offset_from': {
      const size = cx.sizeOf(type);
      return computed((result) =>
        cx.compute(
          (words, a, b, c) =>
            void (words[a] = ((words[b] & ADDRESS_MASK) - (words[c] & ADDRESS_MASK)) / size),
          result,
          arg(0),
          arg(1),
        ),
      );
    }
    case 'slice_from_raw_parts':
      return computed((result) =>
        args.forEach(({ operand }, index) => copyTo(cx, result + index, operand, 1)),
      );
    case 'slice_len':
      return slotPlace(arg(0) + 1, 'stable');
    case 'discriminant_value':
      if (!isEnum(type)) return known(0);
      return discriminant(
        cx,
        type,
        slotOf(cx, read(cx, pointee(), 1)),
        numericOf(resultType) as Integer,
        hint,
      );

    case 'wrapping_add':
    case 'wrapping_sub':
    case 'wrapping_mul':
      return computed((result) =>
        wrapping(cx, OPERATORS[name.slice(-3) as 'add'], integer(), result, arg(0), arg(1)),
      );
    case 'add_with_overflow':
    case 'sub_with_overflow':
    case 'mul_with_overflow':
      return computed((result) =>
        cx.compute(
          integerArithmetic(OPERATORS[name.slice(0, 3) as 'add'], integer(), 'flag'),
          result,
          arg(0),
          arg(1),
        ),
      );
    case 'wrapping_shl':
    case 'wrapping_shr':
      return computed((result) => {
        const amount = code.allocate(1);
        code.emit(Op.And, amount, arg(1), image.word(integer().bits - 1));
        shiftBy(cx, name === 'wrapping_shl' ? '<<' : '>>', integer(), U32, result, arg(0), amount);
      });
    case 'count_ones':
    case 'leading_zeros':
    case 'trailing_zeros':
      return computed((result) => cx.compute(bitCount(name, integer()), result, arg(0)));

    case 'unreachable':
      code.emit(Op.Unreachable);
      break;
    case 'shared_access':
      code.emit(Op.Step);
      break;
    case 'spend_cycles':
      code.emit(Op.Spend).cost = image.valueAt(arg(0)) ?? 0;
      break;
    case 'text_begin':
      code.emit(Op.TextBegin);
      break;
    case 'text_write':
      code.emit(Op.TextWrite, 0, arg(0));
      break;
    case 'text_log':
      code.emit(Op.TextLog, 0, arg(0));
      break;
    case 'text_panic':
      code.emit(Op.TextPanic);
      break;
    case 'panic_str':
      cx.panic(arg(0));
      break;
    default:
      unsupported(messages.noDefinition({ name }));
  }
  return NOTHING;
}
