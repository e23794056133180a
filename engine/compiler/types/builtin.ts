/** The impls that the language provides by itself. */
import { fnSyntax, type AdtDef, type TraitDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import { implementing, type Predicate, type TraitRef } from './predicates';
import { declaredFieldTypes, signatureOf, type Signature } from './signatures';
import type { Selection, Solver } from './solver';
import { isUnsized, shallow } from './table';
import { HAS_ERROR, HAS_PARAM, instantiate, tupleType, UNIT, type Type } from './type';

/** From the one that asks most of a closure to the one that asks least. */
export const CALL_KINDS = ['fn', 'fnMut', 'fnOnce'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

export interface CallTrait {
  trait: TraitDef;
  kind: CallKind;
  method: string;
}

/** The traits that let a value be called, in the order in which a call tries them. */
export function callTraits(): CallTrait[] {
  return [
    { trait: lang.fn, kind: 'fn', method: 'call' },
    { trait: lang.fnMut, kind: 'fnMut', method: 'call_mut' },
    { trait: lang.fnOnce, kind: 'fnOnce', method: 'call_once' },
    { trait: lang.asyncFn, kind: 'fn', method: 'async_call' },
    { trait: lang.asyncFnMut, kind: 'fnMut', method: 'async_call_mut' },
    { trait: lang.asyncFnOnce, kind: 'fnOnce', method: 'async_call_once' },
  ];
}

export function callKindOf(trait: TraitDef): CallKind | undefined {
  return CALL_KINDS.find((kind) => lang[kind] === trait);
}

/** Of a function, function pointer or closure. It is not normalised. */
export function callSignature(type: Type): Signature | null {
  if (type.kind === 'fnPointer')
    return { params: type.args.slice(0, -1), result: type.args[type.args.length - 1] };
  if (type.kind !== 'fnItem' && type.kind !== 'closure') return null;
  const { params, result } = type.kind === 'fnItem' ? signatureOf(type.def) : type.def;
  return {
    params: params.map((param) => instantiate(param, type.args)),
    result: instantiate(result, type.args),
  };
}

/** The types that a value holds directly, in any of its variants. They are not normalised. */
export function componentTypes(type: Type): readonly Type[] {
  switch (type.kind) {
    case 'adt':
      return type.def.variants.flatMap(declaredFieldTypes).map((field) => instantiate(field, type.args));
    case 'closure':
    case 'coroutine':
      return type.def.captures.map((capture) => instantiate(capture.type, type.args));
    case 'tuple':
      return type.args;
    case 'array':
    case 'slice':
      return [type.args[0]];
    default:
      return [];
  }
}

/** What a struct ends in, in its own parameters. */
export const declaredTailOf: (def: AdtDef) => Type = memoize(
  (def: AdtDef): Type => {
    const [variant] = def.variants;
    return declaredFieldTypes.isRunning(variant) ? UNIT : tailOf(declaredFieldTypes(variant).at(-1) ?? UNIT);
  },
  () => UNIT,
);

/** The last field of a struct, and of that, and so on. It decides whether a pointer has a length or a vtable. */
export function tailOf(unresolved: Type): Type {
  const type = shallow(unresolved);
  if (type.kind !== 'adt' || type.def.kind !== 'struct') return type;
  const tail = declaredTailOf(type.def);
  return tail.kind === 'param' ? tailOf(type.args[tail.def.index]) : instantiate(tail, type.args);
}

function provided(nested: Predicate[] = [], output?: Type): Selection {
  return { source: 'builtin', nested, output };
}

function throughComponents(
  solver: Solver,
  trait: TraitDef,
  self: Type,
  components = componentTypes(self),
): Selection {
  if ((self.kind === 'closure' || self.kind === 'coroutine') && solver.openClosures.has(self.def))
    return 'ambiguous';
  const nested: Predicate[] = [];
  for (const type of components) nested.push(implementing(trait, solver.normalize(type, nested)));
  return provided(nested);
}

/** Null where written impls decide. */
export function selectBuiltin(solver: Solver, { trait, args }: TraitRef): Selection | null {
  if (trait.crate !== lang.sized.crate) return null;
  const self = shallow(args[0]);
  if (trait === lang.sized) return isUnsized(tailOf(self)) ? 'fails' : provided();
  if (trait === lang.copy || trait === lang.clone) return selectCopy(solver, trait, self);
  if (trait === lang.future && self.kind === 'coroutine')
    return provided([], instantiate(self.def.result, self.args));
  const kind = callKindOf(trait);
  const signature = kind && callSignature(self);
  if (!signature) return null;
  if (self.kind === 'fnItem' && self.def.crate.isUser && fnSyntax(self.def)?.unsafe) return 'fails';
  const nested: Predicate[] = [];
  if (!solver.unify(solver.normalize(tupleType(signature.params), nested), args[1])) return 'fails';
  if (self.kind === 'closure' && kind !== 'fnOnce') {
    // The arguments have been learnt, but how the closure can be called must wait for its captures.
    if (solver.openClosures.has(self.def)) return 'ambiguous';
    if (self.def.kind === 'fnOnce' || (self.def.kind === 'fnMut' && kind === 'fn')) return 'fails';
  }
  return provided(nested, signature.result);
}

/** The library clones tuples up to this length. */
const LONGEST_LIBRARY_TUPLE = 12;

function selectCopy(solver: Solver, trait: TraitDef, self: Type): Selection | null {
  switch (self.kind) {
    case 'int':
    case 'float':
    case 'infer':
    case 'bool':
    case 'char':
    case 'never':
    case 'pointer':
    case 'fnItem':
    case 'fnPointer':
      return provided();
    case 'ref':
      return self.mutable ? 'fails' : provided();
    case 'closure':
      return throughComponents(solver, trait, self);
    case 'tuple':
    case 'array':
      return trait === lang.copy || self.args.length === 0 || self.args.length > LONGEST_LIBRARY_TUPLE
        ? throughComponents(solver, trait, self)
        : null;
    default:
      return null;
  }
}

/** For a type that has no impl of its own, and no bound that says so. */
export function selectAuto(solver: Solver, trait: TraitDef, self: Type): Selection {
  if (self.kind === 'param' || self.kind === 'projection' || self.kind === 'dyn') return 'fails';
  if (self.kind === 'coroutine') {
    if (trait === lang.unpin) return 'fails';
    return throughComponents(solver, trait, self, solver.contentsOfFuture(self, trait));
  }
  if (self.kind === 'opaque') {
    if (!self.def.bounds && trait === lang.unpin) return 'fails';
    const resolved = solver.resolve(self) as typeof self;
    const isOfTrait = self.def.owner.parent?.kind === 'trait';
    // Any impl may stand behind a generic type, so only the trait's own bounds count.
    if (isOfTrait && ['param', 'projection'].includes(resolved.args[0].kind)) return 'fails';
    const isOpen =
      isOfTrait && (resolved.flags & (HAS_PARAM | HAS_ERROR) || solver.variablesIn(resolved).length > 0);
    const hidden = isOpen ? null : self.def.crate.providers.hiddenType(resolved);
    return throughComponents(solver, trait, self, hidden ? [hidden] : []);
  }
  if (self.kind === 'ref' && trait !== lang.unpin) return throughComponents(solver, trait, self, self.args);
  if (self.kind === 'adt' && self.def === lang.phantomData)
    return throughComponents(solver, trait, self, self.args);
  return throughComponents(solver, trait, self);
}
