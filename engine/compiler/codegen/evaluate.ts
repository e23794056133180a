/** Evaluates the constants that types and patterns depend on, as all others are: by compiling and running them. */

import { Refusal, type Span } from '../../base/diagnostic';
import { Linker } from './linker';
import { checkedBodyOf } from '../infer/body';
import { wrapTo } from '../layout/layout';
import { layoutOf, sizeOf } from '../layout/layouts';
import { fieldsOf, isPointer } from '../layout/properties';
import { NotConcrete, Unlowerable } from '../layout/refuse';
import type { Body } from '../mir/body';
import { runtimeMirOf } from '../mir/transform/queries';
import { declareAnonymousConst } from '../resolve/declare';
import type { BodyOwner, ConstDef, Crate, Scope, VariantDef } from '../resolve/definitions';
import { isUnion } from '../resolve/lang';
import type * as ast from '../syntax/ast';
import type { ClosureDef } from '../typed/tree';
import {
  ADDRESS_MASK,
  decodeText,
  readBytes,
  readUnsigned,
  releaseMemory,
  variantAt,
  type Memory,
} from '../vm/memory';
import { implementsTrait, substitute } from '../types/instances';
import { messages } from '../types/messages';
import { typeOfValue } from '../types/signatures';
import { ERROR, HAS_ERROR, HAS_PARAM, lengthOf, type Type } from '../types/type';

/** A shared reference is the value that it points at. Tuples and arrays have no `variant`. */
export type Value = bigint | number | string | { variant: VariantDef | null; fields: Value[] };

/** A pattern is made for each part of a value. */
const MOST_PARTS = 200_000;

/** Types are worked out in the middle of checking, so a body may be in error, or be the very one that asks. */
function checkedMirOf(def: BodyOwner | ClosureDef): Body {
  const owner = 'owner' in def ? def.owner : def;
  if (checkedBodyOf.isRunning(owner)) throw new Unlowerable('error', messages.cycle({ name: owner.name }));
  if (checkedBodyOf(owner).hasErrors || owner.crate.mayLackTraits) throw new NotConcrete(ERROR);
  return runtimeMirOf(def);
}

/** The last one, for the same crate's next constant. No more are kept, as a browser has room for few memories. */
let spare: Linker | null = null;

function keep(linker: Linker): void {
  if (spare) releaseMemory(spare.image.memory);
  spare = linker;
}

/** Null once the reason has been reported, at `span`. */
export function evaluateConst(def: ConstDef, args: readonly Type[], span: Span, crate: Crate): Value | null {
  const linker = spare?.crate === crate ? spare : new Linker(crate, checkedMirOf, null);
  // One that fails is left half way, and one evaluation may start in the middle of another.
  if (linker === spare) spare = null;
  try {
    requireImpl(def, args);
    const address = linker.constants.item(def, args) & ADDRESS_MASK;
    const value = readValue(linker.image.memory, address, substitute(typeOfValue(def), args), {
      left: MOST_PARTS,
    });
    keep(linker);
    return value;
  } catch (error) {
    releaseMemory(linker.image.memory);
    if (error instanceof Unlowerable)
      crate[error.severity === 'error' ? 'error' : 'unsupported'](span, error.reason);
    else if (error instanceof Refusal) crate.unsupported(span, error.diagnostic.message);
    else if (!(error instanceof NotConcrete)) throw error;
    else if (!(error.type.flags & HAS_ERROR)) crate.error(span, messages.genericConstant({ name: '' }));
    return null;
  }
}

/** A trait's member needs an impl to come from. If there is none, the code that names the member says so. */
function requireImpl({ parent, type }: ConstDef, args: readonly Type[]): void {
  const generic = args.find((arg) => arg.flags & (HAS_PARAM | HAS_ERROR));
  if (parent?.kind !== 'trait' || !type) return;
  if (generic) throw new NotConcrete(generic);
  if (!implementsTrait(parent, args.slice(0, parent.generics.params.length))) throw new NotConcrete(ERROR);
}

function readValue(memory: Memory, address: number, type: Type, parts: { left: number }, length = 0): Value {
  const size = sizeOf(type);
  const bits = readUnsigned(memory, address, Math.min(size, 16));
  if (--parts.left < 0 || isUnion(type)) throw new Unlowerable('unsupported', messages.constantTooHard());
  switch (type.kind) {
    case 'int':
      return type.signed ? BigInt.asIntN(type.bits, bits) : bits;
    case 'bool':
    case 'char':
      return bits;
    case 'float':
      return new DataView(memory.bytes.buffer)[size === 4 ? 'getFloat32' : 'getFloat64'](address, true);
    case 'ref':
      if (type.args[0].kind === 'str') return decodeText(readBytes(memory, address >> 2));
      return readValue(
        memory,
        Number(wrapTo(4, bits)) & ADDRESS_MASK,
        type.args[0],
        parts,
        Number(bits >> 32n),
      );
    case 'array':
    case 'slice': {
      const [element] = type.args;
      const count = type.kind === 'array' ? lengthOf(type) : length;
      const read = (_: unknown, index: number): Value =>
        readValue(memory, address + index * sizeOf(element), element, parts);
      return { variant: null, fields: Array.from({ length: count }, read) };
    }
  }
  // A pattern may be a raw pointer that was made from a number.
  if (type.kind === 'pointer' && size === 4 && bits < 1n << 31n) return bits;
  if (isPointer(type) || (type.kind !== 'adt' && type.kind !== 'tuple'))
    throw new Unlowerable('unsupported', messages.constantTooHard());
  const layout = layoutOf(type);
  const variant = variantAt(memory, address, layout);
  const fields = fieldsOf(type)[variant].map((field, index) =>
    readValue(memory, address + layout.offsets[variant][index], field, parts),
  );
  return { variant: type.kind === 'adt' ? type.def.variants[variant] : null, fields };
}

export function evaluateAnonymous(value: ast.Expression, type: Type, scope: Scope): bigint | null {
  const def = declareAnonymousConst(value, scope);
  typeOfValue.set(def, type);
  const { body, hasErrors } = checkedBodyOf(def);
  if (body.value.kind === 'integer' && !hasErrors) return body.value.value;
  def.crate.anonymousConsts.push(def);
  const result = evaluateConst(def, [], value.span, def.crate);
  return typeof result === 'bigint' ? result : null;
}
