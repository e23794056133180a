/** Reads the program's memory by type, one level at a time. */
import { isEnum, lengthOf, unsizedTail, variantCount } from '../lower/layout';
import { INITIALIZED } from '../lower/scopes';
import { lang, pathOf } from '../queries';
import { sliceType, type Type, type TypeOf } from '../types/type';
import { addressOf, FUTURE } from './instructions';
import { ADDRESS_MASK, canReach, CONSTANTS_START, type Memory } from './memory';
import type { HeldValue, Program, ResumePoint } from './program';

export interface Value {
  /** Of a local, static or field, or an element's index. Null for a temporary. */
  name: string | null;
  type: Type;
  address: number;
  /** The length or the concrete type's number, if it is unsized. */
  metadata?: number;
  /** What has been moved out of it, or out of something around it. */
  moved?: { address: number; type: Type }[];
}

export class ValueReader {
  readonly words: Int32Array;

  constructor(
    private readonly program: Program,
    private readonly memory: Memory,
  ) {
    this.words = memory.words;
  }

  /** Null unless it is a future of the compiler's making. It is out of date while the future is being polled. */
  resumePointOf({ type, address }: Value): ResumePoint | null {
    if (type.kind !== 'coroutine') return null;
    return this.program.layouts.coroutine(type).resumePoints[this.words[address + FUTURE.state]] ?? null;
  }

  /** What is alive directly inside a value: fields, the present variant's fields, elements, or a future's locals. */
  partsOf(value: Value): Value[] {
    const { moved } = value;
    const parts = this.allPartsOf(value);
    if (!moved) return parts;
    return parts
      .filter((part) => !moved.some(({ address, type }) => address === part.address && type === part.type))
      .map((part) => ({ ...part, moved: [...moved, ...(part.moved ?? [])] }));
  }

  /** What a reference points at; null for any other value, and for a reference that dangles. */
  referentOf({ name, type, address }: Value): Value | null {
    if (type.kind !== 'ref' || !canReach(this.memory, this.words[address], 0, CONSTANTS_START)) return null;
    const [target] = type.args;
    const referent = { name, type: target, address: this.words[address] & ADDRESS_MASK };
    return unsizedTail(target) ? { ...referent, metadata: this.words[address + 1] } : referent;
  }

  private allPartsOf(value: Value): Value[] {
    const { name, type, address, metadata = 0 } = value;
    const { layouts, types } = this.program;
    switch (type.kind) {
      case 'coroutine':
        return (this.resumePointOf(value)?.values ?? []).flatMap((held) => this.heldBy(address, held));
      case 'dyn':
        return types[metadata] ? [{ name, type: types[metadata], address }] : [];
      case 'array':
      case 'slice': {
        const length = type.kind === 'array' ? lengthOf(type) : metadata;
        const fits = address + length * layouts.sizeOf(type.args[0]) <= this.memory.highWater;
        return this.elements(type.args[0], address, fits ? length : 0, (index) => index);
      }
      default: {
        const variant = isEnum(type) ? this.words[address] >>> 0 : 0;
        if (variant >= variantCount(type)) return [];
        const fields = layouts.fieldsOf(type, variant).map((field, index) => ({
          name: fieldName(type, variant, index),
          type: field.type,
          address: address + field.offset,
          metadata,
        }));
        return type.kind === 'adt' ? this.initializedOf(type, fields) : fields;
      }
    }
  }

  /** A local, if it is there, in the frame or future at `frame`. */
  heldBy(frame: number, { name, type, slot, flag, parts }: HeldValue): Value[] {
    const address = addressOf(slot, frame);
    const bits = flag === null ? INITIALIZED : this.words[addressOf(flag, frame)];
    if (!(bits & INITIALIZED)) return [];
    const moved = parts
      .filter((part) => bits & part.bit)
      .map((part) => ({ ...part, address: address + part.offset }));
    return [moved.length > 0 ? { name, type, address, moved } : { name, type, address }];
  }

  /** Only the library's own containers can say what in a `MaybeUninit` is there. */
  private initializedOf(type: TypeOf<'adt'>, fields: Value[]): Value[] {
    if (type.def === lang.maybeUninit) return [];
    const field = (name: string): Value | undefined => fields.find((candidate) => candidate.name === name);
    const word = (name: string): number => this.words[field(name)?.address ?? 0];
    const [element] = type.args;
    switch (pathOf(type.def)) {
      case 'static_cell::StaticCell':
        return word('used') ? [{ ...(field('value') as Value), type: element }] : [];
      case 'std::vec::Vec': {
        const start = word('buffer') & ADDRESS_MASK;
        const slice = { name: null, type: sliceType(element), address: start, metadata: word('len') };
        return this.allPartsOf(slice);
      }
      case 'heapless::vec::Vec':
      case 'heapless::deque::Deque': {
        const capacity = lengthOf(type);
        const front = field('front') ? word('front') : 0;
        const length = Math.min(word('len'), capacity);
        return this.elements(
          element,
          (field('buffer') as Value).address,
          length,
          (index) => (front + index) % capacity,
        );
      }
      default:
        return fields;
    }
  }

  private elements(type: Type, start: number, length: number, placeOf: (index: number) => number): Value[] {
    const size = this.program.layouts.sizeOf(type);
    return Array.from({ length }, (_, index) => ({
      name: `${index}`,
      type,
      address: start + placeOf(index) * size,
    }));
  }
}

function fieldName(type: Type, variant: number, index: number): string {
  if (type.kind === 'adt') return type.def.variants[variant].fields[index].name;
  return type.kind === 'closure' ? type.def.captures[index].name : `${index}`;
}
