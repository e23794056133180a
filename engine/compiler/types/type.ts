import type { AdtDef, AssocTypeDef, FnDef, GenericParam, OpaqueDef, TraitDef } from '../resolve/definitions';
import { freshId } from '../resolve/ids';
import type { ClosureDef } from '../typed/tree';
import { tooComplex } from './limits';

/**
 * Where types are interned. A type lives in the youngest arena of anything that it mentions, so what
 * mentions a user's program is collected with that program.
 */
export interface Arena {
  age: number;
  types: Map<string, Type>;
}

export const HAS_PARAM = 1;
export const HAS_INFER = 2;
export const HAS_PROJECTION = 4;
export const HAS_OPAQUE = 8;
export const HAS_ERROR = 16;

type IntName = `${'i' | 'u'}${8 | 16 | 32 | 64 | 128 | 'size'}`;

type Shape =
  | { kind: 'int'; name: IntName; bits: number; signed: boolean }
  | { kind: 'float'; name: 'f32' | 'f64'; bits: number }
  | { kind: 'bool' | 'char' | 'str' | 'never' | 'error' }
  /** `args`: the elements. */
  | { kind: 'tuple' }
  /** `args`: the element and the length. */
  | { kind: 'array' }
  /** `args`: the element. */
  | { kind: 'slice' }
  /** `args`: what it points at. */
  | { kind: 'ref'; mutable: boolean }
  | { kind: 'pointer'; mutable: boolean }
  | { kind: 'adt'; def: AdtDef }
  /** The zero-sized type of one function. `args` begin with those of its impl or trait. */
  | { kind: 'fnItem'; def: FnDef }
  /** `args`: the parameters, then the result. */
  | { kind: 'fnPointer' }
  /** `args`: those of the enclosing function. */
  | { kind: 'closure'; def: ClosureDef }
  | { kind: 'coroutine'; def: ClosureDef }
  /**
   * `args`: the trait's arguments after `Self`, then the value of each of `bindings`. `autoTraits` are those beside
   * `def`, in the order of their ids.
   */
  | { kind: 'dyn'; def: TraitDef; bindings: AssocTypeDef[]; autoTraits: TraitDef[] }
  | { kind: 'opaque'; def: OpaqueDef }
  /** `args`: the trait's arguments from `Self` on, then the associated type's own. */
  | { kind: 'projection'; def: AssocTypeDef }
  | { kind: 'param'; def: GenericParam }
  /** A const argument or an array's length. A bool is 0 or 1. */
  | { kind: 'const'; value: bigint }
  /** Only while a body is being checked. */
  | { kind: 'infer'; sort: 'any' | 'int' | 'float'; binding: Type | null };

/** Types without inference variables are interned: compare them with `===`, and key tables by them or `id`. */
export type Type = Shape & {
  id: number;
  args: readonly Type[];
  flags: number;
  /** How many types it is made of, written out in full. */
  size: number;
  arena: Arena;
};
export type TypeOf<Kind extends Type['kind']> = Type & { kind: Kind };

export const CORE_ARENA: Arena = { age: 0, types: new Map() };

const OWN_FLAGS = new Map<Type['kind'], number>([
  ['param', HAS_PARAM],
  ['projection', HAS_PROJECTION],
  ['opaque', HAS_OPAQUE],
  ['error', HAS_ERROR],
]);

const LARGEST_TYPE = 10_000;

/** Every field that some kind of type has. */
type AnyShape = Pick<Type, 'kind'> &
  Partial<
    Pick<TypeOf<'int'>, 'bits' | 'signed'> &
      Pick<TypeOf<'infer'>, 'sort' | 'binding'> & {
        name: string;
        mutable: boolean;
        def: { id: number; crate: { arena: Arena } };
        bindings: AssocTypeDef[];
        autoTraits: TraitDef[];
        value: bigint;
      }
  >;

/** All types are objects of one layout, which JavaScript engines read far faster than those of many. */
function create(shape: AnyShape, args: readonly Type[], flags: number, arena: Arena): Type {
  const { kind, name, bits, signed, mutable, def, bindings, autoTraits, value, sort } = shape;
  const id = freshId();
  let size = 1;
  for (const arg of args) size += arg.size;
  if (size > LARGEST_TYPE) throw tooComplex();
  return {
    kind,
    id,
    args,
    flags,
    size,
    arena,
    def,
    mutable,
    name,
    bits,
    signed,
    bindings,
    autoTraits,
    value,
    sort,
    binding: null,
  } as Type;
}

function headKey({ kind, def, bindings, autoTraits, mutable, name, value }: AnyShape): string {
  if (def)
    return bindings && autoTraits
      ? `#${def.id}:${[...bindings, ...autoTraits].map(({ id }) => id)}:`
      : `#${def.id}`;
  return mutable ? `${kind}mut` : `${name ?? value ?? kind}`;
}

function intern(shape: AnyShape, args: readonly Type[]): Type {
  let flags = OWN_FLAGS.get(shape.kind) ?? 0;
  let arena = shape.def?.crate.arena ?? CORE_ARENA;
  for (const arg of args) {
    flags |= arg.flags;
    if (arg.arena.age > arena.age) arena = arg.arena;
  }
  if (flags & HAS_INFER) return create(shape, args, flags, arena);
  let key = headKey(shape);
  for (const arg of args) key += `,${arg.id}`;
  let type = arena.types.get(key);
  if (!type) arena.types.set(key, (type = create(shape, args, flags, arena)));
  return type;
}

