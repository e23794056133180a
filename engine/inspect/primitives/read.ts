/** Reads a primitive by what its fields declare. */
import type { TypeOf } from '../../compiler/types/type';
import { NONE } from '../../machine/cpu/frame';
import type { Primitive } from '../../machine/primitive';
import { declarationOfField, fieldDeclared, type FieldDeclaration } from '../declarations';
import { isLibraryType, libraryPath } from '../live';
import type { Value, ValueReader } from '../values';
import { MOST_ITEMS, printValue } from '../print';

export interface Reading {
  parts: Omit<Primitive, 'name' | 'type' | 'owner'>;
  /** The fields that `parts` tells all about. A primitive in one of them is not shown again by itself. */
  told: Value[];
  /** Whether it has a value of the user's that is not among those. */
  protects: boolean;
}

interface DeclaredField {
  field: Value;
  owner: Value;
  declaration: FieldDeclaration;
}

export function readPrimitive(
  reader: ValueReader,
  primitive: Value,
  taskOfWaker: (waker: Value) => number,
): Reading {
  const parts: Reading['parts'] = { wakers: [] };
  const fields = declaredFieldsIn(reader, primitive);
  for (const { field, owner, declaration } of fields) {
    if ('protects' in declaration) parts.value = printValue(reader, field);
    if ('value' in declaration) {
      const [some] = reader.partsOf(field);
      parts.value = some ? printValue(reader, some) : null;
    }
    if ('items' in declaration) parts.buffer = bufferOf(reader, owner);
    if ('locked' in declaration) parts.lock = { locked: reader.numberIn(field) !== 0, holder: NONE };
    if ('readers' in declaration) parts.readers = reader.numberIn(field);
    if ('permits' in declaration) parts.permits = reader.numberIn(field);
    if (declaration.wakers)
      parts.wakers.push({ role: declaration.wakers, tasks: wakersIn(reader, field).map(taskOfWaker) });
  }
  const told = fields.filter(({ declaration }) => !('protects' in declaration)).map(({ field }) => field);
  return { parts, told, protects: told.length < fields.length };
}

/** The outermost ones. */
function declaredFieldsIn(reader: ValueReader, owner: Value): DeclaredField[] {
  if (libraryPath(owner.type) === '') return [];
  return reader.partsOf(owner).flatMap((field) => {
    const declaration = declarationOfField(owner.type, field.name);
    return declaration ? [{ field, owner, declaration }] : declaredFieldsIn(reader, field);
  });
}

function bufferOf(reader: ValueReader, owner: Value): Primitive['buffer'] {
  const { items, capacity } = itemsIn(reader, owner);
  const shown = items.slice(0, MOST_ITEMS).map((item) => reader.declaredField(item, 'payload') ?? item);
  return { items: shown.map((item) => printValue(reader, item)), length: items.length, capacity };
}

/** Of a struct that has an `items` field, oldest first. */
function itemsIn(reader: ValueReader, owner: Value): { items: Value[]; capacity: number } {
  const field = reader.declaredField(owner, 'items') as Value;
  const isPointer = field.type.kind === 'ref' || field.type.kind === 'pointer';
  const store = (isPointer && reader.pointeeOf(field, field.type.args[0])) || field;
  if (fieldDeclared(store.type, 'items')) return itemsIn(reader, store);
  const slots = reader.partsOf(store);
  const numberIn = (attribute: 'front' | 'len'): number | undefined => {
    const number = reader.declaredField(owner, attribute);
    return number && reader.numberIn(number);
  };
  const front = (numberIn('front') ?? 0) % slots.length;
  const used = [...slots.slice(front), ...slots.slice(0, front)].slice(0, numberIn('len'));
  const areOptional = declarationOfField(owner.type, field.name)?.items === 'optional';
  const limit = store.type.args.find((arg): arg is TypeOf<'const'> => arg.kind === 'const');
  return {
    items: areOptional ? used.flatMap((slot) => reader.partsOf(slot)) : used,
    capacity: limit ? Number(limit.value) : slots.length,
  };
}

function wakersIn(reader: ValueReader, value: Value): Value[] {
  if (isLibraryType(value.type, 'core', 'Waker')) return [value];
  const parts = fieldDeclared(value.type, 'items') ? itemsIn(reader, value).items : reader.partsOf(value);
  return parts.flatMap((part) => wakersIn(reader, part));
}
