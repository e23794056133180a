/** Writes a value as `{:?}` would, without running any of the program, and leaves out what would be too long. */
import { isEnum } from '../compiler/layout/properties';
import { printType } from '../compiler/types/print';
import type { TypeOf } from '../compiler/types/type';
import { decodeText } from '../compiler/vm/memory';
import type { Value, ValueReader } from './values';

export const MOST_ITEMS = 8;
const MOST_CHARACTERS = 32;
const DEEPEST = 3;
/** In the place of a part that has been moved out. */
const MOVED = '_';

/** The library's types that are shown as the value in their last field. */
const WRAPPERS = new Set(['UnsafeCell', 'Cell', 'RefCell', 'ManuallyDrop', 'Atomic']);

export function printValue(reader: ValueReader, value: Value, depth = 0): string {
  const { type, address, metadata = 0 } = value;
  const { bytes } = reader.memory;
  switch (type.kind) {
    case 'bool':
      return String(bytes[address] !== 0);
    case 'char':
      return `'${String.fromCodePoint(Math.min(reader.word(address), 0x10ffff))}'`;
    case 'int':
      return String(
        BigInt[type.signed ? 'asIntN' : 'asUintN'](type.bits, reader.unsigned(address, type.bits / 8)),
      );
    case 'float':
      return printFloat(
        new DataView(bytes.buffer)[type.bits === 32 ? 'getFloat32' : 'getFloat64'](address, true),
        type.bits,
      );
    case 'str':
      return quoted(bytes.subarray(address, address + Math.min(metadata, 4 * (MOST_CHARACTERS + 1))));
    case 'ref': {
      const referent = reader.referentOf(value);
      return referent ? printValue(reader, referent, depth) : '…';
    }
    case 'array':
    case 'slice':
      return `[${printParts(reader, value, depth)}]`;
    case 'tuple':
      return `(${printParts(reader, value, depth)})`;
    case 'adt':
      return printAdt(reader, value, type, depth);
    default:
      return '…';
  }
}

function printFloat(number: number, bits: number): string {
  const shortest = bits === 32 ? Number(number.toPrecision(7)) : number;
  return Number.isInteger(shortest) ? shortest.toFixed(1) : String(shortest);
}

function quoted(bytes: ArrayLike<number>): string {
  const characters = Array.from(decodeText(bytes));
  const cut = characters.length > MOST_CHARACTERS ? '…' : '';
  return JSON.stringify(characters.slice(0, MOST_CHARACTERS).join('') + cut);
}

function printParts(reader: ValueReader, value: Value, depth: number, named = false): string {
  const present = reader.partsOf(value);
  const parts = value.moved ? reader.partsOf({ ...value, moved: undefined }) : present;
  const print = ({ name }: Value): string => {
    const part = present.find((each) => each.name === name);
    return part ? printValue(reader, part, depth + 1) : MOVED;
  };
  const shown = parts
    .slice(0, depth < DEEPEST ? MOST_ITEMS : 0)
    .map((part) => (named ? `${part.name}: ` : '') + print(part));
  return [...shown, ...(shown.length < parts.length ? ['…'] : [])].join(', ');
}

function printAdt(reader: ValueReader, value: Value, type: TypeOf<'adt'>, depth: number): string {
  const { name, crate, variants } = type.def;
  if (!crate.isUser && !isEnum(type)) {
    const parts = reader.partsOf(value);
    if (WRAPPERS.has(name)) return printValue(reader, parts.at(-1)!, depth);
    if (crate.name === 'heapless' && name === 'String')
      return quoted(reader.partsOf(parts[0]).map(({ address }) => reader.memory.bytes[address]));
    if (crate.name === 'heapless' && (name === 'Vec' || name === 'Deque'))
      return `[${printParts(reader, value, depth)}]`;
    // The fields of the library's other structs are not the real ones.
    if (crate.name !== 'embassy_time') return name;
  }
  const variant = variants[reader.variantOf(value)];
  if (!variant) return printType(type);
  if (variant.fields.length === 0) return variant.name;
  return variant.shape === 'named'
    ? `${variant.name} { ${printParts(reader, value, depth, true)} }`
    : `${variant.name}(${printParts(reader, value, depth)})`;
}
