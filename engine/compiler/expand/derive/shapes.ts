import type { EnumItem, Field, Fields, StructItem, Variant } from '../../syntax/ast';
import { symbolOf } from '../../syntax/tokens';

type Owner = 'self' | '__other';

export type DataType = StructItem | EnumItem;

/** A struct, or one variant of an enum, with the source text by which a derived method reaches its fields. */
export interface Shape extends Fields {
  name: string;
  /** `Self` or `Self::Variant`. */
  path: string;
  /** The place of the field at `index` in `self` or `other`. */
  place(owner: Owner, index: number): string;
}

export function copiesFields({ kind, attributes }: DataType): boolean {
  const isPacked = attributes.some(
    ({ name, arguments: words }) => name === 'repr' && words?.some((word) => symbolOf(word) === 'packed'),
  );
  return isPacked || kind === 'union';
}

export function structShape(item: StructItem): Shape {
  const { name, shape, fields } = item;
  const read = (place: string): string => (copiesFields(item) ? `({ ${place} })` : place);
  return {
    name: name.name,
    shape,
    fields,
    path: 'Self',
    place: (owner, index) => read(`${owner}.${fieldName(fields[index])}`),
  };
}

export function variantShape({ name, shape, fields }: Variant): Shape {
  return {
    name: name.name,
    shape,
    fields,
    path: `Self::r#${name.name}`,
    place: (owner, index) => `(*${owner}_${index})`,
  };
}

/** Writes an expression or pattern of the shape. */
export function construct({ path, shape, fields }: Shape, field: (index: number) => string): string {
  if (shape === 'unit') return path;
  if (shape === 'tuple') return `${path}(${fields.map((_, index) => field(index)).join(', ')})`;
  return `${path} { ${fields.map((named, index) => `${fieldName(named)}: ${field(index)}`).join(', ')} }`;
}

/** Writes an expression that does `action` for whichever shape `self` has. */
export function matchSelf(item: DataType, action: (shape: Shape) => string): string {
  if (item.kind !== 'enum') return action(structShape(item));
  const arms = item.variants.map(variantShape).map((shape) => `${bind(shape, 'self')} => ${action(shape)},`);
  return `match ${arms.length > 0 ? 'self' : '*self'} { ${arms.join('\n')} }`;
}

/** Writes an expression that compares the fields of `self` and `other`, or else their discriminants. */
export function comparePlaces(item: DataType, compare: (pairs: [string, string][]) => string): string {
  const compareFields = (shape: Shape): string =>
    compare(shape.fields.map((_, index) => [shape.place('self', index), shape.place('__other', index)]));
  if (item.kind !== 'enum') return compareFields(structShape(item));

  const discriminants = compare([
    ['::core::intrinsics::discriminant_order(self)', '::core::intrinsics::discriminant_order(__other)'],
  ]);
  const arms = item.variants
    .filter(({ fields }) => fields.length > 0)
    .map(variantShape)
    .map((shape) => `(${bind(shape, 'self')}, ${bind(shape, '__other')}) => ${compareFields(shape)},`);
  return arms.length === 0
    ? discriminants
    : `match (self, __other) { ${arms.join('\n')} _ => ${discriminants} }`;
}

function bind(shape: Shape, owner: Owner): string {
  return construct(shape, (index) => `${owner}_${index}`);
}

function fieldName({ name: { name } }: Field): string {
  return /^\d/.test(name) ? name : `r#${name}`;
}
