/** What the `unsafe` functions of `core` and `alloc` ask of their callers. It is checked where the user calls them. */

import { layoutOf, sizeOf } from '../layout/layouts';
import { unsizedTail } from '../layout/properties';
import { displayName, type FnDef } from '../resolve/definitions';
import { intRange, type Type } from '../types/type';
import type { Message } from '../../base/message';
import { Op, type Trap } from '../vm/instructions';
import { hasTag, readUnsigned, tagOf } from '../vm/memory';
import { messages } from '../vm/messages';
import { readFloat } from '../vm/numbers';
import type { Argument } from './abi';
import { partOf, scalarOf, stabilize, wordOf } from './access';
import { checkAligned, checkValue, checkWritable, emitCheck, stopUnlessZero } from './checks';
import type { Code } from './code';
import type { Value } from './values';

interface UnsafeCall {
  code: Code;
  name: string;
  args: Argument[];
  result: Type;
}

const fault = (message: Message): Trap => ({ kind: 'fault', message });

/** What a raw pointer or a `NonNull` points at. */
function targetOf({ type }: Argument): Type | null {
  return type.kind === 'pointer' || (type.kind === 'adt' && type.def.name === 'NonNull')
    ? type.args[0]
    : null;
}

/** The test is given the arguments as numbers. */
function requireOfIntegers(
  { code, args }: UnsafeCall,
  message: Message,
  test: (numbers: bigint[]) => boolean,
): void {
  const types = args.map(({ type }) => type);
  emitCheck(code, args, (memory, addresses) => {
    const numbers = types.map((type, index) => {
      const bits = readUnsigned(memory, addresses[index], sizeOf(type));
      return type.kind === 'int' && type.signed ? BigInt.asIntN(type.bits, bits) : bits;
    });
    return test(numbers) ? null : fault(message);
  });
}

function pointersAreAligned({ code, args }: UnsafeCall): void {
  const target = targetOf(args[0]);
  if (!target) return;
  // The value that is written may be a pointer too.
  for (const arg of args) if (targetOf(arg) === target) checkAligned(code, arg.value, target);
}

function targetIsWritable({ code, args: [pointer] }: UnsafeCall): void {
  const target = targetOf(pointer);
  if (target) checkWritable(code, pointer.value, target);
}

function rangesAreApart(call: UnsafeCall): void {
  const size = BigInt(sizeOf(targetOf(call.args[0]) as Type));
  requireOfIntegers(
    call,
    messages.overlappingCopy({ name: call.name }),
    ([a, b, count]) => (a < b ? b - a : a - b) >= count * size,
  );
}

function pointersAreAlike(call: UnsafeCall): void {
  requireOfIntegers(call, messages.unrelatedPointers({ name: call.name }), (pointers) => {
    const [a, b] = pointers.map((pointer) => Number(BigInt.asIntN(32, pointer)));
    return a === b || !hasTag(a) || !hasTag(b) || tagOf(a) === tagOf(b);
  });
}

function indexIsInBounds({ code, name, args: [slice, index] }: UnsafeCall): void {
  if (index?.type.kind !== 'int' || unsizedTail(slice.type.args[0])?.kind !== 'slice') return;
  const [at, length] = [index.value, partOf(code, slice.value, 4, 4)].map((value) =>
    wordOf(code, scalarOf(code, value)),
  );
  stopUnlessZero(
    code,
    code.result(Op.IsLessUnsigned, at, length, 1),
    fault(messages.uncheckedIndex({ name })),
  );
}

function resultFits(call: UnsafeCall): void {
  const { name, result } = call;
  if (result.kind !== 'int') return;
  const { min, max } = intRange(result);
  requireOfIntegers(call, messages.uncheckedOverflow({ name }), ([a, b = 0n]) => {
    if (name.endsWith('shl') || name.endsWith('shr')) return b < result.bits;
    const exact = { add: a + b, sub: a - b, mul: a * b, neg: -a }[name.slice(-3)] ?? 0n;
    return exact >= min && exact <= max;
  });
}

function floatFits({ code, name, args, result }: UnsafeCall): void {
  if (result.kind !== 'int') return;
  const { min, max } = intRange(result);
  const bits = 8 * layoutOf(args[0].type).size;
  emitCheck(code, args, ({ words }, [address]) => {
    const whole = Math.trunc(readFloat(words, address >> 2, bits));
    return whole >= min && whole <= max ? null : fault(messages.uncheckedOverflow({ name }));
  });
}

const PRECONDITIONS: [names: RegExp, require: (call: UnsafeCall) => void][] = [
  [/^((read|write)(_volatile)?|write_bytes|replace|swap.*|copy.*|drop_in_place)$/, pointersAreAligned],
  [/^(write(_volatile|_unaligned)?|replace|swap)$/, targetIsWritable],
  [/^(copy|swap).*_nonoverlapping$/, rangesAreApart],
  [/^(byte_)?offset_from(_unsigned)?$/, pointersAreAlike],
  [/^get_unchecked(_mut)?$/, indexIsInBounds],
  [/^unchecked_(add|sub|mul|neg|shl|shr)$/, resultFits],
  [/^to_int_unchecked$/, floatFits],
];

/** Makes the call, between the checks of its arguments and of its result. */
export function checkedCall(
  code: Code,
  def: FnDef,
  { args, result }: Pick<UnsafeCall, 'args' | 'result'>,
  call: () => Value,
): Value {
  // These only change a pointer's type, and hand-written futures call them at every poll.
  if (displayName(def).startsWith('Pin::')) return call();
  const { name } = def;
  for (const [names, require] of PRECONDITIONS)
    if (names.test(name)) code.asBookkeeping(() => require({ code, name, args, result }));
  const value = stabilize(code, call());
  const isElement = name.startsWith('get_unchecked') && args[1]?.type.kind === 'int';
  if (code.current && !isElement) checkValue(code, { value, type: result });
  return value;
}
