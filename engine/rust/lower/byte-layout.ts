/** `size_of` and `align_of` on the chip. Where rustc's choice cannot be followed, they are refused. */
import { stringify } from '../expand/stringify';
import { fieldTypes, lang, pathOf, printType } from '../queries';
import { hasAttribute } from '../resolve/definitions';
import { memoize } from '../resolve/memoize';
import { PRIMITIVES, type Type, type TypeOf } from '../types/type';
import { discriminantsOf } from './casts';
import { isPointer, lengthOf, unsizedTail } from './layout';
import { messages } from './messages';
import { unsupported } from './refuse';

interface ByteLayout {
  size: number;
  align: number;
  /** Some pattern of its bits is no value, so an enum around it may need no tag. */
  hasNiche: boolean;
}

/** The library's types that have the real crates' fields. */
const TRUE_TO_LIFE =
  /^(core::(option::Option|result::Result|task::Poll|marker::PhantomData|num::\w+::Wrapping)|embassy_time::\w+::(Instant|Duration))$/;

export const byteLayout: (type: Type) => ByteLayout = memoize(measure);

function measure(type: Type): ByteLayout {
  if (type.kind === 'int' || type.kind === 'float') return scalar(type.bits / 8, false);
  if (type.kind === 'bool') return scalar(1, true);
  if (type.kind === 'fnItem' || type.kind === 'never')
    return { size: 0, align: 1, hasNiche: type.kind === 'never' };
  if (type.kind === 'char' || type.kind === 'fnPointer') return scalar(4, true);
  if (isPointer(type)) return { ...scalar(4, type.kind === 'ref'), size: unsizedTail(type.args[0]) ? 8 : 4 };
  if (type.kind === 'array') {
    const element = byteLayout(type.args[0]);
    return { ...element, size: element.size * lengthOf(type) };
  }
  if (type.kind === 'tuple') return reordered(type.args.map(byteLayout));
  if (type.kind !== 'adt' || !(type.def.crate.isUser || TRUE_TO_LIFE.test(pathOf(type.def)))) refuse(type);
  const repr = type.def.attributes.flatMap(({ name, arguments: tokens }) =>
    name === 'repr'
      ? stringify(tokens ?? [])
          .replaceAll(' ', '')
          .split(',')
      : [],
  );
  const layout = type.def.kind === 'enum' ? measureEnum(type, repr) : measureStruct(type, repr);
  return padded({ ...layout, align: Math.max(layout.align, numberIn(repr, 'align') ?? 1) });
}

function measureStruct(type: TypeOf<'adt'>, repr: string[]): ByteLayout {
  const mostAlign = numberIn(repr, 'packed') ?? Infinity;
  const [variant] = type.def.variants;
  const fields = fieldTypes(type)
    .filter((_, index) => !hasAttribute(variant.fields[index].syntax, 'bookkeeping'))
    .map(byteLayout)
    .map((field) => ({ ...field, align: Math.min(field.align, mostAlign) }));
  return repr.includes('C') ? inOrder(fields) : reordered(fields);
}

function measureEnum(type: TypeOf<'adt'>, repr: string[]): ByteLayout {
  const variants = type.def.variants.map(({ index }) => fieldTypes(type, index).map(byteLayout));
  const values = discriminantsOf(type);
  const declared = repr.map((name) => PRIMITIVES.get(name)).find((tag) => tag !== undefined);
  if (repr.includes('C') || values.length === 0 || values.length >= 255) refuse(type);
  if (declared)
    return overlaid(
      variants.map((fields) => inOrder([{ ...byteLayout(declared), hasNiche: true }, ...fields])),
    );
  if (variants.length === 1) return reordered(variants[0]);

  const fit = values.some((value) => value < 0n) ? BigInt.asIntN : BigInt.asUintN;
  const tag = scalar(
    [1, 2].find((size) => values.every((value) => fit(size * 8, value) === value)) ?? 4,
    true,
  );
  if (variants.flat().some(({ hasNiche }) => hasNiche)) {
    // An inner `Option` may have used up the niche.
    const [content] = type.args;
    if (type.def !== lang.option || content.kind === 'never' || holdsOption(content)) refuse(type);
    return byteLayout(content).size > 0 ? byteLayout(content) : refuse(type);
  }
  // Behind a tag, rustc puts the fields that need the least alignment first.
  const group = ({ size, align }: ByteLayout): number => Math.max(size, align) & -Math.max(size, align);
  return overlaid(
    variants.map((fields) => inOrder([tag, ...fields.toSorted((a, b) => group(a) - group(b))])),
  );
}

function holdsOption(type: Type): boolean {
  if (type.kind === 'adt' && type.def === lang.option) return true;
  if (type.kind === 'adt')
    return type.def.variants.some(({ index }) => fieldTypes(type, index).some(holdsOption));
  return (type.kind === 'tuple' || type.kind === 'array') && type.args.some(holdsOption);
}

/** The 4 of `align(4)`, or 1 for the bare word. */
function numberIn(repr: string[], word: string): number | null {
  const found = repr.find((each) => each.startsWith(word));
  return found ? Number(found.slice(word.length + 1, -1).replaceAll('_', '') || 1) : null;
}

function scalar(size: number, hasNiche: boolean): ByteLayout {
  return { size, align: Math.min(size, 8), hasNiche };
}

function padded(layout: ByteLayout): ByteLayout {
  return { ...layout, size: Math.ceil(layout.size / layout.align) * layout.align };
}

function around(parts: ByteLayout[], size: number): ByteLayout {
  const align = Math.max(1, ...parts.map((part) => part.align));
  return padded({ size, align, hasNiche: parts.some((part) => part.hasNiche) });
}

function inOrder(fields: ByteLayout[]): ByteLayout {
  return around(
    fields,
    fields.reduce((end, field) => padded({ ...field, size: end }).size + field.size, 0),
  );
}

/** rustc orders a struct's fields so that only the end is padded. */
function reordered(fields: ByteLayout[]): ByteLayout {
  return inOrder(fields.toSorted((a, b) => b.align - a.align));
}

function overlaid(variants: ByteLayout[]): ByteLayout {
  return around(variants, Math.max(...variants.map(({ size }) => size)));
}

function refuse(type: Type): never {
  unsupported(messages.unknownSize({ type: printType(type) }));
}
