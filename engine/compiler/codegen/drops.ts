/** Drop glue: a value's own `Drop::drop`, then the drops of its fields in the order written. */

import { layoutOf } from '../layout/layouts';
import { fieldsOf, isEnum, needsDrop, unsizedTail } from '../layout/properties';
import { isIndirect, type StatementOf } from '../mir/body';
import { isBox, isUnion } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import { dropImpl } from '../types/instances';
import { pointerType, UNIT } from '../types/type';
import { Op } from '../vm/instructions';
import { VTABLE } from '../vm/program';
import { callFunction, type Argument } from './abi';
import { read, spill, stabilize, wordOf } from './access';
import type { Code } from './code';
import type { Frame } from './frame';
import { callBody } from './inlining';
import {
  applyStep,
  elementAt,
  fieldOf,
  lengthIn,
  localPlace,
  pointee,
  pointerToPlace,
  valueIn,
  vtableEntry,
  type TypedPlace,
} from './places';
import { inWord, scalarValue, type Scalar } from './values';
import { hasVariant, requireThat } from './variants';

const dropImplOf = memoize(dropImpl);

export function pointerArgument(target: TypedPlace): Argument {
  return { value: pointerToPlace(target), type: pointerType(target.type, true) };
}

export function runDrop(frame: Frame, { place, flag, shallow }: StatementOf<'dropIf'>): void {
  const { code } = frame;
  if (!needsDrop(frame.concrete(place.type))) return;
  const done = code.label();
  if (flag !== null) requireThat(code, read(code, frame.placeOf(flag), 1), done);
  if (!isIndirect(place)) frame.setTag(place.local, true);
  let target = localPlace(frame, place.local);
  for (const step of place.projection) {
    if (step.kind === 'field' && isEnum(target.type))
      requireThat(code, hasVariant(code, target.type, valueIn(code, target), step.variant), done);
    target = applyStep(frame, target, step);
  }
  // A drop may write to the value, which must then be in memory.
  if (target.place.kind === 'slot' && target.place.slot.held) target = movedAside(code, target);
  if (shallow) callOwnDrop(frame, target);
  else dropValue(frame, target);
  code.place(done);
}

/** A copy of the value, in room of its own. */
function movedAside(code: Code, target: TypedPlace): TypedPlace {
  const { size, align } = layoutOf(target.type);
  const place = spill(code, valueIn(code, target), size, align);
  if (place.kind === 'slot') place.slot.isStable = false;
  return { place, type: target.type, metadata: null };
}

export function dropValue(frame: Frame, target: TypedPlace): void {
  const { code } = frame;
  const { type, place, metadata } = target;
  if (!needsDrop(type) || !code.current) return;
  if (target.isPacked && !metadata) {
    dropValue(frame, movedAside(code, target));
  } else if (type.kind === 'dyn') {
    const callee = wordOf(code, vtableEntry(code, metadata as Scalar, VTABLE.drop));
    callFunction(code, callee, [pointerArgument({ place, type: UNIT, metadata: null })], UNIT);
  } else if (
    type.kind === 'slice' ||
    (dropImplOf(type) && !isBox(type) && !fieldsOf(type).flat().some(needsDrop))
  ) {
    dropContents(frame, target);
  } else {
    callFunction(code, code.image.word(code.linker.dropGlue(type)), [pointerArgument(target)], UNIT);
  }
}

function callOwnDrop(frame: Frame, target: TypedPlace): void {
  const impl = dropImplOf(target.type);
  if (impl) callBody(frame, impl.def, impl.args, [pointerArgument(target)], UNIT);
}

/** What the drop glue of a type does. */
export function dropContents(frame: Frame, unstable: TypedPlace): void {
  const { code } = frame;
  const { type } = unstable;
  const target =
    unsizedTail(type) || unstable.place.kind === 'pointee'
      ? pointee(code, stabilize(code, pointerToPlace(unstable)), type)
      : unstable;
  if (type.kind === 'array' || type.kind === 'slice') return dropElements(frame, target);
  // A box's own `drop` only frees it.
  if (isBox(type)) dropValue(frame, pointee(code, valueIn(code, target), type.args[0]));
  callOwnDrop(frame, target);
  if (isUnion(type)) return;
  const done = code.label();
  fieldsOf(type).forEach((fields, variant) => {
    if (!fields.some(needsDrop)) return;
    const other = code.label();
    if (isEnum(type)) requireThat(code, hasVariant(code, type, valueIn(code, target), variant), other);
    fields.forEach(
      (field, index) => needsDrop(field) && dropValue(frame, fieldOf(code, target, variant, index)),
    );
    code.jump(done);
    code.place(other);
  });
  code.place(done);
}

function dropElements(frame: Frame, target: TypedPlace): void {
  const { code } = frame;
  const length = wordOf(code, lengthIn(target));
  const index = code.result(Op.Move, code.image.word(0));
  const [again, done] = [code.label(), code.label()];
  code.place(again);
  requireThat(code, scalarValue(inWord(code.result(Op.IsLessUnsigned, index, length)), 1), done);
  dropValue(frame, elementAt(code, target, inWord(index, false, false)));
  code.emit(Op.WrappingAdd, index, index, code.image.word(1));
  code.emit(Op.Step);
  code.jump(again);
  code.place(done);
}