/** The definition at the top of a type, for the kinds that have one. */
export function defOf(type: Type): object | undefined {
  return (type as AnyShape).def;
}

/** Whether two types differ only in their arguments, if at all. */
export function sameHead(a: Type, b: Type): boolean {
  const left: AnyShape = a;
  const right: AnyShape = b;
  if (a.kind !== b.kind || a.args.length !== b.args.length) return false;
  if (a.kind === 'dyn') return headKey(left) === headKey(right);
  return a.args.length === 0 ? a === b : left.def === right.def && left.mutable === right.mutable;
}

function int(name: IntName): [string, Type] {
  const bits = name.endsWith('size') ? 32 : Number(name.slice(1));
  return [name, intern({ kind: 'int', name, bits, signed: name[0] === 'i' }, [])];
}

export const BOOL = intern({ kind: 'bool' }, []);
export const CHAR = intern({ kind: 'char' }, []);
export const STR = intern({ kind: 'str' }, []);
export const NEVER = intern({ kind: 'never' }, []);
/** The type of what has been reported already. It agrees with everything, so that errors do not cascade. */
export const ERROR = intern({ kind: 'error' }, []);
export const UNIT = intern({ kind: 'tuple' }, []);
export const F32 = intern({ kind: 'float', name: 'f32', bits: 32 }, []);
export const F64 = intern({ kind: 'float', name: 'f64', bits: 64 }, []);

export const PRIMITIVES: ReadonlyMap<string, Type> = new Map([
  ...([8, 16, 32, 64, 128, 'size'] as const).flatMap((size) => [int(`i${size}`), int(`u${size}`)]),
  ['f32', F32],
  ['f64', F64],
  ['bool', BOOL],
  ['char', CHAR],
  ['str', STR],
]);

export const U8 = int('u8')[1];
export const I32 = int('i32')[1];
export const USIZE = int('usize')[1];
export const ISIZE = int('isize')[1];

export function tupleType(elements: readonly Type[]): Type {
  return intern({ kind: 'tuple' }, elements);
}

export function arrayType(element: Type, length: Type): Type {
  return intern({ kind: 'array' }, [element, length]);
}

export function sliceType(element: Type): Type {
  return intern({ kind: 'slice' }, [element]);
}

export function refType(target: Type, mutable: boolean): Type {
  return intern({ kind: 'ref', mutable }, [target]);
}

export function pointerType(target: Type, mutable: boolean): Type {
  return intern({ kind: 'pointer', mutable }, [target]);
}

export function adtType(def: AdtDef, args: readonly Type[]): Type {
  return intern({ kind: 'adt', def }, args);
}

export function fnItemType(def: FnDef, args: readonly Type[]): Type {
  return intern({ kind: 'fnItem', def }, args);
}

export function fnPointerType(params: readonly Type[], result: Type): Type {
  return intern({ kind: 'fnPointer' }, [...params, result]);
}

export function closureType(def: ClosureDef, args: readonly Type[]): Type {
  return intern(def.kind === 'coroutine' ? { kind: 'coroutine', def } : { kind: 'closure', def }, args);
}

export function dynType(
  { def, bindings, autoTraits }: Pick<TypeOf<'dyn'>, 'def' | 'bindings' | 'autoTraits'>,
  args: readonly Type[],
): Type {
  return intern({ kind: 'dyn', def, bindings, autoTraits }, args);
}

export function opaqueType(def: OpaqueDef, args: readonly Type[]): Type {
  return intern({ kind: 'opaque', def }, args);
}

export function projectionType(def: AssocTypeDef, args: readonly Type[]): Type {
  return intern({ kind: 'projection', def }, args);
}

export function paramType(def: GenericParam): Type {
  return intern({ kind: 'param', def }, []);
}

export function constType(value: bigint): Type {
  return intern({ kind: 'const', value }, []);
}

export function inferType(sort: TypeOf<'infer'>['sort'] = 'any'): Type {
  return create({ kind: 'infer', sort }, [], HAS_INFER, CORE_ARENA);
}

/** Rebuilds `type` with `map` applied to each argument. */
export function mapArgs(type: Type, map: (arg: Type) => Type): Type {
  const args = type.args.map(map);
  return args.every((arg, index) => arg === type.args[index]) ? type : intern(type, args);
}

/** Puts `args` in the place of generic parameters, and does nothing more. */
export function instantiate(type: Type, args: readonly Type[]): Type {
  if (!(type.flags & HAS_PARAM)) return type;
  if (type.kind === 'param') return args[type.def.index] ?? type;
  return mapArgs(type, (arg) => instantiate(arg, args));
}

export function intRange(type: TypeOf<'int'>): { min: bigint; max: bigint } {
  const size = 1n << BigInt(type.signed ? type.bits - 1 : type.bits);
  return { min: type.signed ? -size : 0n, max: size - 1n };
}

/** Of an array whose length is no parameter. */
export function lengthOf(array: Type): number {
  return Number((array.args[1] as TypeOf<'const'>).value);
}
