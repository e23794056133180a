import { findNative, watchedBy } from '../../crates/natives';
import type { FnDef } from '../resolve/definitions';
import type { ExprOf, Instance } from '../typed';
import { pointerType, UNIT, type Type, type TypeOf } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { lowerInTurn } from './aggregates';
import { closureCallable, functionCallable, inline, shouldInline, type Callable } from './bodies';
import { instanceOf } from './cached';
import type { Context } from './context';
import { lowerOperand } from './expressions';
import { lowerIntrinsic } from './intrinsics';
import { messages } from './messages';
import {
  borrow,
  copyTo,
  dereference,
  NOTHING,
  project,
  read,
  slotOf,
  slotPlace,
  type Operand,
} from './places';
import { unsupported } from './refuse';
import { adopt, inScope } from './temporaries';
import { virtualFunction } from './vtables';

/** The callee owns it. Its operand is not `changing`. */
export interface Argument {
  operand: Operand;
  type: Type;
}

export function lowerCall(cx: Context, expr: ExprOf<'call'>, hint: Slot | null): Operand {
  const calleeType = cx.typeOf(expr.callee);
  const callee = lowerOperand(cx, expr.callee);
  cx.locate(expr.callee.span);
  const instance = calleeType.kind === 'fnItem' ? instanceOf(calleeType) : null;
  // A closure's arguments are not put into the tuple that they are written as, only to be taken out again.
  const [receiver, tuple] = expr.args;
  const isSpread = instance?.kind === 'callShim' && tuple.kind === 'tuple';
  const values = isSpread ? [receiver, ...tuple.elements] : expr.args;
  const operands = lowerInTurn(cx, values, (value) => lowerOperand(cx, value));
  if (!cx.code.reachable) return NOTHING;

  const args = operands.map((operand, index) => ({ operand, type: cx.typeOf(values[index]) }));
  const result = cx.typeOf(expr);
  cx.locate(expr.callee.span);
  if (isSpread) return callValue(cx, instance, args[0], args.slice(1), result, hint);
  return instance
    ? callInstance(cx, instance, args, result, hint)
    : callFunction(cx, slotOf(cx, callee), args, result, hint);
}

export function callInstance(
  cx: Context,
  instance: Instance,
  args: Argument[],
  result: Type,
  hint: Slot | null,
): Operand {
  switch (instance.kind) {
    case 'function': {
      const { def } = instance;
      if (def.builtin === 'intrinsic') return lowerIntrinsic(cx, def.name, instance.args, args, result, hint);
      if (def.builtin === 'native') return callNative(cx, def, args, result, hint);
      return callBody(cx, functionCallable(def, instance.args), args, result, hint);
    }
    case 'callShim': {
      const [callee, tuple] = args;
      const spread = cx.layouts
        .fieldsOf(tuple.type)
        .map(({ type, offset }) => ({ type, operand: project(tuple.operand, offset) }));
      return callValue(cx, instance, callee, spread, result, hint);
    }
    case 'resume':
      return callFunction(
        cx,
        cx.image.word(cx.linker.resumeFunction(instance.coroutine)),
        args,
        result,
        hint,
      );
    case 'copy':
      return read(cx, dereference(cx, args[0].operand, result), cx.sizeOf(result), hint);
    case 'virtual': {
      const [receiver, ...rest] = args;
      const pointer = slotOf(cx, receiver.operand);
      const callee = virtualFunction(cx, instance.args[0], instance, pointer + 1);
      const thin = { operand: slotPlace(pointer, 'stable'), type: pointerType(UNIT, true) };
      return callFunction(cx, callee, [thin, ...rest], result, hint);
    }
  }
}

function callBody(
  cx: Context,
  callable: Callable,
  args: Argument[],
  result: Type,
  hint: Slot | null,
): Operand {
  if (shouldInline(cx, callable)) return inline(cx, callable, args, result, hint);
  const callee = cx.linker.functionWithBody(
    callable,
    args.map((arg) => arg.type),
    result,
  );
  return callFunction(cx, cx.image.word(callee), args, result, hint);
}

/** Calls a closure, function or function pointer through one of the `Fn` traits. */
function callValue(
  cx: Context,
  { callee: type, byValue }: Instance & { kind: 'callShim' },
  callee: Argument,
  args: Argument[],
  result: Type,
  hint: Slot | null,
): Operand {
  if (type.kind === 'fnItem') return callInstance(cx, instanceOf(type), args, result, hint);
  if (type.kind === 'fnPointer') {
    const pointer = byValue ? callee.operand : read(cx, dereference(cx, callee.operand, type), 1);
    return callFunction(cx, slotOf(cx, pointer), args, result, hint);
  }
  const callable = closureCallable(type as TypeOf<'closure'>);
  const { kind } = (type as TypeOf<'closure'>).def;
  if (!byValue || kind === 'fnOnce') return callBody(cx, callable, [callee, ...args], result, hint);
  return inScope(cx, result, hint, () => {
    const operand = borrow(cx, adopt(cx, callee.operand, type, kind === 'fnMut'), type);
    return callBody(cx, callable, [{ operand, type: pointerType(type, true) }, ...args], result, hint);
  });
}

/** The first of the slots in which the arguments follow each other. */
function gather(cx: Context, args: Argument[]): Slot {
  const sized = args.filter(({ type }) => cx.sizeOf(type) > 0);
  if (sized.length === 1) return slotOf(cx, sized[0].operand);
  const start = cx.code.allocate(0);
  for (const { operand, type } of sized) copyTo(cx, cx.allocate(type), operand, cx.sizeOf(type));
  return start;
}

function emitCall(
  cx: Context,
  args: Argument[],
  type: Type,
  hint: Slot | null,
  emit: (result: Slot, first: Slot) => void,
): Operand {
  const { code } = cx;
  const result = hint ?? cx.allocate(type);
  const { top } = code;
  emit(result, gather(cx, args));
  code.top = top;
  if (type.kind === 'never') code.emit(Op.Unreachable);
  return slotPlace(result);
}

export function callFunction(
  cx: Context,
  callee: Slot,
  args: Argument[],
  type: Type,
  hint: Slot | null,
): Operand {
  return emitCall(cx, args, type, hint, (result, first) => cx.code.emit(Op.Call, result, first, callee));
}

function callNative(cx: Context, def: FnDef, args: Argument[], type: Type, hint: Slot | null): Operand {
  const run = findNative(def.crate.name, def.name) ?? unsupported(messages.noDefinition({ name: def.name }));
  const offsets = cx.layouts.inSequence(args.map((arg) => arg.type)).map((field) => field.offset);
  const native = cx.linker.natives.push({ run, watches: watchedBy(def.crate.name, def.name), offsets }) - 1;
  return emitCall(cx, args, type, hint, (result, first) => cx.code.emit(Op.Native, result, first, 0, native));
}
