/** What a call runs: a body, an intrinsic, a native, or one of the shims that the language provides. */

import { COSTS } from '../../machine/cpu/costs';
import { findNative, watchedBy } from '../../library/natives';
import { layoutOf, sizeOf } from '../layout/layouts';
import { fieldsOf, hasInteriorMutability, needsDrop } from '../layout/properties';
import { unsupported } from '../layout/refuse';
import type { FnDef } from '../resolve/definitions';
import { lang, methodOf } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import type { Instance } from '../typed/tree';
import { resolveInstance } from '../types/instances';
import { pointerType, UNIT, type Type, type TypeOf } from '../types/type';
import { Op } from '../vm/instructions';
import { argumentWords, callFunction, emitCall, type Argument } from './abi';
import { partOf, scalarOf, stabilize, wordOf, write } from './access';
import { OUTGOING } from './code';
import { dropValue, pointerArgument } from './drops';
import type { Frame } from './frame';
import { callBody } from './inlining';
import { runIntrinsic } from './intrinsics';
import { messages } from './messages';
import { fieldOf, pointee, valueIn, vtableEntry, type TypedPlace } from './places';
import { checkedCall } from './preconditions';
import { isUnsafeInCore } from './unsafe-uses';
import { newSlot, startOf, type Value } from './values';
import { assemble } from './variants';

export const instanceOf = memoize(({ def, args }: TypeOf<'fnItem'>) => resolveInstance(def, args));

/** The callee is a function or a function pointer. */
export function call(frame: Frame, callee: Argument, args: Argument[], result: Type): Value {
  const { code } = frame;
  const { type } = callee;
  if (type.kind !== 'fnItem')
    return callFunction(code, wordOf(code, scalarOf(code, callee.value)), args, result);
  const plainly = (): Value => callInstance(frame, instanceOf(type), args, result);
  const isChecked = frame.body.isStepped && isUnsafeInCore(type.def);
  return isChecked ? checkedCall(code, type.def, { args, result }, plainly) : plainly();
}

export function callInstance(frame: Frame, instance: Instance, args: Argument[], result: Type): Value {
  const { code } = frame;
  switch (instance.kind) {
    case 'function': {
      const { def } = instance;
      if (def.builtin === 'intrinsic') return runIntrinsic(frame, def.name, instance.args, args, result);
      if (def.builtin === 'native') return callNative(frame, def, args, result);
      return callBody(frame, def, instance.args, args, result);
    }
    case 'callShim': {
      const [callee, { type, value }] = args;
      const [offsets] = layoutOf(type).offsets;
      const spread = type.args.map((field, index) => ({
        type: field,
        value: partOf(code, value, offsets[index], sizeOf(field)),
      }));
      return callValue(frame, instance, callee, spread, result);
    }
    case 'resume':
      return callFunction(code, code.image.word(code.linker.pollFunction(instance.coroutine)), args, result);
    case 'copy':
      return valueIn(code, pointee(code, args[0].value, result));
    case 'cloneShim':
      return cloneCaptures(frame, pointee(code, stabilize(code, args[0].value), result));
    case 'virtual': {
      // Every receiver is a pointer, or a struct around one.
      const [{ value }, ...rest] = args;
      const vtable = scalarOf(code, partOf(code, value, 4, 4));
      const callee = vtableEntry(code, vtable, code.linker.vtables.indexOfMethod(instance));
      const thin = { value: partOf(code, value, 0, 4), type: pointerType(UNIT, true) };
      return callFunction(code, wordOf(code, callee), [thin, ...rest], result);
    }
  }
}

/** Calls a closure, function or function pointer through one of the `Fn` traits. */
function callValue(
  frame: Frame,
  { callee: type, byValue }: Instance & { kind: 'callShim' },
  callee: Argument,
  args: Argument[],
  result: Type,
): Value {
  const { code } = frame;
  if (type.kind !== 'closure') {
    const value = byValue ? callee.value : valueIn(code, pointee(code, callee.value, type));
    return call(frame, { type, value }, args, result);
  }
  if (!byValue || type.def.kind === 'fnOnce')
    return callBody(frame, type.def, type.args, [callee, ...args], result);

  const { size, align } = layoutOf(type);
  const slot = newSlot(size, align, false);
  // One that cannot change what it holds needs no room either.
  if (type.def.kind === 'fn' && isPlainData(type)) slot.held = stabilize(code, callee.value);
  else write(code, startOf(slot), callee.value);
  const closure = { place: startOf(slot), type, metadata: null };
  const value = stabilize(
    code,
    callBody(frame, type.def, type.args, [pointerArgument(closure), ...args], result),
  );
  dropValue(frame, closure);
  return value;
}

function cloneCaptures(frame: Frame, closure: TypedPlace): Value {
  const { code } = frame;
  const clones = fieldsOf(closure.type)[0].map((type, index) => {
    const clone = resolveInstance(methodOf(lang.clone, 'clone'), [type]);
    return stabilize(
      code,
      callInstance(frame, clone, [pointerArgument(fieldOf(code, closure, 0, index))], type),
    );
  });
  return assemble(layoutOf(closure.type), 0, clones);
}

function isPlainData(type: Type): boolean {
  return !needsDrop(type) && !hasInteriorMutability(type);
}

function callNative({ code }: Frame, def: FnDef, args: Argument[], result: Type): Value {
  const run = findNative(def.crate.name, def.name) ?? unsupported(messages.noDefinition({ name: def.name }));
  const starts = argumentWords(args.map(({ type }) => type));
  const binding = {
    run,
    watches: watchedBy(def.crate.name, def.name),
    args: args.map(({ type }, index) => ({ word: starts[index], size: sizeOf(type) })),
  };
  code.spend(COSTS.native);
  return emitCall(code, args, result, (word) =>
    code.emit(
      Op.Native,
      word,
      OUTGOING,
      Math.ceil(sizeOf(result) / 4),
      code.linker.natives.push(binding) - 1,
    ),
  );
}
