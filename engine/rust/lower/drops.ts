/** Drop glue: a value's own `Drop::drop`, then the drops of its fields in the order written. */
import { fieldTypes } from '../queries';
import { pointerType, UNIT, type Type } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { Label } from './builder';
import { dropImplOf } from './cached';
import { callFunction, callInstance } from './calls';
import type { Context } from './context';
import { isEnum, needsDrop, variantCount, type Field } from './layout';
import {
  borrow,
  elementAt,
  lengthSlot,
  project,
  read,
  slotOf,
  slotPlace,
  type Place,
  type PointeePlace,
} from './places';
import { partsWithin, type Variable } from './scopes';
import { virtualFunction } from './vtables';

export function dropPlace(cx: Context, place: Place, type: Type): void {
  if (!needsDrop(type)) return;
  const { linker, image } = cx;
  if (type.kind === 'dyn') {
    const callee = virtualFunction(cx, type, null, (place as PointeePlace).metadata as Slot);
    callFunction(
      cx,
      callee,
      [{ operand: borrow(cx, place, UNIT), type: pointerType(UNIT, true) }],
      UNIT,
      null,
    );
  } else if (
    type.kind === 'slice' ||
    (dropImplOf(type) && !isEnum(type) && !fieldTypes(type).some(needsDrop))
  ) {
    dropContents(cx, place, type);
  } else {
    const pointer = { operand: borrow(cx, place, type), type: pointerType(type, true) };
    callFunction(cx, image.word(linker.dropGlue(type)), [pointer], UNIT, null);
  }
}

/** What the drop glue of a type does. */
export function dropContents(cx: Context, place: Place, type: Type): void {
  if (type.kind === 'array' || type.kind === 'slice') return dropElements(cx, place, type);
  const impl = dropImplOf(type);
  if (impl) {
    const pointer = { operand: borrow(cx, place, type), type: pointerType(type, true) };
    callInstance(cx, { kind: 'function', ...impl }, [pointer], UNIT, null);
  }
  forEachDroppedField(cx, place, type, (field) => dropPlace(cx, project(place, field.offset), field.type));
}

function dropElements(cx: Context, place: Place, type: Type): void {
  const { code, image } = cx;
  const [element] = type.args;
  const index = code.allocate(1);
  const done = new Label();
  code.move(index, image.word(0), 1);
  const again = code.here();
  code.jumpIf(Op.JumpIfNotLessUnsigned, index, lengthSlot(cx, place, type), done);
  dropPlace(cx, elementAt(cx, place, index, cx.sizeOf(element)), element);
  code.emit(Op.WrappingAdd, index, index, image.word(1));
  code.emit(Op.Step);
  code.jump(again);
  code.place(done);
}

/** Emits code for each field that needs a drop, which runs if the value has that field's variant. */
function forEachDroppedField(cx: Context, place: Place, type: Type, emit: (field: Field) => void): void {
  const { code } = cx;
  const done = new Label();
  for (let variant = 0; variant < variantCount(type); variant++) {
    const fields = cx.layouts.fieldsOf(type, variant).filter((field) => needsDrop(field.type));
    if (fields.length === 0) continue;
    const other = new Label();
    if (isEnum(type))
      code.jumpIf(Op.JumpIfNotEqual, slotOf(cx, read(cx, place, 1)), cx.image.word(variant), other);
    fields.forEach(emit);
    code.jump(done);
    code.place(other);
  }
  code.place(done);
}

/** Drops the value at `offset` in a variable, but for the parts that its flag says have been moved out. */
export function dropAround(cx: Context, variable: Variable, offset: number, type: Type): void {
  const { code, image } = cx;
  const place = slotPlace(variable.slot + offset, 'changing');
  const parts = partsWithin(cx, variable.parts, offset, type);
  const whole = parts.find((part) => part.type === type);
  const moved = new Label();
  if (whole) {
    const bit = code.allocate(1);
    code.emit(Op.And, bit, variable.flag as Slot, image.word(whole.bit)).cost = 0;
    code.jumpIf(Op.JumpIfNotEqual, bit, image.word(0), moved);
  }
  const dropField = (field: Field): void => dropAround(cx, variable, offset + field.offset, field.type);
  if (parts.every((part) => part === whole) || dropImplOf(type)) dropPlace(cx, place, type);
  else if (type.kind !== 'array') forEachDroppedField(cx, place, type, dropField);
  else {
    // rustc drops the runs of elements between the moved ones from the last to the first.
    const runs: Field[][] = [[]];
    for (const element of cx.layouts.fieldsOf(type)) {
      if (partsWithin(cx, parts, offset + element.offset, element.type).length > 0) runs.push([element], []);
      else runs[runs.length - 1].push(element);
    }
    runs.reverse().flat().forEach(dropField);
  }
  code.place(moved);
}
